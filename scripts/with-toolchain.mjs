// Runs one of the root's `task:*` scripts with the pinned tools, so that a clone needs only Node 26 and npm.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const root = new URL("..", import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));

// An outer `npm install --global`, `--omit=dev` or `npm pack --dry-run` must not reach the tools' own install.
const OUTER_FLAGS = /^npm_config_(global|location|prefix|local_prefix|omit|production|dry_run|json)$/i;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OUTER_FLAGS.test(name))),
  TURBO_TELEMETRY_DISABLED: "1",
};

/** @param {string[]} args @param {number} output */
function pnpm(args, output) {
  const npmArgs = ["exec", "--yes", `--package=${packageManager}`, "--", "pnpm", ...args];
  const { status, error } = spawnSync("npm", npmArgs, {
    cwd: root,
    env,
    stdio: ["inherit", output, "inherit"],
    shell: process.platform === "win32",
  });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

const [task, ...args] = process.argv.slice(2);
const STDERR = 2;
pnpm(["install", "--frozen-lockfile", "--ignore-scripts", "--config.confirm-modules-purge=false"], STDERR);
// `npm pack` prints the tarball's name, or JSON, on stdout.
pnpm(["run", `task:${task}`, ...args], process.env.npm_lifecycle_event === "prepare" ? STDERR : 1);
