import { cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { createProject } from "../../test-support/project.ts";

const MODEL_NAMES = ["openai", "openai-chat", "anthropic", "gemini", "bedrock", "ollama", "ai-sdk", "agent"];

async function runOnReleasedFiles(...args) {
  const project = createProject();
  cpSync(join(import.meta.dirname, "__fixtures__/released"), project.root, { recursive: true });
  const { code, json } = await project.run([...args, "--json"], { env: { JUDGE_IS_OFFLINE: "1" } });
  return [code, ...json.scenarios.map(({ model, verdict }) => `${model} ${verdict}`)];
}

describe("the files of an earlier release", () => {
  const allPassed = [0, ...MODEL_NAMES.map((model) => `${model} pass`)];

  it("replay on every connector", async () => {
    expect(await runOnReleasedFiles("run", "--replay")).toEqual(allPassed);
  });

  it("satisfy check-version on every connector", async () => {
    expect(await runOnReleasedFiles("check-version")).toEqual(allPassed);
  });

  it("answer the judge's question from the cache", async () => {
    expect(await runOnReleasedFiles("run", "--model", "agent")).toEqual([0, "agent pass"]);
  });
});
