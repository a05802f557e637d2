// These pages are generated. `npm test -- --update` writes them again.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { type FlagTable, listFlags } from "../../packages/cli/src/command.ts";
import { COMMANDS } from "../../packages/cli/src/command-list.ts";
import { CONTRACT_FLAGS, GLOBAL_FLAGS } from "../../packages/cli/src/shared-flags.ts";
import { configKeys } from "../../packages/project/src/config/config-keys.ts";
import { listFiles, listWorkspacePackages, repoRoot } from "../workspace.ts";

const GENERATED_NOTICE = "<!-- Generated from the source by scripts/docs/reference.test.ts. -->";
const formatTable = (columns: string[], rows: string[][]) =>
  [columns, columns.map(() => "---"), ...rows]
    .map((row) => `| ${row.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");

it("docs/findings.md lists each finding id, declared once", async () => {
  const files = listWorkspacePackages()
    .flatMap(({ path }) => listFiles(join(path, "src"), /(?<!\.test)\.ts$/))
    .filter((file) => readFileSync(file, "utf8").includes("= defineFindings("));
  const modules = await Promise.all(files.map((file) => import(file)));
  const kinds = modules
    .flatMap((module) => Object.values<any>(module).flatMap((catalog) => Object.entries<any>(catalog.kinds ?? {})))
    .sort(([left], [right]) => (left < right ? -1 : 1));
  const ids = kinds.map(([id]) => id);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);

  const families = [...Map.groupBy(kinds, ([id]) => id.split(".")[0])].map(([family, members]) => {
    const rows = members.map(([id, kind]) => [
      `\`${id}\``,
      kind.preventsRun ? "stops the run" : kind.severity,
      `${kind.title}. ${kind.explanation}`,
    ]);
    return `## ${family}\n\n${formatTable(["Id", "Severity", "Meaning"], rows)}`;
  });
  await expect(`# Finding ids

${GENERATED_NOTICE}

A finding is \`{id, severity, title, message}\`, with \`suggestion\`, \`contractName\`, \`target\`, \`path\`, \`file\` and \`line\`
where they apply. An error exits 1, and one that stops the run exits 2. \`--strict\` makes warnings errors.
\`--ignore <id>\` drops a finding, unless it means that the command left its work undone.

An invalid call has [issue codes](contracts.md#issue-codes) instead, and a schema change has a [rule id](diff-rules.md).

${families.join("\n\n")}
`).toMatchFileSnapshot("../../docs/findings.md");
});

it("docs/cli.md lists each command and flag", async () => {
  const formatFlagTable = (flags: FlagTable) =>
    formatTable(
      ["Flag", "Effect"],
      listFlags(flags).map(({ help: [usage, description] }) => [`\`${usage}\``, description.replaceAll("<", "&lt;")]),
    );
  const commands = COMMANDS.map(({ name, summary, inputs, flags, examples }) => {
    const specificFlags = Object.entries(flags).filter(([usage]) => !(usage in CONTRACT_FLAGS));
    return [
      `## ${name}`,
      `${summary}.${inputs ? ` Inputs: \`${inputs}\`.` : ""}${specificFlags.length < Object.keys(flags).length ? " It takes the [tool flags](#tool-flags)." : ""}`,
      ...(specificFlags.length > 0 ? [formatFlagTable(Object.fromEntries(specificFlags))] : []),
      ["```sh", ...examples, "```"].join("\n"),
    ].join("\n\n");
  });
  await expect(`# Command line

${GENERATED_NOTICE}

\`callpact help <command>\` prints the same. A flag that a command lacks is an error.

| Exit code | Meaning |
| --- | --- |
| 0 | Fine. There may be warnings. |
| 1 | Violations |
| 2 | It could not run: usage, the config, a missing baseline, an unreachable provider |
| 3 | A bug in callpact. \`CALLPACT_DEBUG=1\` shows the stack trace. |
| 4 | Nothing failed, but something is inconclusive |

## Flags of every command

${formatFlagTable(GLOBAL_FLAGS)}

## Tool flags

With \`--tools\` or \`--mcp\`, no config is needed.

${formatFlagTable(CONTRACT_FLAGS)}

${commands.join("\n\n")}
`).toMatchFileSnapshot("../../docs/cli.md");
});

it("docs/config.md has a row for each key", () => {
  const page = readFileSync(join(repoRoot, "docs/config.md"), "utf8");
  expect(Object.keys(configKeys).filter((key) => !page.includes(`| \`${key}`))).toEqual([]);
});
