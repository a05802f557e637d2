import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { BenchCase, BenchSide } from "../bench-case.ts";
import { runCli, runNode } from "../run-node.ts";

const createConfigSource = (count: number): string => `import { defineToolContract } from "callpact";
import { z } from "zod";
export default { contracts: Array.from({ length: ${count} }, (_, n) => defineToolContract({
  name: "create_order_" + n,
  description: "Creates an order in shop " + n + ".",
  input: z.object({
    customer: z.string().min(1).describe("Who orders."),
    priority: z.enum(["low", "normal", "high"]).default("normal"),
    items: z.array(z.object({ sku: z.string(), quantity: z.number().int().min(1).max(10 + n) })).min(1),
    note: z.string().optional(),
  }),
})) };`;

/** Loads and converts the contracts, and writes as many files. It builds no fixture and checks nothing. */
const BASELINE_SCRIPT = `import { mkdirSync, writeFileSync } from "node:fs";
import { z } from "zod";
import config from "./callpact.config.mjs";
const [out] = process.argv.slice(2);
for (const directory of ["fixtures", "schemas", "docs"]) mkdirSync(out + "/" + directory, { recursive: true });
const write = (path, value) => writeFileSync(out + "/" + path, JSON.stringify(value, null, 2));
const tools = config.contracts.map(({ name, description, input }) => ({ name, description, inputSchema: z.toJSONSchema(input, { io: "input" }) }));
for (const tool of tools) {
  for (const kind of ["valid", "invalid", "cases"]) write("fixtures/" + tool.name + "." + kind + ".json", tool);
  write("schemas/" + tool.name + ".openai.json", tool);
  write("docs/" + tool.name + ".md", tool);
}
for (const path of ["docs/index.md", "tools.json", "manifest.json"]) write(path, tools);`;

let runCount = 0;

/** Each run writes into a new directory, and answers with the number of entries there. */
function createWritingSide(label: string, directory: string, write: (out: string) => void): BenchSide {
  return {
    label,
    run() {
      const out = `out-${++runCount}`;
      write(out);
      return readdirSync(join(directory, out), { recursive: true }).length;
    },
  };
}

function createGenerateSide(directory: string, count: number, config: string): BenchSide {
  writeFileSync(join(directory, config), createConfigSource(count));
  return createWritingSide(`generate, ${count} contracts`, directory, (out) =>
    runCli(["generate", "--config", config, "--out-dir", out], directory),
  );
}

export const cases: BenchCase[] = [
  {
    name: "generate, 500 contracts",
    setUp(directory) {
      writeFileSync(join(directory, "script.mjs"), BASELINE_SCRIPT);
      return {
        ours: createGenerateSide(directory, 500, "callpact.config.mjs"),
        baseline: createWritingSide("load, convert and write", directory, (out) =>
          runNode(["script.mjs", out], directory),
        ),
        target: 1 / 1.5,
      };
    },
  },
  {
    name: "generate, 5,000 contracts",
    setUp: (directory) => ({
      ours: createGenerateSide(directory, 5000, "large.config.mjs"),
      baseline: createGenerateSide(directory, 500, "small.config.mjs"),
      // Linear time is ten times as long.
      target: 1 / 10,
      agree: (ours, baseline) => Number(ours) - Number(baseline) === 4500 * 5,
      rounds: 3,
    }),
  },
];
