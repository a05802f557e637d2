import { expect, it } from "vitest";
import { repoRoot, runProgram } from "../../../../test-support/project.ts";

it.skipIf(process.platform !== "linux")("closes its temporary file when it is garbage-collected", async () => {
  const script = `
    import { readdirSync } from "node:fs";
    import { setTimeout } from "node:timers/promises";
    import { ByteSpool } from ${JSON.stringify(new URL("./byte-spool.ts", import.meta.url))};
    const countDescriptors = () => readdirSync("/proc/self/fd").length;
    const initialCount = countDescriptors();
    (() => new ByteSpool("").push(Buffer.alloc(9 * 2 ** 20)))();
    const openCount = countDescriptors() - initialCount;
    for (let attempt = 0; attempt < 100 && countDescriptors() > initialCount; attempt++) await setTimeout(10, gc());
    console.log(JSON.stringify([openCount, countDescriptors() - initialCount]));`;
  const args = ["--expose-gc", "--conditions=@callpact/source", "--input-type=module", "-e", script];
  expect((await runProgram(process.execPath, args, repoRoot)).json).toEqual([1, 0]);
});
