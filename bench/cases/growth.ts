import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { BenchCase, BenchSide } from "../bench-case.ts";
import { CAPTURE_GENERATORS, SEARCH_TOOL, TOOL_LIST_GENERATORS } from "../inputs.ts";
import { runCli } from "../run-node.ts";

const CALL_COUNT = 3000;
const TOOL_COUNT = 300;

/** Ten times the input may take ten times as long. `prepare` writes an input of some size, and gives the command. */
function createTenfoldCase(
  name: string,
  count: number,
  prepare: (directory: string, count: number) => string[],
): BenchCase {
  // A run that stopped early would look fast.
  const status = /^(validate|diff)/.test(name) ? 1 : 0;
  return {
    name: `tenfold: ${name}`,
    heavy: true,
    setUp(directory) {
      const createSide = (size: number): BenchSide => {
        const args = prepare(directory, size);
        return {
          label: size.toLocaleString("en"),
          run: () => runCli(args, directory, { discard: true }).status,
        };
      };
      return {
        ours: createSide(count * 10),
        baseline: createSide(count),
        target: 1 / 10,
        rounds: 1,
        agree: (large, small) => large === status && small === status,
      };
    },
  };
}

const CAPTURE_COMMANDS = [
  ["validate", "--json"],
  ["normalize", "--out", "fixture.json"],
  ["redact", "--out", "redacted"],
];

const captureCases = Object.entries(CAPTURE_GENERATORS).flatMap(([shape, createInput]) =>
  CAPTURE_COMMANDS.map((command) =>
    createTenfoldCase(`${command[0]}, ${shape}`, CALL_COUNT, (directory, count) => {
      const config = { redaction: { paths: ["arguments.email"] } };
      writeFileSync(join(directory, "callpact.config.mjs"), `export default ${JSON.stringify(config)};`);
      writeFileSync(join(directory, `capture-${count}`), createInput(count));
      writeFileSync(join(directory, "tools.json"), JSON.stringify([SEARCH_TOOL]));
      return [...command, `capture-${count}`, "--tools", "tools.json"];
    }),
  ),
);

const toolListCases = Object.entries(TOOL_LIST_GENERATORS).flatMap(([shape, createInput]) =>
  ["check", "generate", "diff"].map((command) =>
    createTenfoldCase(`${command}, ${shape}`, TOOL_COUNT, (directory, count) => {
      for (const edition of ["old", "new"])
        writeFileSync(join(directory, `${edition}-${count}`), JSON.stringify(createInput(count, edition)));
      const commandFlags = {
        check: ["--target", "all"],
        generate: ["--out-dir", `out-${count}`],
        diff: ["--against", `old-${count}`],
      }[command];
      return [command, "--tools", `new-${count}`, ...(commandFlags ?? [])];
    }),
  ),
);

export const cases: BenchCase[] = [...captureCases, ...toolListCases];
