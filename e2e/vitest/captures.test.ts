import { defineToolContract } from "@callpact/core";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { createProject, repoRoot, runProgram } from "../../test-support/project.ts";
import "../../packages/callpact/src/vitest.ts";

const greetContract = defineToolContract({
  name: "greet",
  description: "",
  input: z.object({ name: z.string() }),
});
const createReply = (...content: object[]) => ({
  type: "message",
  role: "assistant",
  stop_reason: "end_turn",
  content,
});
const createToolUse = (id: string, input: object) => ({ type: "tool_use", id, name: "greet", input });

describe("toSatisfyContract", () => {
  it("takes a reply, a call or bare arguments", () => {
    expect(createReply(createToolUse("1", { name: "a" }))).toSatisfyContract([greetContract]);
    expect({ name: "greet", arguments: { name: "a" } }).toSatisfyContract(greetContract);
    expect({ name: "a" }).toSatisfyContract(greetContract);
    expect({ name: 1 }).not.toSatisfyContract(greetContract);
    expect({ name: "wave", arguments: { name: "a" } }).not.toSatisfyContract(greetContract);
  });

  it("names the tool, the path and the cause of each invalid call", () => {
    expect(() =>
      expect(createReply(createToolUse("1", { name: "a" }), createToolUse("2", { name: 5 }))).toSatisfyContract(
        greetContract,
      ),
    ).toThrow("Invalid call to greet:\n  name: Expected string, received number. [schema.invalid-type]");
  });

  it("does not take a promise or an error for empty arguments", async () => {
    const list = defineToolContract({ name: "list", description: "", input: z.object({}) });
    expect(() => expect(Promise.resolve({})).toSatisfyContract(list)).toThrow("Await it");
    expect(() => expect(Promise.resolve({})).not.toSatisfyContract(list)).toThrow("Await it");
    expect(new Error("No reply.")).not.toSatisfyContract(list);
    await expect(Promise.resolve({})).resolves.toSatisfyContract(list);
  });

  it("redacts a value that the reply shows to be secret outside its calls", () => {
    const received = {
      ...createReply(createToolUse("1", { name: "a", "ada@corp.io": 1 })),
      metadata: { owner: "ada@corp.io" },
    };
    const options = { redaction: { paths: ["metadata.owner"] } };
    expect(() => expect(received).toSatisfyContract(greetContract, options)).toThrow(
      '["user1@example.com"]: Undeclared key',
    );
    expect(received.metadata.owner).toBe("ada@corp.io");
  });

  it("fails a reply with no call", () => {
    expect(() => expect(createReply({ type: "text", text: "Hi" })).toSatisfyContract(greetContract)).toThrow(
      "found none",
    );
  });
});

describe("generate-tests", () => {
  const files = {
    "package.json": {},
    "callpact.config.ts": `import { defineToolContract } from "callpact";
      import { z } from "zod";
      const greet = defineToolContract({ name: "greet", description: "", input: z.object({ name: z.string() }) });
      export default { contracts: [greet], captures: { all: "captures/*" } };`,
    "captures/a.json": createReply(createToolUse("1", { name: "a" }), createToolUse("2", { name: "b" })),
  };
  const TEST_PATH = "test/callpact.generated.test.ts";

  it("emits a test that finds new captures by itself, and reports the location of each failure", async () => {
    const project = createProject(files);
    const runVitest = async () => {
      const args = [`${repoRoot}/node_modules/vitest/vitest.mjs`, "run", "--reporter=json", "--outputFile=out.json"];
      await runProgram(process.execPath, args, project.root);
      const [file] = JSON.parse(project.read("out.json")).testResults;
      return file.assertionResults.map((test: any) => [test.status, test.title, ...test.failureMessages].join(" | "));
    };
    expect((await project.run(["generate-tests", "--json"])).json.generatedTests).toMatchObject({
      outFile: TEST_PATH,
      created: true,
    });
    expect(await runVitest()).toEqual([
      expect.stringMatching(/^passed \| captures\/a.json:\d+ greet$/),
      expect.stringMatching(/^passed/),
    ]);

    project.write({ "captures/b.jsonl": '{truncated\n{"name":"greet","arguments":{"nme":"a"}}\n' });
    expect((await project.run(["generate-tests", "--check"])).code).toBe(0);
    expect((await runVitest()).slice(2)).toEqual([
      expect.stringMatching(/^failed .*captures\/b.jsonl:1: .*JSON/),
      expect.stringMatching(/^failed .*captures\/b.jsonl:2: Invalid call to greet:\n.*\n {2}nme: Undeclared key/),
    ]);

    project.write({
      "captures/a.json": createReply({ type: "text", text: "Hi" }),
      "captures/b.jsonl": JSON.stringify(createReply()),
    });
    expect(await runVitest()).toEqual([expect.stringMatching(/^failed .*No tool call was found/)]);
  });

  it("redacts a failure with a secret from outside the calls of another file", async () => {
    const project = createProject({
      ...files,
      "callpact.config.ts": files["callpact.config.ts"].replace(
        "captures: {",
        'redaction: { paths: ["metadata.owner"] }, $&',
      ),
      "captures/a.json": createReply(createToolUse("1", { name: "a", "ada@corp.io": 1 })),
      "captures/b.json": {
        ...createReply(createToolUse("2", { name: "b" })),
        metadata: { owner: "ada@corp.io" },
      },
    });
    await project.run(["generate-tests"]);
    const args = [`${repoRoot}/node_modules/vitest/vitest.mjs`, "run"];
    const { stdout, stderr } = await runProgram(process.execPath, args, project.root);
    expect(stderr).toContain("user1@example.com");
    expect(stdout + stderr).not.toContain("ada@");
  });

  it("ignores formatting under --check, and never replaces a test that it did not write", async () => {
    const project = createProject({ ...files, "mine.test.ts": "// mine" });
    expect((await project.run(["generate-tests", "--check"])).code).toBe(1);
    expect(project.exists(TEST_PATH)).toBe(false);
    await project.run(["generate-tests"]);
    project.write({ [TEST_PATH]: project.read(TEST_PATH).replaceAll('"', "'").replaceAll(";\n", "\r\n") });
    expect((await project.run(["generate-tests", "--check"])).code).toBe(0);
    expect((await project.run(["generate-tests", "--check", "--suite", "all"])).code).toBe(1);
    for (const [out, id] of Object.entries({
      "mine.test.ts": "write.not-ours",
      "../a.test.ts": "generated-test.outside-root",
      captures: "generated-test.write-failed",
    })) {
      const { json } = await project.run(["generate-tests", "--out", out, "--json"]);
      expect(json).toMatchObject({ success: false, findings: [{ id }] });
    }
    expect(project.read("mine.test.ts")).toBe("// mine");
  });

  it("imports from the packages that are installed", async () => {
    const config =
      'export default { captures: { all: "captures/*" }, contracts: [{ name: "greet", inputSchema: { type: "object" } }] };';
    const project = createProject({
      "app/package.json": { devDependencies: { pact: "npm:callpact" } },
      "app/callpact.config.mjs": config,
      "app/captures/a.json": files["captures/a.json"],
      "app/node_modules/callpact/package.json": { name: "something-else" },
      "app/node_modules/@callpact/vitest/package.json": { name: "@callpact/vitest" },
      "app/node_modules/@callpact/ai-sdk/package.json": { name: "@callpact/ai-sdk" },
    });
    await project.run(["generate-tests", "--cwd", "app"]);
    expect(project.read(`app/${TEST_PATH}`)).toMatch(
      /\{ aiSdk \} from "@callpact\/ai-sdk";\n.*from "@callpact\/vitest"/,
    );
    project.write({ "app/node_modules/pact/package.json": { name: "callpact" } });
    await project.run(["generate-tests", "--cwd", "app"]);
    expect(project.read(`app/${TEST_PATH}`)).toContain('from "pact/vitest"');
  });
});
