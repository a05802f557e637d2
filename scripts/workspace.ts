import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export interface Manifest {
  name: string;
  version: string;
  bin?: Record<string, string>;
  exports: Record<string, string | Record<string, string>>;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  peerDependenciesMeta?: Record<string, { optional?: boolean }>;
}

export interface WorkspacePackage {
  /** Under `packages/`, such as `providers/openai`. */
  directory: string;
  path: string;
  manifest: Manifest;
}

export const repoRoot: string = dirname(dirname(fileURLToPath(import.meta.url)));

export const TSC_PATH: string = join(repoRoot, "node_modules/typescript/bin/tsc");

export function readManifest(path: string): Manifest {
  return JSON.parse(readFileSync(join(path, "package.json"), "utf8")) as Manifest;
}

/** The packages that are published. */
export function listWorkspacePackages(): WorkspacePackage[] {
  return ["", "providers/"]
    .flatMap((group) => readdirSync(join(repoRoot, "packages", group)).map((name) => group + name))
    .map((directory) => ({ directory, path: join(repoRoot, "packages", directory) }))
    .filter(({ path }) => existsSync(join(path, "package.json")))
    .map((found) => ({ ...found, manifest: readManifest(found.path) }));
}

/** The paths of the files under a directory whose names match. */
export function listFiles(directory: string, name: RegExp): string[] {
  return readdirSync(directory, { recursive: true, encoding: "utf8" })
    .filter((file) => name.test(file))
    .map((file) => join(directory, file))
    .sort();
}
