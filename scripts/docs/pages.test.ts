import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { createProject, runProgram } from "../../test-support/project.ts";
import { listWorkspacePackages, repoRoot } from "../workspace.ts";
import { readPages } from "./pages.ts";

const pages = readPages();

it("every TypeScript block compiles by itself", async () => {
  const blocks = pages.flatMap(({ name, blocks }) =>
    blocks.filter(({ language }) => language === "ts").map(({ code, line }) => [`blocks/${name}.${line}.ts`, code]),
  );
  expect(blocks.length).toBeGreaterThan(20);
  const links = Object.fromEntries(
    listWorkspacePackages().flatMap(({ directory, manifest }: any) =>
      Object.keys({ ...manifest.dependencies, ...manifest.devDependencies }).map((name) => [
        name,
        `packages/${directory}`,
      ]),
    ),
  );
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: "nodenext",
    target: "esnext",
    skipLibCheck: true,
    types: ["node"],
  };
  const { root } = createProject(
    {
      ...Object.fromEntries(blocks),
      "package.json": { type: "module" },
      "tsconfig.json": { compilerOptions },
    },
    { ...links, "@ai-sdk/openai": "e2e", "@types/node": "." },
  );
  const { stdout, code } = await runProgram(
    process.execPath,
    [join(repoRoot, "node_modules/typescript/bin/tsc")],
    root,
  );
  expect([stdout, code]).toEqual(["", 0]);
});

it("every link leads to a file, and to a heading in it", () => {
  const listAnchors = (path: string) =>
    [...(pages.find(({ name }) => join(repoRoot, name) === path)?.text.matchAll(/^#+ (.*)/gm) ?? [])].map(
      ([, heading]) =>
        heading!
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
    );
  const broken = pages.flatMap(({ name, text }) =>
    [...text.replace(/```.*?```|`[^`\n]*`/gs, "").matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)]
      .filter(([, file, anchor]) => {
        const path = join(repoRoot, ...(file ? [dirname(name), file] : [name]));
        return !existsSync(path) || (anchor !== undefined && !listAnchors(path).includes(anchor));
      })
      .map(([link]) => `${name}: ${link}`),
  );
  expect(broken).toEqual([]);
});

it("the README lists every page, and every package's README has an example", () => {
  const [readme] = pages;
  expect(
    readdirSync(join(repoRoot, "docs")).filter(
      (page) => page.endsWith(".md") && !readme!.text.includes(`(docs/${page})`),
    ),
  ).toEqual([]);
  const packagesWithoutExample = listWorkspacePackages().filter(
    ({ directory }) => !pages.find(({ name }) => name === `packages/${directory}/README.md`)?.blocks.length,
  );
  expect(packagesWithoutExample.map(({ directory }) => directory)).toEqual([]);
});

it("a package's README links to no file outside its tarball", () => {
  const readmes = pages.filter(({ name }) => name.startsWith("packages/"));
  expect(readmes).toHaveLength(listWorkspacePackages().length);
  expect(readmes.filter(({ text }) => /\]\((?!https?:|#)/.test(text)).map(({ name }) => name)).toEqual([]);
});
