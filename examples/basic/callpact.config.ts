import { defineConfig, defineToolContract } from "callpact";
import { z } from "zod";

const orderId = z
  .string()
  .regex(/^ord_\d+$/)
  .describe("The order's id, such as ord_1042.");

const searchOrders = defineToolContract({
  name: "search_orders",
  description: "Find a customer's orders.",
  input: z.object({
    email: z.string().email().describe("The customer's email address."),
    status: z.enum(["open", "shipped", "cancelled"]).optional().describe("Only orders in this state."),
  }),
});

const issueRefund = defineToolContract({
  name: "issue_refund",
  description: "Refund all or part of an order.",
  input: z.object({
    orderId,
    amountCents: z.number().int().positive().describe("The amount, in cents."),
    dryRun: z.boolean().default(false).describe("Work the refund out without paying it."),
  }),
  examples: [{ orderId: "ord_1042", amountCents: 1999 }],
});

const trackParcel = defineToolContract({
  name: "track_parcel",
  description: "Say where an order's parcel is.",
  input: z.object({ orderId }),
});

export default defineConfig({
  contracts: [searchOrders, issueRefund, trackParcel],
  targets: ["openai", "anthropic", "gemini"],
  captures: { logs: ["logs/*.jsonl"] },
});
