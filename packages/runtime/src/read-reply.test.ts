import type { Provider } from "@callpact/core";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { createTool, ToolSet } from "./index.ts";

const provider: Provider = {
  specificationVersion: 1,
  name: "scripted",
  formats: [
    {
      name: "scripted",
      reportsEnds: true,
      recognise: ({ object }) => object === "scripted.reply" && "sure",
      locate({ requests, finish }: any, sink) {
        for (const request of requests)
          sink.call({ id: request.id, name: "count", arguments: { holder: request, key: "values" } });
        sink.end({ reason: finish });
      },
    },
  ],
  responders: [
    {
      format: "scripted",
      objection: (reply: any) => (reply.isExecuted ? "The calls have already run." : undefined),
      resultMessages: (results) => results.map(({ call, content }) => `${call.id}: ${content[0].text}`),
    },
  ],
};

const createReply = (values: unknown[], finish = "complete") => ({
  object: "scripted.reply",
  finish,
  requests: values.map((n, index) => ({ id: `c${index}`, values: { n } })),
});

function createToolSet(execute, fields = {}, providers = [provider]) {
  const input = z.object({ n: z.number() });
  return new ToolSet([createTool({ name: "count", description: "Count", input, execute, ...fields })], {
    providers,
  });
}

describe("respond with a provider", () => {
  it("answers each call through the format's responder, from an object or from JSON text", async () => {
    const toolSet = createToolSet(({ n }) => n * 2);
    const expected = ["c0: 2", expect.stringMatching(/^c1: count did not run/)];
    expect(await toolSet.respond(createReply([1, "x"]))).toEqual(expected);
    expect(await toolSet.respond(JSON.stringify(createReply([1, "x"])))).toEqual(expected);
  });

  it("returns no messages for a complete reply without calls", async () => {
    expect(await createToolSet(vi.fn()).respond(createReply([]))).toEqual([]);
  });

  it.each([
    ["complete", 2],
    ["token-limit", 1],
    ["interrupted", 1],
    ["missing", 1],
    ["paused", 1],
    ["refused", 0],
    ["malformed", 0],
    ["unknown", 0],
  ])("answers both calls of a reply whose end reason is %s, and runs %i", async (finish, expectedCount) => {
    const execute = vi.fn();
    expect(await createToolSet(execute).respond(createReply([1, 2], finish))).toHaveLength(2);
    expect(execute.mock.calls.map(([{ n }]) => n)).toEqual([1, 2].slice(0, expectedCount));
  });

  it.each([
    ["an incomplete reply without calls", createReply([], "token-limit"), "Ask the model again"],
    ["a conversation", [{ role: "user", content: "Hi" }, createReply([1])], "only the latest reply"],
    ["a reply that the responder rejects", { ...createReply([1]), isExecuted: true }, "already run"],
  ])("throws for %s, before any call runs", async (_, reply, message) => {
    const execute = vi.fn();
    await expect(createToolSet(execute).respond(reply)).rejects.toThrow(message);
    expect(execute).not.toHaveBeenCalled();
  });

  it("throws when the format has no responder", async () => {
    const toolSet = createToolSet(vi.fn(), {}, [{ ...provider, responders: [] }]);
    await expect(toolSet.respond(createReply([1]))).rejects.toThrow("No provider writes results");
  });

  it("keeps undeclared fields from the model, even those that toJSON adds", async () => {
    const row = { type: "object", properties: { id: { type: "number" } } };
    const getSchema = () => ({ type: "object", properties: { rows: { type: "array", items: row } } });
    // Unlike Zod, this schema passes undeclared keys through.
    const jsonSchema = { input: getSchema, output: getSchema };
    const output = {
      "~standard": { version: 1, vendor: "test", validate: (value) => ({ value }), jsonSchema },
    };
    const hidden = Object.create({}, { toJSON: { value: () => ({ id: 2, hash: "x" }) } });
    const toolSet = createToolSet(() => ({ rows: [{ id: 1, hash: "x" }, hidden], cursor: "x" }), { output });
    expect(await toolSet.respond(createReply([1]))).toEqual(['c0: {"rows":[{"id":1},{"id":2}]}']);
  });
});
