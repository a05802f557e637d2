import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { BenchCase, BenchSide, Comparison } from "./bench-case.ts";
import { repoRoot } from "./run-node.ts";

function createProject(): string {
  const directory = mkdtempSync(join(tmpdir(), "callpact-bench-"));
  mkdirSync(join(directory, "node_modules"));
  symlinkSync(repoRoot, join(directory, "node_modules/callpact"));
  for (const name of ["zod", "ajv", "ajv-formats"]) {
    symlinkSync(join(repoRoot, "node_modules", name), join(directory, "node_modules", name));
  }
  return directory;
}

async function measureDuration(createSide: BenchSide): Promise<number> {
  const start = performance.now();
  await createSide.run();
  return performance.now() - start;
}

const computeMedian = (times: number[]): number => times.sort((a, b) => a - b)[times.length >> 1] ?? Number.NaN;

async function runComparison(name: string, comparison: Comparison): Promise<string> {
  const { ours, baseline, target, agree = isDeepStrictEqual, rounds = 5 } = comparison;
  // This round also warms caches and the JIT.
  const answers = [await ours.run(), await baseline.run()] as const;
  if (!agree(...answers)) throw new Error(`${name}: the two sides disagree: ${JSON.stringify(answers).slice(0, 500)}`);
  const [ourTimes, baselineTimes]: [number[], number[]] = [[], []];
  for (let round = 0; round < rounds; round++) {
    ourTimes.push(await measureDuration(ours));
    baselineTimes.push(await measureDuration(baseline));
  }
  const [ourTime, baselineTime] = [computeMedian(ourTimes), computeMedian(baselineTimes)];
  const speed = baselineTime / ourTime;
  const verdict = target === undefined ? "" : `${target.toFixed(2)}× ${speed >= target ? "met" : "MISSED"}`;
  const cells = [
    name,
    `${ours.label}: ${ourTime.toFixed(1)} ms`,
    `${baseline.label}: ${baselineTime.toFixed(1)} ms`,
    `${speed.toFixed(2)}×`,
    verdict,
    comparison.note?.() ?? "",
  ];
  return `| ${cells.join(" | ")} |`;
}

const filters = process.argv.slice(2);
console.log(`Node ${process.version}, ${availableParallelism()} × ${cpus()[0]?.model}\n`);
console.log("| Work | callpact | Baseline | Speed | Target | Note |\n|---|---|---|---|---|---|");
for (const file of readdirSync(new URL("cases", import.meta.url)).sort()) {
  if (filters.length > 0 && !filters.some((filter) => file.startsWith(filter.split(":")[0] ?? ""))) continue;
  const { cases } = (await import(`./cases/${file}`)) as { cases: BenchCase[] };
  const nameFilters = filters.flatMap((filter) => filter.split(":").slice(1));
  for (const benchCase of cases) {
    if (nameFilters.length > 0 ? !nameFilters.some((word) => benchCase.name.includes(word)) : benchCase.heavy) continue;
    const directory = createProject();
    try {
      console.log(await runComparison(benchCase.name, await benchCase.setUp(directory)));
    } finally {
      rmSync(directory, { recursive: true, force: true });
    }
  }
}
