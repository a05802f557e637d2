const formatToolList = (flag: string, reasons: string[]): string => `{
  "tools": [{
    "name": "issue_refund",
    "description": "Refund all or part of an order.",
    "inputSchema": {
      "type": "object",
      "properties": {
        "orderId": { "type": "string", "pattern": "^ord_[0-9]+$" },
        "amountCents": { "type": "integer", "minimum": 1 },
        "reason": { "enum": ${JSON.stringify(reasons)} },
        "${flag}": { "type": "boolean", "default": false }
      },
      "required": ["orderId", "amountCents", "reason"]
    }
  }]
}
`;

const createCall = (id: string, args: object): object => ({
  type: "tool_use",
  id,
  name: "issue_refund",
  input: args,
});

const scriptedReply = {
  role: "assistant",
  model: "scripted-example",
  content: [
    createCall("toolu_1", { orderId: "ord_1042", amountCents: 1999, reason: "late" }),
    createCall("toolu_2", { orderId: "ord_2210", amountCents: 500, reason: "damaged", dry_run: true }),
    createCall("toolu_3", { orderId: "ord_3307", amountCents: "19.99", reason: "Late" }),
  ],
};

export const EXAMPLE_INPUTS: Record<string, string> = {
  tools: formatToolList("dryRun", ["damaged", "late", "other"]),
  changed: formatToolList("preview", ["damaged", "late", "lost"]),
  trace: `${JSON.stringify(scriptedReply, null, 2)}\n`,
};
