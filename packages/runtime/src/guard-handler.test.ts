import { describe, expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { createTool, SafeToolError, ToolApprovalRequiredError, ToolCancelledError, ToolSet } from "./index.ts";

const input = z.object({ cents: z.number() });
const baseOptions = { name: "refund", description: "Refund", input };
const createPendingPromise = () => new Promise(() => {});
const getRejection = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );

const entryPoints = {
  "Tool.call": (tool, args, options) => tool.call(args, options),
  "ToolSet.call": (tool, args, options) => new ToolSet([tool], options).call(tool.name, JSON.stringify(args)),
  async "ToolSet.answer"(tool, args, options) {
    const call = { name: tool.name, arguments: args, source: "mcp" };
    const { value, isError, error } = await new ToolSet([tool], options).answer(call, { signal: undefined });
    if (isError) throw error ?? options.signal.reason;
    return value;
  },
};

describe.each(Object.entries(entryPoints))("%s", (_, callTool) => {
  const approval = { when: true };

  it.each([
    ["a rebound tool", (execute) => createTool(createTool({ ...baseOptions, approval, execute() {} }), execute)],
    [
      "a rebound tool given approval: undefined",
      (execute) => createTool(createTool({ ...baseOptions, approval, execute() {} }), { execute, approval: undefined }),
    ],
    ["a spread copy", (execute) => ({ ...createTool({ ...baseOptions, execute }), approval })],
    ["needsApproval", (execute) => createTool({ ...baseOptions, needsApproval: true, execute })],
    [
      "needsApproval on a spread copy",
      (execute) => ({ ...createTool({ ...baseOptions, execute }), needsApproval: true }),
    ],
    [
      "a needsApproval function",
      (execute) =>
        createTool({
          ...baseOptions,
          approval: { when: false },
          needsApproval: ({ cents }) => cents > 1,
          execute,
        }),
    ],
  ])("requires the approval of %s", async (_, create) => {
    const execute = vi.fn(() => "done");
    await expect(callTool(create(execute), { cents: 5 })).rejects.toBeInstanceOf(ToolApprovalRequiredError);
    expect(execute).not.toHaveBeenCalled();
    expect(await callTool(create(execute), { cents: 5 }, { approver: () => true })).toBe("done");
  });

  it("enforces a spread copy's name, schemas and handler", async () => {
    const tool = createTool({ ...baseOptions, execute: ({ cents }) => ({ cents, internal: 1 }) });
    const narrowed = {
      ...tool,
      name: "small_refund",
      input: z.object({ cents: z.number().max(9) }),
      output: input,
    };
    await expect(callTool(narrowed, { cents: 10 })).rejects.toMatchObject({
      stage: "input",
      toolName: "small_refund",
    });
    expect(await callTool(narrowed, { cents: 9 })).toEqual({ cents: 9 });
    expect(await callTool(tool, { cents: 10 })).toEqual({ cents: 10, internal: 1 });
    expect(await callTool({ ...tool, execute: () => "replaced" }, { cents: 1 })).toBe("replaced");
  });

  it("runs the validated arguments, whatever the approval code does to its own", async () => {
    const observedCents = [];
    const mutate = ({ order }) => {
      observedCents.push(order.cents);
      order.cents = -1;
      order.date.setTime(0);
      return true;
    };
    const tool = createTool({
      ...baseOptions,
      input: z.object({ order: input.extend({ date: z.coerce.date() }) }),
      approval: { when: mutate, reason: (args) => `${mutate(args)}` },
      execute: ({ order }) => [order.cents, order.date.getUTCFullYear()],
    });
    const args = { order: { cents: 5, date: "2030-06-01" } };
    expect(await callTool(tool, args, { approver: (request) => mutate(request.args) })).toEqual([5, 2030]);
    expect(observedCents).toEqual([5, 5, 5]);
  });

  it("denies a call whose approver modifies a class instance", async () => {
    const url = z.string().transform((text) => new URL(text));
    const tool = createTool({
      ...baseOptions,
      input: z.object({ url }),
      approval,
      execute: (args) => args.url.host,
    });
    const args = { url: "https://a.example" };
    expect(await callTool(tool, args, { approver: () => true })).toBe("a.example");
    const approver = (request) => ((request.args.url.host = "b.example"), true);
    await expect(callTool(tool, args, { approver })).rejects.toThrow("not approved");
  });

  it.each(["handler", "approver", "refinement"])("stops waiting for the %s on abort", async (stage) => {
    const controller = new AbortController();
    const blockStage = (current) => (current === stage ? (controller.abort("stop"), createPendingPromise()) : true);
    const tool = createTool({
      ...baseOptions,
      input: input.refine(async () => blockStage("refinement")),
      approval,
      execute: () => blockStage("handler"),
    });
    const options = { signal: controller.signal, approver: () => blockStage("approver") };
    await expect(callTool(tool, { cents: 1 }, options)).rejects.toBe("stop");
  });

  it("runs a generator to its end, and emits what it yields as progress", async () => {
    const onProgress = vi.fn();
    const yielding = createTool({
      ...baseOptions,
      async *execute() {
        yield "started";
        yield "done";
      },
    });
    expect(await callTool(yielding, { cents: 1 }, { onProgress })).toBe("done");
    expect(onProgress.mock.calls.map(([{ data }]) => data)).toEqual(["started", "done"]);
    const returning = createTool({
      ...baseOptions,
      output: input,
      async *execute({ cents }) {
        yield "started";
        if (cents < 0) throw new Error("negative");
        return { cents };
      },
    });
    expect(await callTool(returning, { cents: 1 })).toEqual({ cents: 1 });
    await expect(callTool(returning, { cents: -1 })).rejects.toMatchObject({ stage: "handler" });
  });

  it.each([
    [
      "throws",
      () => {
        throw new Error("closed");
      },
    ],
    ["rejects", () => Promise.reject(new Error("closed"))],
  ])("succeeds when onProgress %s", async (_, onProgress) => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    const tool = createTool({ ...baseOptions, execute: (_, { emitProgress }) => (emitProgress({}), "done") });
    expect(await callTool(tool, { cents: 1 }, { onProgress })).toBe("done");
    await vi.waitFor(() => expect(log).toHaveBeenCalledOnce());
  });

  it("redacts a sensitive argument in a handler's or an approver's message", async () => {
    const email = "dana@corp.example";
    const tool = createTool({
      ...baseOptions,
      input: z.object({ email: z.string().meta({ sensitive: true }) }),
      approval,
      execute: () => Promise.reject(new SafeToolError(`No account for ${email}.`)),
    });
    const failed = await getRejection(callTool(tool, { email }, { approver: () => true }));
    const approver = () => ({ approved: false, reason: `${email} is blocked.` });
    const denied = await getRejection(callTool(tool, { email }, { approver }));
    expect(failed.modelMessage).toMatch(/^No account for /);
    expect(denied.modelMessage).toMatch(/ is blocked\.$/);
    expect(JSON.stringify([failed, denied])).not.toContain(email);
  });
});

describe("ToolSet", () => {
  it.each([{ approval: true }, { needsApproval: "always" }, { needsApproval: (_context, _args) => true }])(
    "refuses a spread copy with %o",
    (fields) => {
      expect(() => new ToolSet([{ ...createTool({ ...baseOptions, execute() {} }), ...fields }])).toThrow(
        /approval of refund/i,
      );
    },
  );

  it.each([0, 1])("aborts on signal %i of the set's and the call's", async (index) => {
    const controllers = [new AbortController(), new AbortController()];
    const execute = () => (controllers[index].abort("stop"), createPendingPromise());
    const set = new ToolSet([createTool({ ...baseOptions, execute })], { signal: controllers[0].signal });
    const reply = [{ name: "refund", arguments: { cents: 1 } }];
    const options = { signal: controllers[1].signal };
    await expect(set.respond(reply, options)).rejects.toBeInstanceOf(ToolCancelledError);
    await expect(set.call("refund", '{"cents":1}', options)).rejects.toBe("stop");
  });

  it("fails a result that is a stream, which JSON would write as {}", async () => {
    const set = new ToolSet([createTool({ ...baseOptions, execute: () => ReadableStream.from(["a"]) })]);
    expect(await set.respond([{ name: "refund", arguments: { cents: 1 } }])).toMatchObject([{ isError: true }]);
  });

  it("keeps credentials out of an unknown name and of a hook's logged error", async () => {
    const secret = `sk-proj-${"Ab1".repeat(16)}`;
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    const onCall = () => Promise.reject(new Error(`Bad key ${secret}`));
    const error = await getRejection(
      new ToolSet([createTool({ ...baseOptions, execute() {} })], { onCall }).call(secret, "{}"),
    );
    const output = JSON.stringify([error, error.message, log.mock.calls]);
    expect(output).toContain("Bad key");
    expect(output).not.toContain(secret);
  });
});
