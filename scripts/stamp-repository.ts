// npm accepts provenance only when a manifest names the repository that built it, which only the workflow knows.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { listWorkspacePackages } from "./workspace.ts";

const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name } = process.env;
if (!server || !name) throw new Error("This runs only in the release workflow.");

for (const { directory, path, manifest } of listWorkspacePackages()) {
  const repository = { type: "git", url: `git+${server}/${name}.git`, directory: `packages/${directory}` };
  writeFileSync(join(path, "package.json"), `${JSON.stringify({ ...manifest, repository }, null, 2)}\n`);
}
