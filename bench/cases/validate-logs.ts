import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { BenchCase, BenchSide } from "../bench-case.ts";
import { type RunOptions, runCli, runNode } from "../run-node.ts";

const CONFIG_SOURCE = `import { defineConfig, defineToolContract } from "callpact";
import { z } from "zod";
const input = z.object({
  customer: z.string().min(1),
  priority: z.enum(["low", "normal", "high"]),
  items: z.array(z.object({ sku: z.string(), quantity: z.number().int().min(1) })),
  note: z.string().optional(),
});
export default defineConfig({ contracts: [defineToolContract({ name: "create_order", description: "Orders.", input })] });`;

/** What an engineer would write by hand for the same contract. It neither removes repeats nor explains failures. */
const BASELINE_SCRIPT = `import { createReadStream, readdirSync, readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import Ajv from "ajv";
const object = (properties, required) => ({ type: "object", properties, required, additionalProperties: false });
const item = object({ sku: { type: "string" }, quantity: { type: "integer", minimum: 1 } }, ["sku", "quantity"]);
const tools = { create_order: new Ajv({ allErrors: true }).compile(object({
  customer: { type: "string", minLength: 1 }, priority: { enum: ["low", "normal", "high"] },
  items: { type: "array", items: item }, note: { type: "string" },
}, ["customer", "priority", "items"])) };
const counts = [0, 0];
function check(text) {
  const record = JSON.parse(text);
  if (record.name) return counts[tools[record.name](record.arguments) ? 0 : 1]++;
  for (const { function: call } of record.response.choices[0].message.tool_calls) {
    counts[tools[call.name](JSON.parse(call.arguments)) ? 0 : 1]++;
  }
}
const [input] = process.argv.slice(2);
if (input === "files") for (const name of readdirSync(input)) check(readFileSync(input + "/" + name, "utf8"));
else for await (const line of createInterface({ input: createReadStream(input), crlfDelay: Infinity })) check(line);
console.log(JSON.stringify(counts));`;

/** One call in fifty is invalid. */
const createOrder = (n: number): object => ({
  customer: `customer-${n}`,
  priority: n % 50 === 49 ? "urgent" : "normal",
  items: Array.from({ length: 1 + (n % 3) }, (_, item) => ({
    sku: `SKU-${(n * 7 + item) % 9973}`,
    quantity: 1 + (n % 9),
  })),
  note: "Leave it with the concierge if nobody answers.",
});

const createPlainCall = (n: number): object => ({ name: "create_order", arguments: createOrder(n) });

function createExchange(n: number): object {
  const call = {
    id: `call_${String(n).padStart(24, "x")}`,
    type: "function",
    function: { name: "create_order", arguments: JSON.stringify(createOrder(n)) },
  };
  const messages = [
    {
      role: "system",
      content: "You take orders for a hardware shop. Confirm the items, then call the tool. ".repeat(4),
    },
    {
      role: "user",
      content: `This is customer ${n}. Please send my usual order, and leave it with the concierge.`,
    },
  ];
  const choices = [
    {
      index: 0,
      message: { role: "assistant", content: null, tool_calls: [call] },
      finish_reason: "tool_calls",
    },
  ];
  const usage = { prompt_tokens: 120, completion_tokens: 48, total_tokens: 168 };
  return {
    time: 1_700_000_000 + n,
    request: { model: "model", messages },
    response: { id: `chatcmpl-${n}`, object: "chat.completion", choices, usage },
  };
}

function writeProject(directory: string): void {
  writeFileSync(join(directory, "callpact.config.mjs"), CONFIG_SOURCE);
  writeFileSync(join(directory, "script.mjs"), BASELINE_SCRIPT);
}

function writeLog(path: string, megabytes: number, record: (n: number) => object): void {
  for (let n = 0, size = 0; size < megabytes * 1e6; n += 1000) {
    const text = Array.from({ length: 1000 }, (_, offset) => `${JSON.stringify(record(n + offset))}\n`).join("");
    appendFileSync(path, text);
    size += text.length;
  }
}

function createValidateSide(
  directory: string,
  args: string[],
  options: RunOptions = {},
): BenchSide & { note(): string } {
  let peak = 0;
  return {
    label: `validate ${args.join(" ")}`,
    note: () => `peak ${peak} MB`,
    run() {
      const { stdout, peakMegabytes = 0 } = runCli(["validate", ...args, "--json"], directory, {
        ...options,
        memory: true,
      });
      peak = Math.max(peak, peakMegabytes);
      if (options.discard) return undefined;
      const { summary } = JSON.parse(stdout) as { summary: Record<string, number> };
      return [summary.validResults, summary.invalidResults];
    },
  };
}

const createScriptSide = (directory: string, label: string, input: string, options?: RunOptions): BenchSide => ({
  label,
  run: () => JSON.parse(runNode(["script.mjs", input], directory, options).stdout),
});

function createLargeLogCase(shape: string, record: (n: number) => object, oneCore: boolean): BenchCase {
  return {
    name: `validate --summary, 300 MB of ${shape}, ${oneCore ? "one core" : "all cores"}`,
    setUp(directory) {
      writeProject(directory);
      writeLog(join(directory, "log.jsonl"), 300, record);
      const ours = createValidateSide(directory, ["log.jsonl", "--summary"], { oneCore });
      const baseline = createScriptSide(directory, "readline + Ajv", "log.jsonl", { oneCore });
      return { ours, baseline, target: oneCore ? 1.5 : 2, rounds: 3, note: () => ours.note() };
    },
  };
}

function createTenfoldCase(name: string, flags: string[]): BenchCase {
  const discard = !flags.includes("--summary");
  return {
    name,
    heavy: true,
    setUp(directory) {
      writeProject(directory);
      writeLog(join(directory, "small.jsonl"), 300, createExchange);
      writeLog(join(directory, "large.jsonl"), 3000, createExchange);
      const ours = createValidateSide(directory, ["large.jsonl", ...flags], { discard });
      const baseline = createValidateSide(directory, ["small.jsonl", ...flags], { discard });
      const tenTimes = (large: unknown, small: unknown): boolean =>
        Math.round(Number((large as number[])[0]) / Number((small as number[])[0])) === 10;
      const note = (): string => `linear is 0.10×; ${ours.note()} against ${baseline.note()}`;
      return { ours, baseline, target: 1 / 11, rounds: 1, note, ...(!discard && { agree: tenTimes }) };
    },
  };
}

const NODE_API_SCRIPT = `import { validateFiles } from "callpact/node";
const { summary } = await validateFiles({ inputs: process.argv.slice(2), summary: true });
console.log(JSON.stringify([summary.validResults, summary.invalidResults]));`;

function createNodeApiCase(megabytes: number): BenchCase {
  return {
    name: `validateFiles from callpact/node, ${megabytes} MB`,
    setUp(directory) {
      writeProject(directory);
      writeFileSync(join(directory, "script.mjs"), NODE_API_SCRIPT);
      writeLog(join(directory, "log.jsonl"), megabytes, createExchange);
      return {
        ours: createScriptSide(directory, "validateFiles", "log.jsonl"),
        baseline: createValidateSide(directory, ["log.jsonl", "--summary"]),
        rounds: 3,
      };
    },
  };
}

export const cases: BenchCase[] = [
  createLargeLogCase("requests and responses", createExchange, false),
  createLargeLogCase("requests and responses", createExchange, true),
  // Without a failure the report shows no value, so the log is read once.
  createLargeLogCase("valid requests and responses", (n) => createExchange(n * 50), false),
  createLargeLogCase("plain calls", createPlainCall, false),
  createLargeLogCase("plain calls", createPlainCall, true),
  {
    name: "validate, 10,000 small files",
    setUp(directory) {
      writeProject(directory);
      mkdirSync(join(directory, "files"));
      for (let n = 0; n < 10_000; n++)
        writeFileSync(join(directory, "files", `${n}.json`), JSON.stringify(createExchange(n), null, 2));
      return {
        ours: createValidateSide(directory, ["files", "--summary"]),
        baseline: createScriptSide(directory, "readFileSync + Ajv", "files"),
        target: 1 / 1.25,
      };
    },
  },
  createNodeApiCase(1),
  createNodeApiCase(100),
  createTenfoldCase("validate --summary, 3 GB", ["--summary"]),
  createTenfoldCase("validate --json, 3 GB", []),
];
