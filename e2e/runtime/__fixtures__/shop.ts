import { vi } from "vitest";
import { z } from "zod";
import { jsonSchema } from "../../../packages/callpact/src/json-schema.ts";
import { createTool, ToolOutput, ToolSet, type ToolSetOptions } from "../../../packages/callpact/src/runtime.ts";

export const IMAGE_PART = { type: "image", data: "iVBORw==", mediaType: "image/png" } as const;

/** `refunded` records each run of the `refund` handler. */
export function createShop(options?: ToolSetOptions) {
  const refunded = vi.fn();
  const refund = createTool({
    name: "refund",
    description: "Refund an order",
    input: z.object({ euros: z.number().transform((euros) => euros * 100), tags: z.record(z.string(), z.string()).optional() }),
    output: jsonSchema({ type: "object", properties: { cents: { type: "number" } } }),
    annotations: { destructiveHint: true },
    approval: { when: ({ euros }) => euros > 10_000, rejectMessage: "Ask a manager." },
    execute({ euros: cents }, { emitProgress }) {
      refunded(cents);
      emitProgress({ message: "Paying" });
      if (cents === 1300) throw new Error("db-7 is down");
      return { cents, ledgerKey: "internal" };
    },
  });
  const receipt = createTool({
    name: "receipt",
    description: "Show a receipt",
    input: z.object({}),
    execute: () => ToolOutput.content([{ type: "text", text: "Receipt" }, IMAGE_PART]),
  });
  return { refunded, toolSet: new ToolSet([refund, receipt], { approver: () => false, ...options }) };
}

/** Arguments, and the text expected in the result. Only the first and the last reach the handler. */
export const REFUND_CASES = [
  [{ euros: 5 }, '{"cents":500}'],
  [{ euros: "5" }, "euros: Expected number"],
  [{ euros: 5, euro: 6 }, "euro: Undeclared key"],
  [{ euros: 500 }, "Ask a manager."],
  [{ euros: 13 }, "refund failed."],
] as const;
