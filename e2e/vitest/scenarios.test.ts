import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { match } from "../../packages/callpact/src/scenarios.ts";
import { createProject, repoRoot, runProgram } from "../../test-support/project.ts";
import "../../packages/callpact/src/vitest.ts";
import { createCall, createChatReply } from "../scenarios/__fixtures__/shop.ts";

describe("toMatchCalls", () => {
  const reply = createChatReply([createCall("refund", { cents: 500, reason: "It broke" })]);

  it("takes a provider's reply, and shows the field that differs", async () => {
    await expect(reply).toMatchCalls([createCall("refund", { cents: 500, reason: match.any() })]);
    await expect(reply).not.toMatchCalls({ calls: [] });
    await expect(expect(reply).toMatchCalls([createCall("refund", { cents: 5, reason: match.any() })])).rejects.toThrow(
      /refund › cents\n +expected +5\n +received +500/,
    );
  });

  it("fails with and without .not when the match is inconclusive", async () => {
    const open = [createCall("refund", { cents: 500, reason: match.text("Broken") })];
    await expect(expect(reply).toMatchCalls(open)).rejects.toThrow("could not be judged");
    await expect(expect(reply).not.toMatchCalls(open)).rejects.toThrow("could not be judged");
    await expect(expect(undefined).not.toMatchCalls([])).rejects.toThrow("could not be judged");
  });
});

describe("describeScenarios", () => {
  it("makes a test of each scenario, and skips an inconclusive one with its reason", async () => {
    const createScenario = (id, text) => ({
      id,
      prompt: "Hi",
      expect: { calls: [createCall("say", { text })] },
    });
    const project = createProject({
      "package.json": { type: "module" },
      "callpact.config.ts": `import { defineToolContract } from "callpact";
        import { z } from "zod";
        const say = defineToolContract({ name: "say", description: "", input: z.object({ text: z.string() }) });
        export default { contracts: [say], models: [{ name: "scripted", agent: () => [{ name: "say", arguments: { text: "hi" } }] }] };`,
      "scenarios/all.json": [
        createScenario("right", "hi"),
        createScenario("wrong", "bye"),
        createScenario("open", match.text("hello")),
      ],
      "a.test.ts":
        'import { describeScenarios } from "callpact/vitest"; describeScenarios({ scenarios: ["scenarios"] });',
    });
    const args = [join(repoRoot, "node_modules/vitest/vitest.mjs"), "run", "--reporter=verbose", "--no-color"];
    const { code, stdout } = await runProgram(process.execPath, args, project.root);
    expect(code).toBe(1);
    expect(stdout).toMatch(/✓ .*right on scripted/);
    expect(stdout).toMatch(/× .*wrong on scripted/);
    expect(stdout).toMatch(/↓ .*open on scripted.*Expected text that means "hello"/);
  });
});
