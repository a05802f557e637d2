// Builds the package in the working directory: its JavaScript and its declarations. No other package need be built.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { build } from "tsup";
import { BUNDLE_OPTIONS, listEntryFiles } from "./bundle-options.ts";
import { repoRoot, TSC_PATH } from "./workspace.ts";

await build({ ...BUNDLE_OPTIONS, entry: listEntryFiles("."), config: false, silent: true });

// tsup cannot emit declarations with TypeScript 7. tsc also emits those of the imported workspace packages.
using temporaryDirectory = mkdtempDisposableSync(join(tmpdir(), "callpact-types-"));
const typesProject = {
  extends: join(repoRoot, "tsconfig.types.json"),
  compilerOptions: { outDir: "types", noCheck: true, typeRoots: [join(repoRoot, "node_modules/@types")] },
  include: listEntryFiles(process.cwd()),
};
writeFileSync(join(temporaryDirectory.path, "tsconfig.json"), JSON.stringify(typesProject));
execFileSync(process.execPath, [TSC_PATH, "--project", temporaryDirectory.path], { stdio: "inherit" });
const packageDirectory = relative(join(repoRoot, "packages"), process.cwd());
cpSync(join(temporaryDirectory.path, "types", packageDirectory, "src"), "dist", { recursive: true });
