import { existsSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { listFiles, listWorkspacePackages, repoRoot } from "../workspace.ts";

export interface CodeBlock {
  language: string;
  code: string;
  line: number;
}

export interface Page {
  /** From the repository's root. */
  name: string;
  text: string;
  blocks: CodeBlock[];
}

function readPage(path: string): Page {
  const text = readFileSync(path, "utf8");
  const blocks = [...text.matchAll(/^```(\w*)\n(.*?)^```$/gms)].map(({ 1: language = "", 2: code = "", index }) => ({
    language,
    code,
    line: text.slice(0, index).split("\n").length,
  }));
  return { name: relative(repoRoot, path), text, blocks };
}

/** The manual, and every README. */
export function readPages(): Page[] {
  const directories = ["", "bench", "examples", "apps/playground"].map((directory) => join(repoRoot, directory));
  const readmes = [...directories, ...listWorkspacePackages().map(({ path }) => path)].map((directory) =>
    join(directory, "README.md"),
  );
  return [...readmes.filter(existsSync), ...listFiles(join(repoRoot, "docs"), /\.md$/)].map(readPage);
}
