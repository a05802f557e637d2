import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { createTool, ToolApprovalDeniedError, ToolApprovalRequiredError } from "./index.ts";

function createRefundTool(approval: object = {}) {
  const execute = vi.fn(() => "refunded");
  const tool = createTool({
    name: "refund",
    description: "Refund",
    input: z.object({ amount: z.coerce.number() }),
    approval: { when: ({ amount }) => amount > 100, reason: ({ amount }) => `Refund ${amount}`, ...approval },
    execute,
  });
  return { tool, execute };
}
const throwError = () => {
  throw new Error("boom");
};

describe("approval", () => {
  it("asks only when needed, with the parsed arguments", async () => {
    const { tool } = createRefundTool();
    const approver = vi.fn(async () => ({ approved: true }));
    await tool.call({ amount: 5 }, { approver });
    expect(await tool.call({ amount: "500" }, { approver, callId: "c" })).toBe("refunded");
    expect(approver.mock.calls).toEqual([
      [{ toolName: "refund", callId: "c", args: { amount: 500 }, reason: "Refund 500" }],
    ]);
  });

  it.each([{}, { when: () => undefined }, { when: async () => true }])("needs an approver", async (approval) => {
    const { tool, execute } = createRefundTool(approval);
    await expect(tool.call({ amount: 500 })).rejects.toBeInstanceOf(ToolApprovalRequiredError);
    expect(execute).not.toHaveBeenCalled();
  });

  it.each([false, undefined, null, "no", 1, {}, { approved: "false" }, { approved: false }])(
    "treats the decision %j as a denial",
    async (answer) => {
      const { tool, execute } = createRefundTool();
      await expect(tool.call({ amount: 500 }, { approver: () => answer as any })).rejects.toBeInstanceOf(
        ToolApprovalDeniedError,
      );
      expect(execute).not.toHaveBeenCalled();
    },
  );

  it.each([
    ["the approver", {}, throwError],
    ["when", { when: throwError }, () => true],
    ["reason", { reason: throwError }, () => true],
  ])("treats a throw in %s as a denial", async (_, approval, approver) => {
    const { tool, execute } = createRefundTool(approval);
    await expect(tool.call({ amount: 500 }, { approver })).rejects.toMatchObject({
      cause: { message: "boom" },
      modelMessage: "The call to refund was not approved.",
    });
    expect(execute).not.toHaveBeenCalled();
  });

  it("tells the model the reject message, or else the approver's reason", async () => {
    const approver = () => ({ approved: false, reason: "Too much." });
    await expect(createRefundTool().tool.call({ amount: 500 }, { approver })).rejects.toMatchObject({
      modelMessage: "The call to refund was not approved. Too much.",
    });
    await expect(
      createRefundTool({ rejectMessage: "Ask a manager." }).tool.call({ amount: 500 }, { approver }),
    ).rejects.toMatchObject({
      modelMessage: "Ask a manager.",
      reason: "Too much.",
    });
  });

  it("does not run a call that was aborted while it waited", async () => {
    const { tool, execute } = createRefundTool();
    const controller = new AbortController();
    const approver = () => (controller.abort("gone"), true);
    await expect(tool.call({ amount: 500 }, { approver, signal: controller.signal })).rejects.toBe("gone");
    expect(execute).not.toHaveBeenCalled();
  });
});
