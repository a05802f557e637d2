import { defineToolContract } from "@callpact/core";
import * as fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { createTool, isToolError, ToolCancelledError, ToolJsonError, ToolNotFoundError, ToolSet } from "./index.ts";

const input = z.object({ n: z.number(), note: z.string().optional() });
const createCountTool = (execute: (args: z.infer<typeof input>, context: any) => unknown, name = "count") =>
  createTool({ name, description: "Count", input, execute });
const createCalls = (...values: unknown[]) =>
  values.map((n, index) => ({ id: `c${index}`, name: "count", arguments: { n } }));
const getContents = (messages: any[]) => messages.map(({ content }) => content);

describe("ToolSet", () => {
  it("refuses duplicate names and contracts with no handler", () => {
    expect(() => new ToolSet([createCountTool(vi.fn()), createCountTool(vi.fn())])).toThrow(
      "More than one tool is named count.",
    );
    const contract = defineToolContract({ name: "bare", description: "", input });
    expect(() => new ToolSet([contract as any])).toThrow("bare is a contract with no handler.");
  });

  it("finds tools by their own names only", async () => {
    const set = new ToolSet({
      other: createCountTool(({ n }) => n),
      proto: createCountTool(() => "ok", "__proto__"),
    });
    expect([await set.call("count", '{"n":2}'), await set.call("__proto__", '{"n":2}')]).toEqual([2, "ok"]);
    await expect(set.call("constructor", "{}")).rejects.toBeInstanceOf(ToolNotFoundError);
    await expect(set.call("cuont", "{}")).rejects.toThrow(/Did you mean .?count/);
  });

  it.each(['{"n":1', '"{\\"n\\":1}"', "[1]", "null", "{n:1}"])("refuses the text %s", async (text) => {
    const onToolError = vi.fn();
    await expect(new ToolSet([createCountTool(vi.fn())], { onToolError }).call("count", text)).rejects.toBeInstanceOf(
      ToolJsonError,
    );
    expect(onToolError).toHaveBeenCalledOnce();
  });

  it("applies the validation settings", async () => {
    const tools = [createCountTool((args) => args)];
    const text = '{"n":1,"note":null,"extra":1}';
    await expect(new ToolSet(tools).call("count", text)).rejects.toMatchObject({ issues: { length: 2 } });
    expect(await new ToolSet(tools, { nullAsAbsent: true, undeclaredKeys: "allow" }).call("count", text)).toEqual({
      n: 1,
    });
  });

  it("runs a handler exactly when the strict schema accepts the text", async () => {
    const objects = fc.dictionary(
      fc.constantFrom("n", "note", "x"),
      fc.oneof(fc.integer(), fc.jsonValue({ maxDepth: 1 })),
    );
    const property = fc.asyncProperty(objects, fc.nat(2), async (args, truncatedLength) => {
      const text = JSON.stringify(args);
      const execute = vi.fn();
      const outcome = await new ToolSet([createCountTool(execute)])
        .call("count", text.slice(0, text.length - truncatedLength))
        .catch((error) => error);
      const valid = truncatedLength === 0 && input.strict().safeParse(args).success;
      expect([execute.mock.calls.length, isToolError(outcome)]).toEqual([Number(valid), !valid]);
    });
    await fc.assert(property, { seed: 7, numRuns: 300 });
  });
});

describe("respond", () => {
  it("answers every call in order, one at a time", async () => {
    const log: string[] = [];
    const set = new ToolSet([
      createCountTool(async ({ n }) => (log.push(`+${n}`), await Promise.resolve(), log.push(`-${n}`), { n })),
    ]);
    expect(getContents(await set.respond(createCalls(1, "x", 1)))).toEqual([
      '{"n":1}',
      expect.stringMatching(/^count did not run\. Correct .*\n- n: Expected number/),
      '{"n":1}',
    ]);
    expect(log).toEqual(["+1", "-1", "+1", "-1"]);
  });

  it("keeps call order when calls overlap", async () => {
    const { promise: first, resolve: release } = Promise.withResolvers<void>();
    const overlapping = createCountTool(async ({ n }) => {
      if (n === 1) await first;
      release();
      return n;
    });
    const set = new ToolSet([overlapping]);
    expect(getContents(await set.respond(createCalls(1, 2), { concurrency: 2 }))).toEqual(["1", "2"]);
  });

  it.each([
    ["cancels", (_: unknown, { cancel }: any) => cancel()],
    ["throws", (error: unknown) => Promise.reject(error)],
  ])("stops when onToolError %s, and keeps the results so far", async (_, onToolError) => {
    const execute = vi.fn(({ n }) => n);
    const error: any = await new ToolSet([createCountTool(execute)], { onToolError })
      .respond(createCalls(1, "x", 3))
      .catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ToolCancelledError);
    expect(error.cause.stage).toBe("input");
    expect(getContents(error.messages)).toEqual(["1", expect.any(String), "count did not run: it was cancelled."]);
    expect(execute).toHaveBeenCalledOnce();
  });

  it("aborts running calls on cancel, and does not report them as failures", async () => {
    const blockingTool = createCountTool(
      (_, { signal }) => new Promise((_, reject) => signal.addEventListener("abort", reject)),
    );
    const onToolError = vi.fn((_, { cancel }) => cancel());
    const error: any = await new ToolSet([blockingTool], { onToolError })
      .respond(createCalls(1, "x"), { concurrency: 2 })
      .catch((thrown) => thrown);
    expect(error.messages[0].content).toBe("count was cancelled before it finished.");
    expect(onToolError).toHaveBeenCalledOnce();
  });

  it("writes any result as JSON, or says that it cannot", async () => {
    const circular: any = {};
    circular.self = circular;
    const results = [
      undefined,
      "text",
      { id: 2n ** 64n, at: new Date(0), tags: new Set(["a"]), by: new Map([["k", 1]]) },
      circular,
    ];
    expect(
      getContents(await new ToolSet([createCountTool(({ n }) => results[n])]).respond(createCalls(0, 1, 2, 3))),
    ).toEqual([
      "null",
      "text",
      '{"id":"18446744073709551616","at":"1970-01-01T00:00:00.000Z","tags":["a"],"by":{"k":1}}',
      "count ran, but its result could not be used.",
    ]);
  });

  it.each([undefined, { hello: 1 }, "plain text", Promise.resolve({})])("refuses %j as a reply", async (reply) => {
    await expect(new ToolSet([createCountTool(vi.fn())]).respond(reply)).rejects.toMatchObject({
      finding: { id: "runtime.reply-unusable" },
    });
  });
});

describe("onCall", () => {
  const secret = `sk-proj-${"Ab1".repeat(16)}`;

  it("gets valid and invalid calls, redacted, while the handler gets the real values", async () => {
    const onCall = vi.fn();
    const set = new ToolSet([createCountTool(({ note }) => note)], { onCall });
    expect(await set.call("count", JSON.stringify({ n: 1, note: secret }), { callId: "c" })).toBe(secret);
    await expect(set.call("count", `{"note":"${secret}`)).rejects.toThrow("not valid JSON");
    await expect(set.call("gone", JSON.stringify({ note: secret }))).rejects.toThrow("no tool");
    expect(onCall.mock.calls.flat()).toMatchObject([
      { name: "count", id: "c", arguments: { n: 1 } },
      { fault: "call.invalid-json" },
      { name: "gone" },
    ]);
    expect(JSON.stringify(onCall.mock.calls)).not.toContain(secret);
  });

  it("hides a marked field in a call to a mistyped name", async () => {
    const onCall = vi.fn();
    const input = z.object({ ssn: z.string().meta({ sensitive: true }) });
    const set = new ToolSet([createTool({ name: "hire", description: "", input, execute() {} })], { onCall });
    await expect(set.call("hire_", '{"ssn":"078-05-1120"}')).rejects.toThrow("no tool");
    expect(onCall.mock.calls.flat()).toMatchObject([{ arguments: { ssn: "redacted-1" } }]);
  });

  it("keeps a quoted secret out of the error", async () => {
    const note = z.string().superRefine((value, context) => context.addIssue(`${value} is wrong`));
    const quoting = createTool({ name: "q", description: "", input: z.object({ note }), execute() {} });
    const error: any = await quoting.call({ note: secret }).catch((thrown) => thrown);
    expect(JSON.stringify([error, error.stack, error.cause.stack])).not.toContain(secret);
  });

  it("cannot break a call", async () => {
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    const set = new ToolSet([createCountTool(({ n }) => n)], {
      onCall: () => Promise.reject(new Error("disk full")),
    });
    expect(await set.call("count", '{"n":1}')).toBe(1);
    expect(logged).toHaveBeenCalledOnce();
    logged.mockRestore();
  });
});
