import { existsSync } from "node:fs";
import { join } from "node:path";

export const WORKFLOW_FILE = ".github/workflows/callpact.yml";

const ENABLE_COREPACK_COMMAND = "npm install --global --force corepack && corepack enable";
const PACKAGE_MANAGER_COMMANDS = [
  ["pnpm-lock.yaml", [ENABLE_COREPACK_COMMAND, "pnpm install --frozen-lockfile"], "pnpm exec"],
  ["yarn.lock", [ENABLE_COREPACK_COMMAND, "yarn install --frozen-lockfile"], "yarn"],
  ["bun.lock", ["npm install --global bun", "bun install --frozen-lockfile"], "npx --no --"],
  ["package-lock.json", ["npm ci"], "npx --no --"],
] as const;

/** The workflow installs dependencies with the package manager whose lockfile is in `cwd`. */
export function createGithubWorkflow(cwd: string): string {
  const [, installCommands, runner] = PACKAGE_MANAGER_COMMANDS.find(([lockfile]) =>
    existsSync(join(cwd, lockfile)),
  ) ?? ["", ["npm install"], "npx --no --"];
  return `name: callpact

on:
  pull_request:

permissions:
  contents: read

jobs:
  tool-contracts:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          # diff compares with the merge base, so it needs the history.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 26
          package-manager-cache: false
${installCommands.map((command) => `      - run: ${command}`).join("\n")}
      - run: ${runner} callpact ci --reporter "markdown=$GITHUB_STEP_SUMMARY"
`;
}
