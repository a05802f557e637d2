import { defineToolContract, formatIssue, validateToolCall } from "@callpact/core";
import { z } from "zod";

const issueRefund = defineToolContract({
  name: "issue_refund",
  description: "Refund all or part of an order.",
  input: z.object({ orderId: z.string(), dryRun: z.boolean().default(false) }),
});

for (const args of [{ orderId: "ord_1042" }, { orderId: "ord_1042", dry_run: true }]) {
  const result = validateToolCall(issueRefund, { name: "issue_refund", arguments: args });
  console.log(result.ok ? `valid: ${JSON.stringify(result.value)}` : result.issues.map(formatIssue).join("\n"));
}
