import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ToolDefinition } from "@callpact/core";
import { diffTools } from "@callpact/diff";
import { contractFromDefinition } from "@callpact/json-schema";
import type { JsonObject } from "@callpact/utils";
import jsonSchemaDiff from "json-schema-diff";
import type { BenchCase, BenchSide } from "../bench-case.ts";
import { runCli } from "../run-node.ts";

const createObjectSchema = (properties: JsonObject, required: string[]): JsonObject => ({
  type: "object",
  properties,
  required,
  additionalProperties: false,
});

/** One tool in twenty is edited. Three edits in four break it. */
function createTool(n: number, edited: boolean): ToolDefinition {
  const edit = edited && n % 20 === 0 ? (n / 20) % 4 : undefined;
  const line = createObjectSchema(
    { sku: { type: "string" }, quantity: { type: "integer", maximum: edit === 0 ? 50 : 100 } },
    ["sku"],
  );
  const properties = {
    [`account_${n}`]: { type: "string", description: "Whose it is." },
    [edit === 1 ? "preview" : "dryRun"]: { type: "boolean" },
    lines: { type: "array", items: line },
    note: { type: edit === 2 ? "string" : ["string", "null"] },
    ...(edit === 3 && { reference: { type: "string" } }),
  };
  return {
    name: `tool_${n}`,
    description: `Does job ${n}.`,
    inputSchema: createObjectSchema(properties, [`account_${n}`]),
  };
}

const createTools = (count: number, edited: boolean): ToolDefinition[] =>
  Array.from({ length: count }, (_, n) => createTool(n, edited));
const countBreakingEdits = (count: number): number => Math.ceil(count / 20) - Math.floor(count / 80);

function createDiffSide(directory: string, count: number): BenchSide {
  writeFileSync(join(directory, `old-${count}.json`), JSON.stringify(createTools(count, false)));
  writeFileSync(join(directory, `new-${count}.json`), JSON.stringify(createTools(count, true)));
  const args = ["diff", "--against", `old-${count}.json`, "--tools", `new-${count}.json`, "--json"];
  return {
    label: `callpact diff, ${count} tools`,
    run: () => runCli(args, directory).stdout.match(/"witness"/g)?.length,
  };
}

export const cases: BenchCase[] = [
  {
    name: "diff, 500 tools with 5% changed",
    setUp: (directory) => ({
      ours: createDiffSide(directory, 500),
      baseline: {
        label: "callpact check",
        run: () => JSON.parse(runCli(["check", "--tools", "new-500.json", "--json"], directory).stdout).success,
      },
      agree: (witnesses, passed) => witnesses === countBreakingEdits(500) && passed === true,
      target: 1 / 1.5,
    }),
  },
  {
    name: "diff, 5,000 tools, for linear growth",
    setUp: (directory) => ({
      ours: createDiffSide(directory, 5000),
      baseline: createDiffSide(directory, 500),
      agree: (many, few) => many === countBreakingEdits(5000) && few === countBreakingEdits(500),
      target: 1 / 10,
      rounds: 3,
    }),
  },
  {
    name: "diffTools, 500 tools with 5% changed",
    setUp() {
      const [before, after] = [createTools(500, false), createTools(500, true)];
      const ours = (): string[] =>
        diffTools(before, after, { contractFromDefinition })
          .filter(({ level }) => level === "breaking")
          .map((change) => change.tool)
          .sort();
      const baseline = async (): Promise<string[]> => {
        const broken: string[] = [];
        for (const [index, { name, inputSchema }] of before.entries()) {
          const [source, destination] = [inputSchema, after[index]?.inputSchema] as [JsonObject, JsonObject];
          // It is spared the tools that did not change, as anyone would.
          if (JSON.stringify(source) === JSON.stringify(destination)) continue;
          const { removalsFound } = await jsonSchemaDiff.diffSchemas({
            sourceSchema: source,
            destinationSchema: destination,
          });
          if (removalsFound) broken.push(name);
        }
        return broken.sort();
      };
      return {
        ours: { label: "diffTools, with witnesses", run: ours },
        baseline: { label: "json-schema-diff, without", run: baseline },
        rounds: 3,
      };
    },
  },
];
