import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { matchCalls } from "@callpact/scenarios";
import type { BenchCase } from "../bench-case.ts";
import { runCli, runNode } from "../run-node.ts";

const SCENARIO_COUNT = 160;
const CONCURRENCY = 8;
const MODEL_LATENCY_MS = 500;

const MODEL_SOURCE = `import { setTimeout as sleep } from "node:timers/promises";
export async function scripted({ messages }) {
  await sleep(${MODEL_LATENCY_MS});
  return [{ name: "count_stock", arguments: { bin: messages[0].content } }];
}`;

const CONFIG_SOURCE = `import { defineToolContract } from "callpact";
import { z } from "zod";
import { scripted } from "./model.mjs";
const input = z.object({ bin: z.string() });
export default { contracts: [defineToolContract({ name: "count_stock", description: "Counts a bin.", input })], models: [scripted] };`;

const BASELINE_SCRIPT = `import { scripted } from "./model.mjs";
let [next, answered] = [0, 0];
await Promise.all(Array.from({ length: ${CONCURRENCY} }, async () => {
  while (next < ${SCENARIO_COUNT}) {
    const calls = await scripted({ messages: [{ content: "bin-" + next++ }] });
    answered += calls.length;
  }
}));
console.log(answered);`;

export const cases: BenchCase[] = [
  {
    name: "Match 1,000 unordered calls",
    async setUp() {
      // With tracing on, agentevals would upload each run.
      process.env.LANGSMITH_TRACING = process.env.LANGCHAIN_TRACING_V2 = "false";
      const { createTrajectoryMatchEvaluator } = await import("agentevals");
      const evaluate = createTrajectoryMatchEvaluator({ trajectoryMatchMode: "unordered" });
      const call = (index: number): { name: string; arguments: object } => ({
        name: "move_stock",
        arguments: {
          warehouse: "north",
          sku: `SKU-${index}`,
          quantity: index % 17,
          to: { aisle: index % 9, bin: index },
        },
      });
      const expected = Array.from({ length: 1000 }, (_, index) => call(index));
      const actual = expected.map((_, index) => call((index * 617) % expected.length));
      const messages = (calls: typeof expected): never =>
        [
          {
            role: "assistant",
            content: "",
            tool_calls: calls.map(({ name, arguments: given }) => ({
              function: { name, arguments: JSON.stringify(given) },
            })),
          },
        ] as never;
      const trajectories = { outputs: messages(actual), referenceOutputs: messages(expected) };
      return {
        ours: {
          label: "matchCalls",
          run: async () => (await matchCalls({ calls: expected }, actual)).verdict === "pass",
        },
        baseline: { label: "agentevals", run: async () => (await evaluate(trajectories)).score },
        target: 10,
        rounds: 9,
      };
    },
  },
  {
    name: `run, ${SCENARIO_COUNT} scenarios, ${CONCURRENCY} at once, a scripted model that takes ${MODEL_LATENCY_MS} ms`,
    setUp(directory) {
      const scenarios = Array.from({ length: SCENARIO_COUNT }, (_, index) => ({
        id: `count-${index}`,
        prompt: `bin-${index}`,
        expect: { calls: [{ name: "count_stock", arguments: { bin: `bin-${index}` } }] },
      }));
      const files = {
        "model.mjs": MODEL_SOURCE,
        "callpact.config.mjs": CONFIG_SOURCE,
        "bare.mjs": BASELINE_SCRIPT,
        "all.json": JSON.stringify(scenarios),
      };
      for (const [name, text] of Object.entries(files)) writeFileSync(join(directory, name), text);
      const passed = (): number => {
        const { stdout } = runCli(["run", "all.json", "--concurrency", String(CONCURRENCY), "--json"], directory);
        return (JSON.parse(stdout) as { scenarios: { verdict: string }[] }).scenarios.filter(
          ({ verdict }) => verdict === "pass",
        ).length;
      };
      return {
        ours: { label: "run", run: passed },
        baseline: { label: "the model alone", run: () => Number(runNode(["bare.mjs"], directory).stdout) },
        target: 1 / 1.1,
        rounds: 1,
      };
    },
  },
];
