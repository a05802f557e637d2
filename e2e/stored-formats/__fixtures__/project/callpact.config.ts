import { defineConfig, defineToolContract } from "callpact";
import { z } from "zod";

const refund = defineToolContract({
  name: "refund",
  description: "Refunds an order.",
  input: z.object({ orderId: z.string(), cents: z.number().min(1) }),
});

const call = { name: "refund", arguments: { orderId: "ord_1", cents: 500 } };

export default defineConfig({
  contracts: [refund],
  captures: { logs: "calls.jsonl" },
  models: [{ name: "scripted", agent: () => [call] }],
  scenarios: [
    { id: "full", prompt: "Refund ord_1.", expect: { calls: [call] } },
    { id: "partial", prompt: "Refund half of ord_1.", expect: { calls: [{ name: "refund", arguments: { orderId: "ord_1", cents: 250 } }] } },
  ],
});
