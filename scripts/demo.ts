import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { styleText } from "node:util";
import { repoRoot } from "./workspace.ts";

const STEPS = [
  { question: "Will each provider accept these tools?", example: "basic", args: ["check"], exitCode: 0 },
  {
    question: "Did the calls in this scripted log honour them? Three did not.",
    example: "basic",
    args: ["validate", "logs"],
    exitCode: 1,
  },
  {
    question:
      "Does the next model still call them as we expect? Both models are scripted, and the upgrade picks the wrong tool.",
    example: "model-upgrade",
    args: ["run"],
    exitCode: 1,
  },
];

for (const { question, example, args, exitCode } of STEPS) {
  console.log(`\n${styleText("bold", question)}\nexamples/${example} $ callpact ${args.join(" ")}\n`);
  const cwd = join(repoRoot, "examples", example);
  const { status } = spawnSync(process.execPath, [join(repoRoot, "dist/bin.js"), ...args], {
    cwd,
    stdio: "inherit",
  });
  if (status !== exitCode) throw new Error(`That step exited ${status}, where ${exitCode} was expected.`);
}

console.log("\nThe demo ended as expected: each failure above was planted, and caught.");
