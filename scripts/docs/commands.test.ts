import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { cliPath, createProject, runProgram } from "../../test-support/project.ts";
import { repoRoot } from "../workspace.ts";
import { readPages } from "./pages.ts";

const pages = readPages();
const SHELL_PRELUDE = `exec 2>&1; callpact() { "${process.execPath}" "${cliPath}" "$@"; }; npx() { "$@"; };`;
const env = { GIT_AUTHOR_NAME: "test", GIT_COMMITTER_NAME: "test", EMAIL: "test@example.com" };
const runShell = (command: string, root: string) =>
  runProgram("bash", ["-c", `${SHELL_PRELUDE} ${command}`], root, { env });

/** A `console` block is a transcript. A line of `…` stands for any lines, and a `ts` or `json` block after a file's name is that file. */
it.each(pages.filter(({ text }) => text.includes("<!-- transcripts run in ")))(
  "$name shows real output",
  async ({ text, blocks }) => {
    const project = createProject({ "package.json": {}, ".gitignore": "node_modules" });
    const example = /transcripts run in (examples\/[\w-]+)/.exec(text)?.[1];
    if (example) cpSync(join(repoRoot, example), project.root, { recursive: true });
    const lines = text.split("\n");
    for (const { language, code, line } of blocks) {
      const file = /`([\w./-]+\.\w+)`:$/.exec(lines[line - 3] ?? "")?.[1];
      if (file) project.write({ [file]: code });
      for (const step of language === "console" ? code.split(/^\$ /m).slice(1) : []) {
        const [command, ...shown] = step.trimEnd().split("\n");
        const pattern = shown
          .map((outputLine) => (outputLine === "…" ? "(?:.*\\n)*?" : `${(RegExp as any).escape(outputLine)}\\n`))
          .join("");
        expect((await runShell(command!, project.root)).stdout).toMatch(new RegExp(`^${pattern}$`));
      }
    }
  },
);

/** They name files of the reader's own, so each must only get past its flags and end without a bug. */
it("every offline command in the docs runs", async () => {
  const commands = pages
    .flatMap(({ blocks }) => blocks.filter(({ language }) => ["sh", "yaml"].includes(language)))
    .flatMap(({ code }) => [...code.replaceAll("\\\n", "").matchAll(/(?:^|\| |run: )(?:npx )?(callpact [^|>#\n]*)/gm)])
    .map(([, command]) => command!.replace(/\$\{\{.*?\}\}|\$\(.*?\)|\$\w+/g, "x").trim())
    .filter((command) => !/--(provider|mcp|judge-model|base-url)\b/.test(command));
  expect(commands.length).toBeGreaterThan(30);
  const project = createProject({ "package.json": {} });
  await project.run(["init"]);
  const refused = [];
  for (const command of new Set(commands)) {
    const { stdout, code } = await runShell(command, project.root);
    if (code > 2 || /cli\.(usage|internal-error)/.test(stdout)) refused.push(`${command}\n${stdout}`);
  }
  expect(refused).toEqual([]);
}, 300_000);
