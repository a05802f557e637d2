import { expect, it } from "vitest";
import { createProject } from "../../test-support/project.ts";

const NESTING_DEPTH = 10_000;
const deepArguments = `${'{"next":'.repeat(NESTING_DEPTH)}{"id":12345678901234567890,"password":"maple-harbor-7"}${"}".repeat(NESTING_DEPTH)}`;
const assistantText = "Signing in with maple-harbor-7";

it.each([
  [
    "an object",
    `{"role":"assistant","content":[{"type":"text","text":"${assistantText}"},{"type":"tool_use","id":"1","name":"walk","input":${deepArguments}}]}`,
  ],
  [
    "JSON text",
    JSON.stringify({
      role: "assistant",
      content: assistantText,
      tool_calls: [{ id: "1", function: { name: "walk", arguments: deepArguments } }],
    }),
  ],
])("fails a call whose arguments are %s nested 10,000 deep, and keeps no secret", async (_, log) => {
  const { run, read } = createProject({
    "tools.json": [{ name: "walk", inputSchema: { type: "object" } }],
    "log.jsonl": log,
  });
  const reporters = ["json", "junit", "html", "markdown", "github"];
  const flags = reporters.flatMap((name) => ["--reporter", `${name}=${name}.txt`]);
  expect((await run(["validate", "log.jsonl", "--tools", "tools.json", ...flags])).code).toBe(1);
  for (const name of reporters) expect(read(`${name}.txt`)).toContain("nested deeper");
  expect((await run(["redact", "log.jsonl", "--out", "redacted.txt"])).code).toBe(0);
  expect((await run(["normalize", "log.jsonl", "--out", "fixture.txt"])).code).toBe(0);
  for (const name of [...reporters, "redacted", "fixture"]) expect(read(`${name}.txt`)).not.toContain("maple");
  expect(
    (await run(["validate", "redacted.txt", "fixture.txt", "--tools", "tools.json", "--json"])).json.summary,
  ).toMatchObject({
    invalidResults: 2,
  });
});

it("drops a deeply nested secret under a repeated key", async () => {
  const { run, read } = createProject({
    "log.jsonl": `{"name":"walk","arguments":${deepArguments},"arguments":{}}`,
  });
  expect((await run(["redact", "log.jsonl"])).code).toBe(0);
  expect(read("log.jsonl")).toBe('{"name":"walk","arguments":{}}');
});
