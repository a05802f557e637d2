import { describe, expect, it } from "vitest";
import { COMMANDS } from "../../packages/cli/src/command-list.ts";
import { createProject } from "../../test-support/project.ts";

const createConfig = (body: string, preamble = "") => `import { defineConfig, defineToolContract } from "callpact";
import { z } from "zod";
${preamble}
const ping = defineToolContract({ name: "ping", description: "Pings.", input: z.object({}) });
export default defineConfig({ contracts: [ping], ${body} });`;
const pingCall = { name: "ping", arguments: {} };

describe("the command line", () => {
  it("gives help and its version with no config", async () => {
    const { run } = createProject();
    const [overall, commandHelp, version] = await Promise.all([run([]), run(["help", "validate"]), run(["-v"])]);
    for (const { name } of COMMANDS) expect(overall.stdout).toContain(name);
    expect(commandHelp.stdout).toContain("callpact validate logs/");
    expect(version.stdout).toMatch(/^\d+\.\d+\.\d+/);
  });

  it("exits 2 on misuse, as JSON when asked", async () => {
    const { run } = createProject();
    const [plain, json] = await Promise.all([run(["valdate"]), run(["validate", "--nope", "--json"])]);
    expect(plain).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining('"validate"') });
    expect(json.json).toMatchObject({ schemaVersion: 1, command: "validate", success: false, exitCode: 2 });
  });

  it("exits 2 even when the blocking finding is ignored", async () => {
    expect((await createProject().run(["validate", "a.json", "--ignore", "config.not-found"])).code).toBe(2);
  });

  it("writes several reports at once, and never over an input", async () => {
    const project = createProject({ "callpact.config.ts": createConfig(""), "a.json": pingCall });
    const result = await project.run([
      "validate",
      "a.json",
      "--reporter",
      "junit=out/r.xml",
      "--reporter=json=out/r.json",
    ]);
    expect(result.stdout).toContain("1 call valid");
    expect(project.read("out/r.xml")).toContain('tests="1"');
    expect(JSON.parse(project.read("out/r.json")).results).toHaveLength(1);
    expect((await project.run(["validate", "a.json", "--reporter", "json=a.json"])).code).toBe(2);
    expect(JSON.parse(project.read("a.json"))).toEqual(pingCall);
    project.write({ "package.json": "{}" });
    expect((await project.run(["validate", "a.json", "--reporter", "json=package.json"])).code).toBe(2);
    expect(project.read("package.json")).toBe("{}");
    expect((await project.run(["validate", "a.json", "--reporter", "json=/dev/stdout"])).json.success).toBe(true);
  });

  it("appends to GitHub's step summary, and replaces any other report", async () => {
    const earlier = { "summary.md": "Earlier output", "report.md": "Earlier output" };
    const project = createProject({ "callpact.config.ts": createConfig(""), "a.json": pingCall, ...earlier });
    const flags = ["--reporter", "markdown=summary.md", "--reporter", "markdown=report.md"];
    await project.run(["validate", "a.json", ...flags], {
      env: { GITHUB_STEP_SUMMARY: project.path("summary.md") },
    });
    expect(project.read("report.md")).toMatch(/^## /);
    expect(project.read("summary.md")).toBe(`Earlier output\n\n${project.read("report.md")}`);
  });

  it("annotates in GitHub Actions, unless stdout is a document", async () => {
    const { run } = createProject({
      "callpact.config.ts": createConfig(""),
      "a.json": { ...pingCall, arguments: { x: 1 } },
    });
    const env = { GITHUB_ACTIONS: "true" };
    expect((await run(["validate", "a.json"], { env })).stdout).toMatch(/^::error file=a\.json,line=1,/m);
    expect((await run(["validate", "a.json", "--json"], { env })).json.success).toBe(false);
  });
});

describe("the config", () => {
  const getFirstFinding = async (files: Record<string, string>) => {
    const { code, json } = await createProject({ ...files, "a.json": pingCall }).run(["validate", "a.json", "--json"]);
    expect(code).toBe(2);
    return json.findings[0];
  };

  it("names the line of a syntax error", async () => {
    expect(await getFirstFinding({ "callpact.config.ts": createConfig("", "const = 1;") })).toMatchObject({
      id: "config.load-failed",
      file: "callpact.config.ts",
      line: 3,
    });
  });

  it("names the cause and the line in a file that it imports", async () => {
    const tools = 'type A = string;\n\nthrow new Error("DATABASE_URL is not set");';
    expect(
      await getFirstFinding({
        "callpact.config.ts": createConfig("", 'import "./tools";'),
        "tools.ts": tools,
      }),
    ).toMatchObject({
      message: "DATABASE_URL is not set",
      file: "tools.ts",
      line: 3,
    });
  });

  it.each([
    ["process.exit(0);", "exit code 0"],
    ["process.exit(1);", "exit code 1"],
    ["await new Promise(() => setTimeout(() => process.exit()));", "exit code 0"],
    ["await new Promise(() => {});", "never settled"],
  ])("does not pass when it runs %s", async (statement, cause) => {
    expect(await getFirstFinding({ "callpact.config.mjs": createConfig("", statement) })).toMatchObject({
      id: "cli.exited-early",
      message: expect.stringContaining(cause),
    });
  });

  it("redacts the error that it throws", async () => {
    const statement = 'throw new Error("No route to postgres://app:k3Jx9Qw7Lp@db/app");';
    const { message } = await getFirstFinding({ "callpact.config.mjs": createConfig("", statement) });
    expect(message).toContain("No route to postgres://app:");
    expect(message).not.toContain("k3Jx9Qw7Lp");
  });

  it("refuses a mistyped key, and a missing default export", async () => {
    expect((await getFirstFinding({ "callpact.config.ts": createConfig("capture: {}") })).message).toMatch(
      /Unknown key.*"captures"/,
    );
    expect((await getFirstFinding({ "callpact.config.mjs": "export const contracts = [];" })).message).toContain(
      "default export",
    );
  });

  it("follows tsconfig paths, under the older name too, and sends its logging to stderr and exits despite its timers", async () => {
    const { run } = createProject({
      "tool-call-contract.config.ts": `\uFEFF${createConfig("", 'import "@/noisy";').replaceAll("\n", "\r\n")}`,
      "tsconfig.json": { compilerOptions: { paths: { "@/*": ["./src/*"] } } },
      "src/noisy.ts": 'console.log("connected"); setInterval(() => {}, 1000);',
      "a.json": pingCall,
    });
    const result = await run(["validate", "a.json", "--json"]);
    expect([result.code, result.json.success, result.stderr]).toEqual([0, true, "connected\n"]);
  });
});
