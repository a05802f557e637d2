import { CallReader, type Provider, readCalls } from "@callpact/core";
import { describeIncompleteReply, writeEmbeddedJson } from "@callpact/core/internal";
import { readToolDefinitions, type Slot } from "@callpact/core/provider";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { aiSdk } from "../packages/providers/ai-sdk/src/index.ts";
import { anthropic } from "../packages/providers/anthropic/src/index.ts";
import { bedrock } from "../packages/providers/bedrock/src/index.ts";
import { cohere } from "../packages/providers/cohere/src/index.ts";
import { gemini } from "../packages/providers/gemini/src/index.ts";
import { langchain } from "../packages/providers/langchain/src/index.ts";
import { mcp } from "../packages/providers/mcp/src/index.ts";
import { ollama } from "../packages/providers/ollama/src/index.ts";
import { openai } from "../packages/providers/openai/src/index.ts";
import { otel } from "../packages/providers/otel/src/index.ts";

const ALL_PROVIDERS = [openai, anthropic, gemini, bedrock, cohere, ollama, aiSdk, langchain, mcp, otel];

/** Reads `capture` with all providers. Returns each call's arguments or fault, then each finding's id. */
export function readOutcome(capture: unknown): unknown[] {
  const { calls, findings } = readCalls(capture, { providers: ALL_PROVIDERS });
  return [...calls.map((call) => call.fault?.code ?? call.arguments), ...findings.map(({ id }) => id)];
}

export const readWithAllProviders = (records: unknown[]) => readCalls(toJsonl(records), { providers: ALL_PROVIDERS });

const describeIncompleteRecords = (records: unknown[]) => describeIncompleteReply(readWithAllProviders(records));

const readAllCalls = (capture: unknown) => readCalls(capture, { providers: ALL_PROVIDERS }).calls;

export const readAllTools = (request: unknown) => readToolDefinitions(request, { providers: ALL_PROVIDERS });

/** Serializes `records` as JSON Lines, so that each is read separately. */
export const toJsonl = (records: unknown[]): string => records.map((record) => `${JSON.stringify(record)}\n`).join("");

/** Overwrites every slot that the formats report, as redaction would, and returns the resulting JSON. */
export function blankArguments(records: unknown[]): string {
  const blankSlot = ({ holder, key }: Slot) => Reflect.set(holder, key, "");
  const reader = new CallReader(
    { providers: ALL_PROVIDERS },
    {
      occurrence: ({ slots }) =>
        [...slots.whole, ...slots.fragments, ...slots.leaves.map(({ slot }) => slot)].forEach(blankSlot),
    },
  );
  const copies: unknown[] = JSON.parse(JSON.stringify(records));
  const scanned = copies.map((record) => reader.read(record, {}));
  reader.finish();
  for (const { documents } of scanned) writeEmbeddedJson(documents);
  return JSON.stringify(copies);
}

export interface SampleCall {
  id: string;
  name: string;
  args: Record<string, any>;
  /** `args` as JSON. */
  text: string;
}

/** Splits text at the offsets that the property test generated. */
export type TextSplitter = (text: string) => string[];

/** Sample builders for one format. Each function returns the records of a capture. */
export interface ConformanceSubject {
  provider: Provider;
  format: string;
  /** Whether the format has no id for a call. */
  anonymous?: boolean;
  /** With no calls, a reply of text alone. */
  reply: (calls: SampleCall[]) => unknown[];
  /** The request that follows such a reply. */
  history?: (calls: SampleCall[]) => unknown[];
  stream?: (calls: SampleCall[], splitText: TextSplitter) => unknown[];
  /** A reply that ran out of tokens in the middle of this call. */
  truncated?: (call: SampleCall) => unknown[];
  /** A reply in which the provider ran a tool itself. */
  hosted?: unknown[];
  request: (tool: { name: string; description: string; schema: object }) => unknown;
}

const createCalls = (...items: Record<string, any>[]): SampleCall[] =>
  items.map((args, index) => ({
    id: `call_${index}`,
    name: index === 2 ? "constructor" : "ship",
    args,
    text: JSON.stringify(args),
  }));

const SECRET = "☂☂☂☂";
const CALLS = createCalls({ to: SECRET, rows: [{ n: 1 }] }, {}, JSON.parse('{"__proto__":{"note":"é\\"}"}}'));
const AMBIGUOUS_ENVELOPES = [
  { type: "finish" },
  { type: "system", content: "The model replied." },
  { role: "SYSTEM" },
  { text: "", finishReason: "stop" },
  { stopReason: "tool_use", usageMetadata: {}, done: true },
  { trace_id: "outer", span_id: "s1", attributes: {} },
];
const PROPERTY_OPTIONS = { seed: 20270104, numRuns: 60 };

const keyArbitrary = fc.oneof(fc.constantFrom("a", "name", "tool_calls", "unit price", "a.b"), fc.string());
const { value: valueArbitrary } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    fc.oneof(fc.string({ unit: "grapheme" }), fc.constantFrom("{}", "}", '{"a":1}')),
    fc.oneof(fc.integer(), fc.boolean(), fc.constant(null)),
    // Gemini streams values one by one, and so has no way to send an empty list or object.
    fc.array(tie("value"), { minLength: 1, maxLength: 3 }),
    fc.dictionary(keyArbitrary, tie("value"), { minKeys: 1, maxKeys: 3 }),
  ),
}));
const callsArbitrary = fc
  .array(fc.dictionary(keyArbitrary, valueArbitrary, { maxKeys: 3 }), { minLength: 1, maxLength: 3 })
  .map((items) => createCalls(...JSON.parse(JSON.stringify(items))));

const createSplitter =
  (offsets: number[]): TextSplitter =>
  (text) => {
    const ends = [...offsets.map((offset) => offset % (text.length + 1)).sort((a, b) => a - b), text.length];
    return ends.map((end, index) => text.slice(ends[index - 1] ?? 0, end));
  };

function listSlots(node: unknown): Slot[] {
  if (typeof node !== "object" || node === null) return [];
  return Object.entries(node).flatMap(([name, item]) => [{ holder: node, key: name }, ...listSlots(item)]);
}

const toOptionalList = <Part>(part: Part | undefined): Part[] => (part === undefined ? [] : [part]);

/** Declares the tests that every trace format must pass. */
export function describeConformance(subject: ConformanceSubject, title = subject.format): void {
  const { format, reply, history, stream, truncated, hosted } = subject;
  const singleFormatOptions = { providers: [subject.provider], format };
  const getExpected = (calls: SampleCall[]) => ({
    calls: calls.map(({ id, name, args }) => ({
      name,
      arguments: args,
      source: format,
      ...(!subject.anonymous && { id }),
    })),
    findings: [],
  });
  const readRecords = (records: unknown[], options: object = { providers: ALL_PROVIDERS }) => {
    const { calls, findings } = readCalls(toJsonl(records), options);
    return { calls, findings };
  };
  const createStream = (calls: SampleCall[]) => stream?.(calls, createSplitter([3, 8, 9])) ?? [];

  describe(`${title} conforms`, () => {
    it("reads a reply's calls in order, alone or beside every other format", async () => {
      await fc.assert(
        fc.property(callsArbitrary, (calls) => {
          expect(readRecords(reply(calls))).toEqual(getExpected(calls));
          expect(readRecords(reply(calls), singleFormatOptions)).toEqual(getExpected(calls));
        }),
        { ...PROPERTY_OPTIONS, examples: [[CALLS]] },
      );
    });

    it("recognises a text-only reply", () =>
      expect(readRecords(reply([]), singleFormatOptions)).toEqual(getExpected([])));

    it("takes a reply as complete, also after an error, but not before one or an unanswered request", () => {
      const error = { error: { message: "Rate limit reached", type: "rate_limit_error" } };
      const request = { model: "m", messages: [{ role: "user", content: "Ship it." }] };
      expect(describeIncompleteRecords(reply(CALLS))).toBeUndefined();
      expect(describeIncompleteRecords([request, error, request, ...reply(CALLS)])).toBeUndefined();
      expect(describeIncompleteRecords([...reply(CALLS), error])).toMatch(/returned an error/);
      expect(describeIncompleteRecords([...reply(CALLS), request])).toMatch(/reply is missing/);
    });

    it("counts identical calls separately", () => {
      const identicalCalls = createCalls({ n: 1 }, { n: 1 });
      expect(readRecords(reply(identicalCalls))).toEqual(getExpected(identicalCalls));
    });

    it("finds a reply that a log wraps, as a value or as text", () => {
      for (const wrap of [(body: unknown) => body, JSON.stringify])
        expect(readRecords(reply(CALLS).map((record) => ({ level: 30, got: wrap(record) })))).toEqual(
          getExpected(CALLS),
        );
    });

    it("finds a reply in an envelope that resembles another format's event", () => {
      for (const envelope of AMBIGUOUS_ENVELOPES) {
        const wrapped = reply(CALLS).map((response) => ({ ...envelope, response }));
        expect(readOutcome(toJsonl(wrapped))).toEqual(CALLS.map(({ args }) => args));
      }
    });

    it("reads a request's tools", () => {
      const schema = { type: "object", properties: { to: { type: "string" } }, required: ["to"] };
      const request = subject.request({ name: "ship", description: "Ships it.", schema });
      const tools = [{ name: "ship", description: "Ships it.", inputSchema: schema }];
      expect(readToolDefinitions(request, singleFormatOptions)).toEqual(tools);
      expect(readAllTools(request)).toEqual(tools);
    });

    it("reports every slot that contains the arguments, for redaction", () => {
      for (const records of [reply(CALLS), history?.(CALLS) ?? [], createStream(CALLS)].filter((items) => items[0])) {
        expect(JSON.stringify(records)).toContain("☂");
        expect(blankArguments(records)).not.toContain("☂");
      }
    });

    it("never throws, whatever a field holds", () => {
      const records = [...reply(CALLS), ...(history?.(CALLS) ?? []), ...createStream(CALLS)];
      records.push(subject.request({ name: "ship", description: "", schema: { type: "object" } }));
      for (const record of JSON.parse(JSON.stringify(records))) {
        for (const { holder, key: name } of listSlots(record)) {
          const original = Reflect.get(holder, name);
          for (const invalidValue of [null, 7, "{", [null], { toString: 0 }]) {
            Reflect.set(holder, name, invalidValue);
            expect(() => [readAllCalls(record), readAllTools(record)]).not.toThrow();
          }
          Reflect.set(holder, name, original);
        }
      }
    });
  });

  describe.for(toOptionalList(history))(`${title} conforms in a history`, (buildHistory) => {
    it("reads a history, and counts once the reply that it repeats", () => {
      const readJsonlOutcome = (records: unknown[]) => readOutcome(toJsonl(records));
      const items = CALLS.map(({ args }) => args);
      expect(readRecords(buildHistory(CALLS), singleFormatOptions)).toEqual(getExpected(CALLS));
      expect(readJsonlOutcome(buildHistory(CALLS))).toEqual(items);
      expect(readJsonlOutcome([...reply(CALLS), ...buildHistory(CALLS)])).toEqual(items);
      expect(readJsonlOutcome([...createStream(CALLS), ...buildHistory(CALLS)])).toEqual(items);
    });
  });

  describe.for(toOptionalList(stream))(`${title} conforms in a stream`, (buildStream) => {
    it("returns the same calls for any split of a stream into deltas", async () => {
      await fc.assert(
        fc.property(callsArbitrary, fc.array(fc.nat(), { maxLength: 12 }), (calls, offsets) => {
          expect(readRecords(buildStream(calls, createSplitter(offsets)))).toEqual(getExpected(calls));
          expect(readRecords(buildStream(calls, createSplitter(offsets)), singleFormatOptions)).toEqual(
            getExpected(calls),
          );
        }),
        PROPERTY_OPTIONS,
      );
    });

    it("takes a stream as complete only when it has its last event", () => {
      const events = createStream(CALLS);
      expect(describeIncompleteRecords(events)).toBeUndefined();
      // Some formats send one more event after the finish reason.
      for (let length = 1; length < events.length - 1; length++)
        expect(describeIncompleteRecords(events.slice(0, length)), `after ${length} events`).toBeDefined();
    });

    it("never reports a partial call as complete, wherever the stream stops", () => {
      const events = createStream(CALLS);
      for (const length of events.keys()) {
        for (const [index, call] of readRecords(events.slice(0, length + 1)).calls.entries())
          expect(call.fault?.code ?? call.arguments).toEqual(call.fault ? "call.truncated" : CALLS[index]?.args);
      }
    });
  });

  describe.for(toOptionalList(truncated))(`${title} conforms at the token limit`, (buildTruncated) => {
    it("fails the call that the token limit truncated", () => {
      const call = { id: "call_0", name: "ship", args: { to: "Os" }, text: '{"to":"Os' };
      expect(readOutcome(toJsonl(buildTruncated(call)))).toEqual(["call.truncated"]);
      expect(describeIncompleteRecords(buildTruncated(call))).toBeDefined();
    });
  });

  describe.for(toOptionalList(hosted))(`${title} conforms on hosted tools`, (hostedRecords) => {
    it("leaves out a tool that the provider runs", () => expect(readRecords(hostedRecords)).toEqual(getExpected([])));
  });
}
