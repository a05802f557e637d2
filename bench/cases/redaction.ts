import { appendFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { BenchCase } from "../bench-case.ts";
import { runCli, runNode } from "../run-node.ts";

const createConfigSource = (paths: string[]): string => `import { defineConfig, defineToolContract } from "callpact";
import { z } from "zod";
const input = z.object({ to: z.email(), subject: z.string(), attempts: z.number().int() });
export default defineConfig({
  contracts: [defineToolContract({ name: "send_email", description: "Sends.", input })],
  redaction: { paths: ${JSON.stringify(paths)} },
});`;

/** The least that any rewriting of a log must do. It redacts nothing. */
const BASELINE_SCRIPT = `import { createReadStream, createWriteStream } from "node:fs";
import { once } from "node:events";
import { createInterface } from "node:readline";
const out = createWriteStream("copy.jsonl");
let records = 0;
for await (const line of createInterface({ input: createReadStream("log.jsonl"), crlfDelay: Infinity })) {
  records++;
  if (!out.write(JSON.stringify(JSON.parse(line)) + "\\n")) await once(out, "drain");
}
out.end();
console.log(records);`;

/** Counted in another process, since a child's peak memory starts from its parent's. */
const COUNT_PLACEHOLDERS_SCRIPT = `String(fs.readFileSync(process.argv[1], "latin1").split("@example.com").length - 1)`;

const createAddress = (n: number): string =>
  `${Math.imul(n + 1, 0x9e3779b1)
    .toString(36)
    .replace("-", "x")}.customer@shop.test`;
const createEmailArguments = (n: number): object => ({
  to: createAddress(n),
  subject: `Your order ${n} has shipped`,
  attempts: n % 3,
});
const createPlainCall = (n: number): object => ({ name: "send_email", arguments: createEmailArguments(n) });

function createExchange(n: number): object {
  const call = {
    id: `call_${n}`,
    type: "function",
    function: { name: "send_email", arguments: JSON.stringify(createEmailArguments(n)) },
  };
  const messages = [
    {
      role: "system",
      content: "You write to the customers of a hardware shop. Be brief, then call the tool. ".repeat(4),
    },
    { role: "user", content: `Tell ${createAddress(n)} that order ${n} is on its way.` },
  ];
  const choices = [
    {
      index: 0,
      message: { role: "assistant", content: null, tool_calls: [call] },
      finish_reason: "tool_calls",
    },
  ];
  return {
    request: { model: "model", messages },
    response: { id: `chatcmpl-${n}`, object: "chat.completion", choices },
  };
}

interface RewriteCaseOptions {
  name: string;
  args: string[];
  record: (n: number) => object;
  count: number;
  paths: string[];
  /** What the command should write, and how many placeholders that should hold. */
  output: string;
  placeholderCount: number;
}

function createRewriteCase({
  name,
  args,
  record,
  count,
  paths,
  output,
  placeholderCount,
}: RewriteCaseOptions): BenchCase {
  return {
    name,
    setUp(directory) {
      writeFileSync(join(directory, "callpact.config.mjs"), createConfigSource(paths));
      writeFileSync(join(directory, "script.mjs"), BASELINE_SCRIPT);
      for (let n = 0; n < count; n += 1000) {
        const lines = Array.from({ length: 1000 }, (_, offset) => `${JSON.stringify(record(n + offset))}\n`);
        appendFileSync(join(directory, "log.jsonl"), lines.join(""));
      }
      let peak = 0;
      const run = (): void => {
        rmSync(join(directory, output), { force: true });
        peak = Math.max(
          peak,
          runCli([...args, "log.jsonl", "--out", output], directory, { memory: true }).peakMegabytes ?? 0,
        );
      };
      const agree = (_: unknown, records: unknown): boolean =>
        records === count &&
        Number(runNode(["-p", COUNT_PLACEHOLDERS_SCRIPT, output], directory).stdout) === placeholderCount;
      return {
        ours: { label: args.join(" "), run },
        baseline: {
          label: "parse + stringify",
          run: () => Number(runNode(["script.mjs"], directory).stdout),
        },
        agree,
        ...(args[0] === "redact" && { target: 1 / 1.5 }),
        rounds: 3,
        note: () => `peak ${peak} MB`,
      };
    },
  };
}

const MILLION = 1_000_000;
const redactOptions = { args: ["redact"], output: "out.jsonl", paths: ["arguments.to"] };
const normalizeOptions = { args: ["normalize"], output: "out.json", paths: ["arguments.to"] };

export const cases: BenchCase[] = [
  {
    ...redactOptions,
    name: "redact, 200,000 exchanges, nothing to remove",
    record: createExchange,
    count: 200_000,
    paths: [],
    placeholderCount: 0,
  },
  {
    ...redactOptions,
    name: "redact, 200,000 exchanges, a new secret in each",
    record: createExchange,
    count: 200_000,
    placeholderCount: 400_000,
  },
  {
    ...redactOptions,
    name: "redact, a million calls, a new secret in each",
    record: createPlainCall,
    count: MILLION,
    placeholderCount: MILLION,
  },
  {
    ...normalizeOptions,
    name: "normalize, a million calls, a new secret in each",
    record: createPlainCall,
    count: MILLION,
    placeholderCount: MILLION,
  },
  {
    ...normalizeOptions,
    name: "normalize --sample 3, 200,000 exchanges",
    args: ["normalize", "--sample", "3"],
    record: createExchange,
    count: 200_000,
    placeholderCount: 3,
  },
].map(createRewriteCase);
