import { defineConfig } from "callpact";
import { defineScenario, match } from "callpact/scenarios";
import { models } from "./scripted-models.ts";
import { contracts } from "./tools.ts";

export default defineConfig({
  contracts,
  // For real models: [{ provider: "openai", model: "gpt-4.1-2025-04-14" }, …]. The first is the baseline.
  models,
  system: "You are the support agent of a shop.",
  scenarios: [
    defineScenario({
      contracts,
      id: "order-status",
      prompt: "Where is my order A-1001?",
      expect: { calls: [{ name: "look_up_order", arguments: { orderId: "A-1001" } }] },
    }),
    defineScenario({
      contracts,
      id: "partial-refund",
      prompt: "One of the mugs in order A-1002 arrived cracked. Can I have the $12.50 back?",
      expect: {
        calls: [
          {
            name: "refund_order",
            arguments: { orderId: "A-1002", amountCents: 1250, reason: match.contains("cracked") },
          },
        ],
        never: ["cancel_order"],
      },
    }),
    defineScenario({
      contracts,
      id: "cancellation",
      prompt: "I ordered A-1003 by mistake, please don't send it.",
      expect: { calls: [{ name: "cancel_order", arguments: { orderId: "A-1003" } }] },
    }),
    defineScenario({ id: "small-talk", prompt: "Thanks, that's all!", expect: { calls: [] } }),
  ],
});
