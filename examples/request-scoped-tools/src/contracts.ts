import { defineToolContract } from "callpact";
import { z } from "zod";

// No input names a user or a tenant: the model must not get to choose who it acts for.
const invoiceId = z.string().describe("The invoice's id, such as inv_1042.");

export const getInvoice = defineToolContract({
  name: "get_invoice",
  description: "Look up one invoice, with its total and how much of it has been refunded.",
  input: z.object({ invoiceId }),
  output: z.object({ id: z.string(), totalCents: z.number(), refundedCents: z.number() }),
});

export const refundInvoice = defineToolContract({
  name: "refund_invoice",
  description: "Pay back all or part of an invoice to the customer.",
  input: z.object({ invoiceId, amountCents: z.number().int().positive().describe("The amount, in cents.") }),
  output: z.object({ refundId: z.string() }),
});
