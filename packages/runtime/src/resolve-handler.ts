import { CallpactError, type ToolContract } from "@callpact/core";
import { createContractFinding } from "@callpact/core/internal";
import type { ToolApproval } from "./approval.ts";
import type { ToolCallContext } from "./call-context.ts";

export interface Handler {
  approval?: ToolApproval;
  needsApproval?: ToolApproval["when"];
  execute(this: void, args: unknown, context: ToolCallContext): unknown;
}

const isCondition = (value: unknown): boolean => typeof value === "boolean" || typeof value === "function";

/** Adds `needsApproval` to `approval`: a call needs approval unless both conditions give `false`. */
function combineApprovals(approval: ToolApproval | undefined, needsApproval: ToolApproval["when"]): ToolApproval {
  if (!approval) return { when: needsApproval };
  const evaluate = (when: ToolApproval["when"], args: unknown): unknown =>
    typeof when === "function" ? when(args) : when;
  return {
    ...approval,
    when: async (args) =>
      (await evaluate(needsApproval, args)) !== false || (await evaluate(approval.when, args)) !== false,
  };
}

/**
 * The handler and approval that apply to `tool`: its own fields, which a spread copy may have replaced, and
 * otherwise those of `bound`. Throws `CallpactError` for a field that cannot be enforced.
 */
export function resolveHandler(tool: ToolContract & Partial<Handler>, bound: Partial<Handler>): Handler {
  const { name, approval = bound.approval, needsApproval = bound.needsApproval, execute = bound.execute } = tool;
  if (typeof execute !== "function") throw createInvalidToolError(name, `The tool ${name} needs an execute function.`);
  if (approval !== undefined && !isCondition(approval?.when)) {
    const message = `The approval of ${name} needs a \`when\`: true, or a function of the arguments.`;
    throw createInvalidToolError(name, message);
  }
  if (needsApproval === undefined) return { approval, execute };
  // Frameworks disagree on the other parameters, and on which one holds the arguments.
  if (!isCondition(needsApproval) || (typeof needsApproval === "function" && needsApproval.length > 1)) {
    const message = `The needsApproval of ${name} must be a boolean, or a function whose only parameter is the arguments.`;
    throw createInvalidToolError(name, message);
  }
  return { approval: combineApprovals(approval, needsApproval), execute };
}

function createInvalidToolError(contractName: string, message: string): CallpactError {
  return new CallpactError(createContractFinding("contract.invalid", { message, contractName }));
}
