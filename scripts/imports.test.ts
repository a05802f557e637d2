import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, relative, resolve } from "node:path";
import { describe, expect, it } from "vitest";
import { listFiles, listWorkspacePackages, readManifest, repoRoot } from "./workspace.ts";

const packages = listWorkspacePackages();
const getShortName = (directory: string) => directory.replace("providers/", "");
const providerNames = packages
  .filter(({ directory }) => directory.startsWith("providers/"))
  .map(({ directory }) => getShortName(directory));

const BASE_PACKAGES = ["utils", "schema", "core"];
const ALLOWED_IMPORTS: Record<string, string[]> = {
  utils: [],
  schema: ["utils"],
  export: ["utils", "schema"],
  core: ["utils", "schema", "export"],
  ...Object.fromEntries(providerNames.map((name) => [name, BASE_PACKAGES])),
  fingerprint: BASE_PACKAGES,
  "json-schema": BASE_PACKAGES,
  samples: BASE_PACKAGES,
  traces: BASE_PACKAGES,
  report: BASE_PACKAGES,
  redact: [...BASE_PACKAGES, "samples"],
  diff: [...BASE_PACKAGES, "samples", "fingerprint"],
  artifacts: [...BASE_PACKAGES, "samples", "export", "fingerprint", "redact"],
  scenarios: [...BASE_PACKAGES, "export", "redact"],
  runtime: [...BASE_PACKAGES, "export", "redact"],
  project: [...BASE_PACKAGES, "traces", "json-schema", "redact"],
  operations: packages
    .map(({ directory }) => directory)
    .filter((name) => !/^(providers\/|(operations|cli|vitest|callpact)$)/.test(name)),
  cli: [...BASE_PACKAGES, "operations", "report"],
  vitest: [...BASE_PACKAGES, "operations", "report"],
  callpact: packages.map(({ directory }) => getShortName(directory)),
};

/** A report and the config have fields whose types belong to other packages. */
const ALLOWED_TYPE_IMPORTS: Record<string, string[]> = {
  report: ["diff", "scenarios"],
  project: ["diff", "scenarios"],
};

const IMPORT_PATTERN =
  /^(?:import|export)\b( type\b)?[\w\s{},*$]*?\bfrom "([^"]+)"|^import "([^"]+)"|\bimport\(\s*"([^"]+)"/gm;
const FILE_WRITE_PATTERN =
  /\b(?:(?:write|append|copy)File(?:Sync)?|createWriteStream|(?:rename|unlink|rm|mkdir|write)Sync)\(/;

function readSources(packagePath: string) {
  return listFiles(join(packagePath, "src"), /(?<!\.test(?:-d)?)\.ts$/)
    .filter((file) => !file.includes("__fixtures__"))
    .map((file) => {
      const text = readFileSync(file, "utf8");
      const imports = [...text.matchAll(IMPORT_PATTERN)].map(([, type, ...groups]) => ({
        file,
        specifier: groups.join(""),
        isTypeOnly: type !== undefined,
      }));
      return { file, text, imports };
    });
}

const readImports = (packagePath: string) => readSources(packagePath).flatMap(({ imports }) => imports);

/** Each set of files that import one another, directly or not. Type imports count. */
function findCycles(packagePath: string) {
  const edges = Map.groupBy(
    readImports(packagePath).filter(({ specifier }) => specifier.startsWith(".")),
    ({ file }) => file,
  );
  const listReachable = (start: string) => {
    const reached = new Set([start]);
    for (const file of reached)
      for (const { specifier } of edges.get(file) ?? []) reached.add(resolve(dirname(file), specifier));
    return reached;
  };
  const reachable = new Map([...edges.keys()].map((file) => [file, listReachable(file)]));
  const components = [...reachable].map(([file, reached]) =>
    [...reached]
      .filter((other) => reachable.get(other)?.has(file))
      .map((other) => relative(join(repoRoot, "packages"), other))
      .sort(),
  );
  return [...new Map(components.filter(({ length }) => length > 1).map((files) => [files.join(), files])).values()];
}

describe.each(packages)("$directory", ({ directory, path, manifest }) => {
  const imports = readImports(path);
  const formatImport = ({ file, specifier }) => `${relative(path, file)} imports ${specifier}`;

  it("imports only the packages that the architecture allows", () => {
    const name = getShortName(directory);
    expect(ALLOWED_IMPORTS[name]).toBeDefined();
    const isForbidden = ({ specifier, isTypeOnly }) => {
      const allowed = [...ALLOWED_IMPORTS[name]!, ...((isTypeOnly && ALLOWED_TYPE_IMPORTS[name]) || [])];
      return /^(@callpact\/|callpact\b)/.test(specifier) && !allowed.includes(specifier.split("/")[1]);
    };
    const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }).map((specifier) => ({
      file: join(path, "package.json"),
      specifier,
      isTypeOnly: true,
    }));
    expect([...declared, ...imports].filter(isForbidden).map(formatImport)).toEqual([]);
  });

  it("reaches no other package by path", () => {
    const leavesPackage = ({ specifier, file }) =>
      specifier.startsWith(".") && relative(path, resolve(dirname(file), specifier)).startsWith("..");
    expect(imports.filter(leavesPackage).map(formatImport)).toEqual([]);
  });

  it("has no import cycle", () => {
    expect(findCycles(path)).toEqual([]);
  });
});

it.each(["utils", "schema", "export", "core"])("%s imports no Node module", (name) => {
  const imports = readImports(join(repoRoot, "packages", name));
  expect(imports.filter(({ specifier, isTypeOnly }) => isBuiltin(specifier) && !isTypeOnly)).toEqual([]);
});

it("core's root lists at most 30 values, each by name", async () => {
  const entry = join(repoRoot, "packages/core/src/index.ts");
  expect(readFileSync(entry, "utf8")).not.toContain("export *");
  expect(Object.keys(await import(entry)).length).toBeLessThanOrEqual(30);
});

it("only the project package writes files", () => {
  const writers = packages.filter(({ path }) => readSources(path).some(({ text }) => FILE_WRITE_PATTERN.test(text)));
  expect(writers.map(({ directory }) => directory)).toEqual(["project"]);
});

it.each(["dependencies", "peerDependencies"] as const)("the root bundle has its packages' %s", (field) => {
  const required = packages.flatMap(({ manifest }) => Object.entries(manifest[field] ?? {}));
  const formatRanges = (entries: [string, string][]) =>
    [...new Set(entries.filter(([name]) => !name.startsWith("@callpact/")).map((entry) => entry.join("@")))].sort();
  expect(formatRanges(Object.entries(readManifest(repoRoot)[field] ?? {}))).toEqual(formatRanges(required));
});
