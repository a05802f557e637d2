import { defineToolContract, isToolContract, toolResultContentToText, validateToolCall } from "@callpact/core";
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { createTool, SafeToolError, ToolCallError, ToolJsonError, ToolOutput } from "./index.ts";

const input = z.object({ city: z.string().transform((city) => `${city}!`), days: z.number().default(1) });
const baseOptions = { name: "forecast", description: "Forecast", input };
const getRejection = (promise: Promise<unknown>) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );

describe("createTool", () => {
  it("returns a contract that does not expose the handler", () => {
    const execute = vi.fn();
    const tool = createTool({ ...baseOptions, execute, approval: { when: true } });
    expect(isToolContract(tool)).toBe(true);
    expect(validateToolCall(tool, { name: "forecast", arguments: { city: 1 } }).ok).toBe(false);
    expect(Reflect.ownKeys(tool).map((key) => Reflect.get(tool, key))).not.toContain(execute);
  });

  it("parses the arguments once, and passes the context", async () => {
    const onProgress = vi.fn();
    const { signal } = new AbortController();
    const tool = createTool({
      ...baseOptions,
      execute(args, context) {
        context.emitProgress({ progress: 1, total: 2 });
        return [args, context.callId, { ...context }.signal === signal];
      },
    });
    const output = await tool.call({ city: "Oslo" }, { callId: "c1", signal, onProgress });
    expect(output).toEqual([{ city: "Oslo!", days: 1 }, "c1", true]);
    expect(onProgress.mock.calls).toEqual([[{ progress: 1, total: 2, toolName: "forecast", callId: "c1" }]]);
  });

  it("binds a handler to an existing contract", async () => {
    const contract = defineToolContract(baseOptions);
    expect(await createTool(contract, ({ days }) => days).call({ city: "a" })).toBe(1);
    expect(await createTool(contract, { execute: (_, { signal }) => signal.aborted }).call({ city: "a" })).toBe(false);
  });

  it.each([{ execute: undefined }, { approval: true }, { approval: {} }, { approval: null }])(
    "refuses %j",
    (invalidOptions) => {
      expect(() => createTool({ ...baseOptions, execute() {}, ...invalidOptions } as any)).toThrow(/forecast needs/);
    },
  );

  it("does not read a string as JSON text", async () => {
    const error = await getRejection(createTool({ ...baseOptions, execute() {} }).call('{"city":"Oslo"}' as any));
    expect(error).toBeInstanceOf(ToolJsonError);
    expect(error.code).toBe("call.double-encoded");
  });

  it("waits for an asynchronous refinement", async () => {
    const refinedInput = z.object({ id: z.string().refine(async (id) => id === "a", "Unknown id.") });
    const tool = createTool({ ...baseOptions, input: refinedInput, execute: ({ id }) => id });
    expect(await tool.call({ id: "a" })).toBe("a");
    await expect(tool.call({ id: "b" })).rejects.toMatchObject({ stage: "input" });
  });

  it("keeps a throwing refinement's text from the model", async () => {
    const refine = () => {
      throw new Error("db-7 is down");
    };
    const tool = createTool({
      ...baseOptions,
      input: z.object({ id: z.string().refine(refine) }),
      execute() {},
    });
    expect((await getRejection(tool.call({ id: "a" }))).modelMessage).not.toContain("db-7");
  });

  it("shows a model a handler's error only when it is marked safe", async () => {
    const callAndThrow = (cause: Error) =>
      getRejection(createTool({ ...baseOptions, execute: () => Promise.reject(cause) }).call({ city: "a" }));
    const cause = new Error("db-7 is down");
    const error = await callAndThrow(cause);
    expect(error).toBeInstanceOf(ToolCallError);
    expect(error).toMatchObject({ stage: "handler", cause, modelMessage: "forecast failed." });
    expect((await callAndThrow(new SafeToolError("No such city."))).modelMessage).toBe("No such city.");
  });

  it("keeps the message short however many issues there are", async () => {
    const tool = createTool({ ...baseOptions, input: z.object({ ids: z.array(z.string()) }), execute() {} });
    const error = await getRejection(tool.call({ ids: Array(5000).fill(1) }));
    expect(error.modelMessage).toMatch(/ids\[0\]: .*and 4992 more$/s);
    expect(error.modelMessage.length).toBeLessThan(1000);
  });

  it("does not start once aborted", async () => {
    const execute = vi.fn();
    const signal = AbortSignal.abort("stop");
    await expect(createTool({ ...baseOptions, execute }).call({ city: "a" }, { signal })).rejects.toBe("stop");
    expect(execute).not.toHaveBeenCalled();
  });
});

describe("output", () => {
  const output = z.object({ id: z.string() });

  it("is validated", async () => {
    const error = await getRejection(
      createTool({ ...baseOptions, output, execute: () => ({ id: 1 }) as any }).call({ city: "a" }),
    );
    expect(error).toMatchObject({ stage: "output", issues: [{ path: ["id"] }] });
    expect(error.modelMessage).toBe("forecast ran, but its result could not be used.");
  });

  it("cannot be skipped by returning content", async () => {
    const execute = () => ToolOutput.content([{ type: "text", text: "hi" }]) as any;
    await expect(createTool({ ...baseOptions, output, execute }).call({ city: "a" })).rejects.toMatchObject({
      stage: "output",
    });
  });

  it("fails before the handler when its schema is unusable", async () => {
    const execute = vi.fn();
    const tool = createTool({ ...baseOptions, output: z.object({ id: z.symbol() }), execute });
    await expect(tool.call({ city: "a" })).rejects.toMatchObject({ stage: "output" });
    expect(execute).not.toHaveBeenCalled();
  });

  it("can be text and images", () => {
    const image = { type: "image", data: "AA==", mediaType: "image/png" } as const;
    expect(toolResultContentToText(ToolOutput.content([{ type: "text", text: "Map" }, image]))).toBe(
      "Map\n[image: image/png]",
    );
    expect(() => ToolOutput.content([{ ...image, data: new Uint8Array(1) as any }])).toThrow(TypeError);
  });
});
