// tsup cannot write declarations with TypeScript 7, so tsc writes those of the root bundle.
import { execSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix, relative, sep } from "node:path";
import { listFiles, listWorkspacePackages, repoRoot } from "./workspace.ts";

const typesRoot = join(repoRoot, "dist/types");
rmSync(typesRoot, { recursive: true, force: true });
execSync("tsc --project tsconfig.types.json", { cwd: repoRoot, stdio: "inherit" });

const sources = new Map<string, string>();
for (const { directory, manifest } of listWorkspacePackages()) {
  for (const [subpath, target] of Object.entries(manifest.exports)) {
    const source = typeof target === "string" ? undefined : target["@callpact/source"];
    if (source) sources.set(posix.join(manifest.name, subpath), join(typesRoot, directory, source));
  }
}

// The root bundle has no workspace dependencies, so its declarations reach each other by path.
for (const file of listFiles(typesRoot, /\.d\.ts$/)) {
  const text = readFileSync(file, "utf8").replace(
    /(?<=from |import\(|import )"(@callpact\/[^"]+)"/g,
    (quoted, name: string) => {
      const source = sources.get(name);
      return source ? `"./${relative(dirname(file), source).replaceAll(sep, "/")}"` : quoted;
    },
  );
  writeFileSync(file, text);
}
