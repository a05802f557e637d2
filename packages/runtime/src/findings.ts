import { defineFindings } from "@callpact/core/provider";

export const createRuntimeFinding = defineFindings({
  "runtime.tool-not-found": {
    severity: "error",
    title: "No such tool",
    explanation: "`ToolNotFoundError`: a call names a tool that is not in the set.",
  },
  "runtime.broken-arguments": {
    severity: "error",
    title: "The arguments are not a JSON object",
    explanation: "`ToolJsonError`: the arguments are malformed, cut off, encoded twice or not an object.",
  },
  "runtime.call-failed": {
    severity: "error",
    title: "The call failed",
    explanation: "`ToolCallError`: its `stage` says whether the input, the handler or the output failed.",
  },
  "runtime.approval-required": {
    severity: "error",
    title: "No approver",
    explanation: "`ToolApprovalRequiredError`: the call needs approval. Pass `approver` to the set or the call.",
  },
  "runtime.approval-denied": {
    severity: "error",
    title: "The call was not approved",
    explanation: "`ToolApprovalDeniedError`: the approver denied the call, or the approval code threw.",
  },
  "runtime.cancelled": {
    severity: "error",
    title: "The calls were cancelled",
    explanation: "`ToolCancelledError`: `onToolError` or the abort signal stopped `respond`.",
  },
  "runtime.reply-unusable": {
    severity: "error",
    title: "The reply cannot be answered",
    explanation:
      "`respond` takes one reply from a known provider. It runs nothing from a whole conversation, from several alternative answers or from a reply that it can only partly read.",
  },
});
