import { BoundedCache } from "@callpact/utils";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { FingerprintCache } from "./fingerprint-cache.ts";
import { normalizeToolCallCaptures, readCalls } from "./read-calls.ts";
import { readToolDefinitions } from "./read-tool-definitions.ts";
import type { CallView, TraceFormat } from "./trace-format.ts";

const call = { name: "ship", arguments: { n: 1 } };
const listFindingIds = (capture: unknown) => readCalls(capture).findings.map((finding) => finding.id);
const createNestedJson = (depth: number) => `${'{"a":'.repeat(depth)}1${"}".repeat(depth)}`;

describe("normalized calls", () => {
  it.each([
    call,
    [call],
    { calls: [call] },
    { toolName: "ship", args: '{"n":1}' },
    { at: 1, event: call },
    `\ufeff${JSON.stringify(call)}\r\n`,
  ])("reads %j", (capture) =>
    expect(readCalls(capture)).toMatchObject({ calls: [{ ...call, source: "normalized" }], findings: [] }),
  );

  it("keeps equal calls, and calls with a part missing", () => {
    const { calls } = readCalls([call, call, { name: "ship" }, { arguments: {} }]);
    expect(calls.map((entry) => entry.fault?.code)).toEqual([
      undefined,
      undefined,
      "call.arguments-missing",
      "call.name-missing",
    ]);
  });

  it.each([
    { name: "ship", arguments: "n=1", error: { message: "Failed." } },
    { event: { name: "ship", arguments: "n=1" } },
  ])("keeps the malformed call in %j", (record) =>
    expect(readCalls(record).calls).toMatchObject([{ fault: { code: "call.invalid-json" } }]),
  );

  it("round-trips valid and malformed calls", async () => {
    const property = fc.property(fc.oneof(fc.json(), fc.string(), fc.jsonValue()), (raw) => {
      const first = normalizeToolCallCaptures({ name: "ship", arguments: raw }).calls;
      expect(JSON.stringify(normalizeToolCallCaptures(JSON.stringify(first)).calls)).toBe(JSON.stringify(first));
    });
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it("keeps large integers only when asked", () => {
    const text = '{"name":"ship","arguments":"{\\"n\\":9007199254740993}"}';
    expect(readCalls(text, { exact: true }).calls[0]?.arguments).toEqual({ n: 9007199254740993n });
    expect(readCalls(text).calls[0]?.arguments).toEqual({ n: 2 ** 53 });
  });
});

describe("server-sent events", () => {
  const event = JSON.stringify(call, null, 1).replace(/^/gm, "data: ");

  it.each([
    ["a blank line", `event: call\n${event}\n\n`],
    ["a blank line, with CRLF", `${event}\n\n`.replaceAll("\n", "\r\n")],
    ["[DONE]", `: comment\n\ndata: ping\n\n${event}\ndata: [DONE]`],
    ["the end of the text", event],
  ])("reads an event of several data lines that is followed by %s", (_name, text) =>
    expect(readCalls(text)).toMatchObject({ calls: [call], findings: [] }),
  );

  it("reports a truncated event by line, and reads the next", () => {
    expect(readCalls(`\ndata: {"name":\n\n${event}`)).toMatchObject({
      calls: [call],
      findings: [{ id: "capture.file-invalid-json", line: 2 }],
    });
  });
});

describe("unreadable input", () => {
  it("always gives a finding", () => {
    expect(listFindingIds({ hello: 1 })).toEqual(["capture.unrecognised"]);
    expect(listFindingIds("")).toEqual(["capture.unrecognised"]);
    expect(listFindingIds("not json")).toEqual(["capture.file-invalid-json"]);
    expect(listFindingIds(`${JSON.stringify(call)}\n{"hello":1}`)).toEqual(["capture.records-unrecognised"]);
    expect(listFindingIds([call, { tool: "ship", params: {} }])).toEqual(["capture.call-unreadable"]);
    expect(listFindingIds({ calls: [call, 7] })).toEqual(["capture.records-unrecognised"]);
    expect(listFindingIds([call, { hello: 1 }])).toEqual(["capture.records-unrecognised"]);
    expect(listFindingIds({ role: "assistant", content: [{ type: "tool_use", name: "ship", input: {} }] })).toEqual([
      "capture.call-unreadable",
    ]);
    expect(listFindingIds({ calls: [call], body: '{"tool_calls": [{"id": "…' })).toEqual(["capture.call-unreadable"]);
  });

  it("names the depth limit", () => {
    expect(listFindingIds(createNestedJson(100_000))).toEqual(["capture.limit-exceeded"]);
    expect(readCalls(`{"name":"ship","arguments":${createNestedJson(100_000)}}`).calls[0]?.fault?.code).toBe(
      "call.too-deep",
    );
    expect(readToolDefinitions(JSON.parse(createNestedJson(100_000)))).toEqual([]);
  });

  it("gives findings, never an exception", async () => {
    const key = fc.constantFrom(
      "name",
      "arguments",
      "role",
      "content",
      "calls",
      "tool_calls",
      "messages",
      "type",
      "function",
      "__proto__",
    );
    await fc.assert(
      fc.property(fc.anything({ key, withBigInt: true }), (capture) => {
        expect(() => readCalls(capture)).not.toThrow();
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it("throws for a format that does not exist", () => {
    expect(() => readCalls(call, { format: "nope" })).toThrow("normalized, generic");
  });
});

describe("the generic format", () => {
  const generic = { callsPath: "steps.*.used", namePath: "what.tool", argumentsPath: "with", idPath: "ref" };

  it("follows the configured paths, and leaves other records to detection", () => {
    const record = { steps: [{ used: [{ what: { tool: "ship" }, with: '{"n":1}', ref: 7 }] }] };
    const { calls } = readCalls(`${JSON.stringify(record)}\n${JSON.stringify(call)}`, { generic });
    expect(calls).toEqual([
      { ...call, id: "7", source: "generic" },
      { ...call, source: "normalized" },
    ]);
  });

  it("reports a path that selects no value or several", () => {
    const capture = { steps: [{ used: { what: { a: "x", b: "y" } } }] };
    expect(readCalls(capture, { generic }).findings[0]?.message).toContain("argumentsPath selects nothing");
    expect(readCalls(capture, { generic: { ...generic, namePath: "what.*" } }).findings[0]?.message).toContain(
      "namePath selects several",
    );
  });
});

describe("views", () => {
  const format: TraceFormat = {
    name: "listing",
    recognise: (node) => node.view !== undefined && "sure",
    locate: (node, sink) =>
      sink.view(node.view as CallView, () => {
        for (const holder of node.items as { id?: string }[])
          sink.call({ name: "ship", id: holder.id, arguments: { holder, key: "with" } });
      }),
  };
  const countCalls = (...listings: object[]) =>
    readCalls(listings, { providers: [{ specificationVersion: 1, name: "test", formats: [format] }] }).calls.length;
  const duplicateItems = [{ id: "a" }, { id: "a" }];

  it("counts identical calls within a view, and no duplicate across views of a scope", () => {
    expect(
      countCalls(
        { view: { scope: "t" }, items: duplicateItems },
        { view: { scope: "t" }, items: [...duplicateItems, {}] },
      ),
    ).toBe(3);
    expect(
      countCalls({ view: { scope: "t" }, items: duplicateItems }, { view: { scope: "u" }, items: duplicateItems }),
    ).toBe(4);
  });

  it("matches altered arguments only in a derived view", () => {
    const altered = [{ id: "a", with: { filled: true } }];
    expect(
      countCalls(
        { view: { scope: "t" }, items: duplicateItems },
        { view: { scope: "t", derived: true }, items: altered },
      ),
    ).toBe(2);
    expect(countCalls({ view: { scope: "t" }, items: duplicateItems }, { view: { scope: "t" }, items: altered })).toBe(
      3,
    );
  });
});

it.each([new BoundedCache<number, number>(10), new FingerprintCache(10)])(
  "evicts old entries, so that memory is bounded",
  (map) => {
    for (let key = 0; key < 100; key++) map.set(key, key);
    expect([map.get(79), map.get(90)]).toEqual([undefined, 90]);
  },
);

it.each([[[]], [5], [null]])("reads a call whose arguments are %j in a list of calls under any key", (args) => {
  const malformed = { label: "first", name: "ping", arguments: args };
  const { calls } = readCalls({ cases: [malformed, { name: "ping", arguments: {} }] });
  expect(calls.map(({ fault }) => fault !== undefined)).toEqual([true, false]);
  expect(readCalls({ processes: [malformed] }).calls).toEqual([]);
});
