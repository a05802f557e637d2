import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { BenchCase, BenchSide } from "../bench-case.ts";
import { runCli, runNode } from "../run-node.ts";

const createZodConfig = (count: number): string => `import { defineConfig, defineToolContract } from "callpact";
import { z } from "zod";
const book = (n) => defineToolContract({
  name: "book_room_" + n,
  description: "Books a room in hotel " + n + ".",
  input: z.object({
    guest: z.object({ name: z.string().min(1), email: z.email() }),
    nights: z.int().min(1).max(14 + n),
    extras: z.array(z.enum(["breakfast", "parking"])),
    request: z.string().nullable(),
  }),
});
export default defineConfig({ contracts: Array.from({ length: ${count} }, (_, n) => book(n)) });`;

/** What a team writes by hand: it converts and prints, and meets no provider's limits. */
const BASELINE_SCRIPT = `import { z } from "zod";
import config from "./callpact.config.mjs";
console.log(JSON.stringify(config.contracts.map(({ name, description, input }) =>
  ({ type: "function", name, description, parameters: z.toJSONSchema(input, { io: "input" }), strict: true })), null, 2));`;

function createToolList(count: number): string {
  const createTool = (n: number): object => ({
    name: `find_${n}`,
    description: "Finds rows.",
    inputSchema: {
      type: "object",
      properties: { query: { type: "string" }, [`limit_${n}`]: { type: "integer", exclusiveMinimum: 0 } },
      required: ["query"],
    },
  });
  return JSON.stringify({ tools: Array.from({ length: count }, (_, n) => createTool(n)) });
}

const parseToolNames = (json: string): string[] => (JSON.parse(json) as { name: string }[]).map(({ name }) => name);

function createCheckSide(directory: string, count: number): BenchSide {
  writeFileSync(join(directory, `${count}.json`), createToolList(count));
  const args = ["check", "--tools", `${count}.json`, "--target", "all", "--null-as-absent", "--json"];
  return {
    label: `${count} tools, every target`,
    run: () => (JSON.parse(runCli(args, directory).stdout) as { check: { tools: unknown[] } }).check.tools.length,
  };
}

function createExportCase(count: number): BenchCase {
  return {
    name: `export, ${count} contracts`,
    setUp(directory) {
      writeFileSync(join(directory, "callpact.config.mjs"), createZodConfig(count));
      writeFileSync(join(directory, "convert.mjs"), BASELINE_SCRIPT);
      return {
        ours: {
          label: "export --target openai-strict",
          run: () => parseToolNames(runCli(["export", "--target", "openai-strict"], directory).stdout),
        },
        baseline: {
          label: "load and z.toJSONSchema",
          run: () => parseToolNames(runNode(["convert.mjs"], directory).stdout),
        },
        rounds: 3,
      };
    },
  };
}

export const cases: BenchCase[] = [
  {
    name: "check, three contracts, warm",
    setUp(directory) {
      writeFileSync(join(directory, "callpact.config.ts"), createZodConfig(3));
      writeFileSync(join(directory, "zod.mjs"), 'import "zod";');
      return {
        ours: { label: "check", run: () => runCli(["check"], directory).stdout },
        baseline: { label: "node importing zod", run: () => runNode(["zod.mjs"], directory).stdout },
        target: 1 / 1.3,
        agree: (ours) => String(ours).includes("check passed: 3 tools"),
        rounds: 15,
      };
    },
  },
  {
    name: "check, 5,000 tools",
    setUp: (directory) => ({
      ours: createCheckSide(directory, 5000),
      baseline: createCheckSide(directory, 500),
      // Linear time is ten times as long.
      target: 1 / 10,
      agree: (ours, baseline) => ours === 5000 && baseline === 500,
      rounds: 3,
    }),
  },
  createExportCase(500),
  createExportCase(5000),
];
