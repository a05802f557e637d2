import { existsSync } from "node:fs";
import { join } from "node:path";
import { findAncestorDirectory, readText } from "@callpact/project";
import { getOwnProperty, isObject, tryParseJson } from "@callpact/utils";

function readManifestField(directory: string, key: string): unknown {
  const path = join(directory, "package.json");
  return existsSync(path) ? getOwnProperty(tryParseJson(readText(path)), key) : undefined;
}

/** Avoids `require.resolve`, which finds callpact's own dependencies through `NODE_PATH`. */
function findPackageDirectory(name: string, directory: string): string | undefined {
  const ancestor = findAncestorDirectory(join("node_modules", name), directory);
  return ancestor && join(ancestor, "node_modules", name);
}

/** The import specifier of `packageName`: its name, or an alias in package.json. Undefined if it is not installed. */
export function findImportName(packageName: string, cwd: string): string | undefined {
  const dependencyMaps = ["dependencies", "devDependencies"].map((key) => readManifestField(cwd, key));
  return [packageName, ...dependencyMaps.filter(isObject).flatMap(Object.keys)].find((name) => {
    const directory = findPackageDirectory(name, cwd);
    return directory !== undefined && readManifestField(directory, "name") === packageName;
  });
}
