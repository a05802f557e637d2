import { defineToolContract } from "callpact";
import { z } from "zod";

const orderId = z.string().regex(/^A-\d+$/);

export const contracts = [
  defineToolContract({
    name: "look_up_order",
    description: "Get the status, items and total of an order.",
    input: z.object({ orderId }),
  }),
  defineToolContract({
    name: "refund_order",
    description: "Give back part or all of what a customer paid. The order stays open.",
    input: z.object({ orderId, amountCents: z.int().positive(), reason: z.string() }),
  }),
  defineToolContract({
    name: "cancel_order",
    description: "Cancel a whole order, and stop its delivery.",
    input: z.object({ orderId }),
  }),
];
