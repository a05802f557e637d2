import { join } from "node:path";
import { expect, it } from "vitest";
import { runProgram } from "../test-support/project.ts";
import { repoRoot } from "./workspace.ts";

it("the type tests (*.test-d.ts) hold", async () => {
  const tsc = join(repoRoot, "node_modules/typescript/bin/tsc");
  const { stdout, code } = await runProgram(process.execPath, [tsc, "--project", "tsconfig.type-tests.json"], repoRoot);
  expect([stdout, code]).toEqual(["", 0]);
});
