import { gzipSync } from "node:zlib";
import "../../packages/callpact/src/vitest.ts";
import { beforeEach, describe, expect, it } from "vitest";
import { runScenario } from "../../packages/callpact/src/scenarios.ts";
import {
  createScenario,
  expectArguments,
  SECRET,
  testScenarioSecrets,
} from "../../packages/scenarios/src/__fixtures__/secret-suite.ts";
import { createProject } from "../../test-support/project.ts";
import { useDummyCredentials } from "../connectors/__fixtures__/loopback.ts";
import { createCall, createChatReply, startModelServer, tools } from "./__fixtures__/shop.ts";

async function createModel(calls, text = "Done.") {
  const reply = createChatReply(calls);
  reply.choices[0].message.content = text;
  return { provider: "openai-chat", model: "m", baseUrl: (await startModelServer(() => reply)).url };
}

beforeEach(() => useDummyCredentials());

describe("on openai-chat", () => {
  testScenarioSecrets({ runScenario, createModel, stubApiKey: useDummyCredentials });
});

describe("toMatchCalls", () => {
  it("hides a value that only the metadata of a compressed capture marks", async () => {
    const capture = {
      response: createChatReply([createCall("sign_in", { note: SECRET })]),
      metadata: { customer: SECRET },
    };
    const options = { redaction: { paths: ["metadata.customer"] } };
    const matching = expect(gzipSync(JSON.stringify(capture))).toMatchCalls([], options);
    const { message } = await matching.catch((error) => error);
    expect(message).toContain("sign_in(");
    expect(message).not.toContain(SECRET);
  });
});

describe("the CLI", () => {
  it("keeps a value that the trace marks elsewhere out of the report and the baseline", async () => {
    const address = "ada@corp.test";
    const calls = [createCall("refund", { cents: 1, reason: address }), createCall("cancel", { by: { [address]: 1 } })];
    const project = createProject({
      "callpact.config.mjs": 'export default { redaction: { paths: ["metadata.customer"] } };',
      "s.json": createScenario(),
      "t.json": { response: createChatReply(calls), metadata: { customer: address } },
    });
    const outputs = [];
    for (const command of ["run", "accept"])
      outputs.push(await project.run([command, "s.json", "--trace", "t.json", "--json"]));
    expect(outputs.map(({ code }) => code)).toEqual([1, 0]);
    expect([project.read("s.json"), ...outputs.map(({ stdout }) => stdout)].join()).not.toContain(address);
  });

  it("hides an expected secret in the code that accept prints", async () => {
    const scenario = createScenario({
      expect: { calls: [createCall("refund", { cents: 1, email: "x@y" })] },
    });
    const project = createProject({
      "tools.json": tools,
      "callpact.config.mjs": `export default {
        redaction: { paths: ["email"] },
        scenarios: [${JSON.stringify(scenario)}],
        models: [() => [${JSON.stringify(createCall("refund", { cents: 2, email: "x@y" }))}]],
      };`,
    });
    const { json } = await project.run(["accept", "--tools", "tools.json", "--json"]);
    expect(json.findings[0].suggestion).toContain('{ cents: 2, email: "[REDACTED]" }');
  });

  it("hides an expected secret that a refinement quotes in check", async () => {
    const project = createProject({
      "callpact.config.mjs": `import { defineToolContract } from "callpact";
        import { z } from "zod";
        const password = z.string().refine(() => false, { error: ({ input }) => input + " is too weak" });
        export default {
          contracts: [defineToolContract({ name: "sign_in", description: "Sign in.", input: z.object({ password }) })],
          scenarios: [${JSON.stringify(createScenario(expectArguments({ password: SECRET })))}],
        };`,
    });
    const { stdout } = await project.run(["check", "--json"]);
    expect(stdout).toContain("is too weak");
    expect(stdout).not.toContain(SECRET);
  });
});
