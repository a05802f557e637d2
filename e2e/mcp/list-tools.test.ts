import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, it } from "vitest";
import {
  createScriptedCommand,
  EVERYTHING_SERVER_COMMAND,
  isRunning,
  listNames,
  startHttpServer,
} from "../../packages/providers/mcp/src/__fixtures__/servers.ts";
import { cliPath, createProject } from "../../test-support/project.ts";

describe.skipIf(process.platform === "win32")("a server on stdio", () => {
  it("is killed when the CLI receives SIGINT", async () => {
    const project = createProject();
    const cli = spawn(process.execPath, [cliPath, "check", "--mcp", createScriptedCommand("silent")], {
      cwd: project.root,
    });
    await expect.poll(() => project.exists("methods"), { timeout: 60_000 }).toBe(true);
    cli.kill("SIGINT");
    await once(cli, "close");
    await expect.poll(() => isRunning(project.read("pid"))).toBe(false);
  });

  it("from npm gets generate, check and diff with no config", async () => {
    const project = createProject();
    const run = (...args: string[]) => project.run([...args, "--mcp", EVERYTHING_SERVER_COMMAND, "--json"]);
    const { tools } = (await run("export", "--target", "mcp")).json;
    expect(listNames(tools)).toContain("echo");
    expect((await run("check", "--as-written", "--target", "anthropic")).json).toMatchObject({
      success: true,
    });
    expect((await run("generate")).json).toMatchObject({ success: true });
    project.write({ "before.json": [...tools, { name: "gone", inputSchema: { type: "object" } }] });
    const { changes } = (await run("diff", "--against", "before.json")).json;
    expect(changes.filter(({ level }: any) => level === "breaking")).toMatchObject([{ tool: "gone" }]);
  });
});

describe("a server on HTTP", () => {
  it("can be named in the config", async () => {
    const mcp = `{ url: "${await startHttpServer("stateless")}", headers: { Authorization: process.env.AUTH, Other: process.env.UNSET } }`;
    const project = createProject({ "callpact.config.mjs": `export default { mcp: ${mcp} };` });
    const result = await project.run(["export", "--target", "mcp"], { env: { AUTH: "Bearer dummy-token" } });
    expect(listNames(result.json)).toEqual(["ping"]);
  });
});
