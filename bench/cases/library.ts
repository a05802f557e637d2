import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { BenchCase } from "../bench-case.ts";
import { repoRoot, runCli, runNode } from "../run-node.ts";

const CALL_COUNT = 1000;

/** Each side runs in a process of its own, on the built bundle, so that neither warms the other. */
function createScriptSource(side: "ours" | "baseline", valid: boolean, passes: number): string {
  return `
    import { defineToolContract, validateToolCall } from ${JSON.stringify(pathToFileURL(join(repoRoot, "dist/index.js")))};
    import { z } from "zod";
    const input = z.object({
      orderId: z.string().min(4),
      reason: z.enum(["damaged", "late", "other"]),
      note: z.string().max(200).optional(),
      dryRun: z.boolean().default(false),
      lines: z.array(z.object({ sku: z.string(), quantity: z.number().int().positive() })),
    });
    const contract = defineToolContract({ name: "refund", description: "", input });
    const calls = Array.from({ length: ${CALL_COUNT} }, (_, n) => JSON.parse(JSON.stringify({
      name: "refund",
      arguments: {
        orderId: ${valid} || n % 3 !== 0 ? "ord_" + n : n,
        reason: ${valid} || n % 3 !== 1 ? "late" : "lost",
        note: n % 2 ? "Left in the rain." : undefined,
        lines: [0, 1, 2].slice(n % 3).map((line) => ({ sku: "k" + line, quantity: ${valid} || n % 3 !== 2 ? 1 + line : 0 })),
      },
    })));
    const countIssues = ${
      side === "ours"
        ? "(call) => { const result = validateToolCall(contract, call); return result.ok ? 0 : result.issues.length; }"
        : "(call) => { const result = input.safeParse(call.arguments); return result.success ? 0 : result.error.issues.length; }"
    };
    let issues = 0;
    for (let pass = 0; pass < ${passes}; pass++) for (const call of calls) issues += countIssues(call);
    console.log(issues);`;
}

function createValidationCase(valid: boolean, passes: number, target: number): BenchCase {
  return {
    name: `validateToolCall, ${(CALL_COUNT * passes).toLocaleString("en")} ${valid ? "valid" : "invalid"} calls`,
    setUp(directory) {
      const createSide = (which: "ours" | "baseline"): (() => string) => {
        writeFileSync(join(directory, `${which}.mjs`), createScriptSource(which, valid, passes));
        return () => runNode([`${which}.mjs`], directory).stdout;
      };
      return {
        ours: { label: "validateToolCall", run: createSide("ours") },
        baseline: { label: "Zod's safeParse", run: createSide("baseline") },
        target,
      };
    },
  };
}

export const cases: BenchCase[] = [
  createValidationCase(true, 5000, 1.5),
  createValidationCase(false, 500, 1),
  {
    name: "--help",
    setUp: (directory) => ({
      ours: {
        label: "callpact --help",
        run: () => runCli(["--help"], directory).stdout.includes("validate"),
      },
      baseline: { label: "node -e 0", run: () => runNode(["-e", "0"], directory).stdout === "" },
      target: 1 / 1.6,
      rounds: 21,
    }),
  },
];
