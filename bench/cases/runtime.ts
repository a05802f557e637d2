import { createTool, ToolSet } from "@callpact/runtime";
import { tool } from "@langchain/core/tools";
import { z } from "zod";
import type { BenchCase } from "../bench-case.ts";

const input = z.object({
  customerId: z.string(),
  priority: z.enum(["low", "high"]).default("low"),
  rows: z.array(z.object({ sku: z.string(), quantity: z.number().int().positive() })),
});

const sumQuantities = async ({ rows }: z.infer<typeof input>): Promise<number> =>
  rows.reduce((total, { quantity }) => total + quantity, 0);

/** Both sides start from the argument text that a model sends. */
function createCallCase(rows: number, calls: number, target?: number): BenchCase {
  return {
    name: `ToolSet.call, ${calls.toLocaleString("en")} calls of ${rows} rows`,
    setUp() {
      const details = { name: "place_order", description: "Place an order" };
      const toolSet = new ToolSet([createTool({ ...details, input, execute: sumQuantities })]);
      const langchain = tool(sumQuantities, { ...details, schema: input });
      const texts = Array.from({ length: calls }, (_, call) =>
        JSON.stringify({
          customerId: `cus_${call}`,
          rows: Array.from({ length: rows }, (_, row) => ({ sku: `sku-${row}`, quantity: call + row + 1 })),
        }),
      );
      const runAll = async (run: (text: string) => Promise<unknown>): Promise<unknown[]> => {
        const results: unknown[] = [];
        for (const text of texts) results.push(await run(text));
        return results;
      };
      return {
        target,
        ours: { label: "ToolSet.call", run: () => runAll((text) => toolSet.call(details.name, text)) },
        baseline: {
          label: "LangChain tool.invoke",
          run: () => runAll((text) => langchain.invoke(JSON.parse(text))),
        },
      };
    },
  };
}

export const cases: BenchCase[] = [createCallCase(2, 20_000, 5), createCallCase(200, 1000)];
