// What must hold before the packages are published. It publishes nothing.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { listWorkspacePackages, repoRoot } from "./workspace.ts";

const SHIPPED_FILE_PATTERN = /^package\/(package\.json|README\.md|CHANGELOG\.md|LICENSE|dist\/.+\.(js|d\.ts))$/;
const REQUIRED_FILES = ["package/README.md", "package/LICENSE", "package/dist/index.js"];

const failures: string[] = [];

function runCheck(name: string, file: string, args: string[], env: NodeJS.ProcessEnv = {}): void {
  try {
    execFileSync(file, args, { cwd: repoRoot, env: { ...process.env, ...env }, stdio: "pipe" });
  } catch (error) {
    const { stdout, stderr } = error as { stdout?: Buffer; stderr?: Buffer };
    failures.push(`${name}: ${file}\n${String(stdout)}${String(stderr)}`);
  }
}

function checkContents(name: string, tarball: string): void {
  const files = execFileSync("tar", ["-tzf", tarball], { encoding: "utf8" }).trim().split("\n");
  const unexpectedFiles = files.filter((file) => !SHIPPED_FILE_PATTERN.test(file) || /\.test|__fixtures__/.test(file));
  for (const file of unexpectedFiles) failures.push(`${name} ships ${file}.`);
  for (const file of REQUIRED_FILES) if (!files.includes(file)) failures.push(`${name} lacks ${file}.`);
}

const temporaryDirectory = mkdtempSync(join(tmpdir(), "callpact-release-"));
for (const { directory, path } of [...listWorkspacePackages(), { directory: "the root bundle", path: repoRoot }]) {
  console.log(`Packing ${directory}`);
  const tarball = join(temporaryDirectory, "package.tgz");
  execFileSync("pnpm", ["pack", "--out", tarball], { cwd: path, stdio: "pipe" });
  checkContents(directory, tarball);
  runCheck(directory, "publint", ["run", tarball, "--strict"]);
  runCheck(directory, "attw", [tarball, "--profile", "esm-only", "--no-definitely-typed"]);
}
rmSync(temporaryDirectory, { recursive: true });

console.log("Looking for unused files, exports and dependencies");
runCheck("unused code", "knip", []);
console.log("Installing with the oldest and newest Zod");
runCheck("installs", "vitest", ["run", "--project", "install"], { INSTALL_MATRIX: "1" });

console.log(failures.length === 0 ? "Ready to release." : failures.join("\n\n"));
process.exitCode = failures.length === 0 ? 0 : 1;
