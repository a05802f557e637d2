import { describe, expect, it } from "vitest";
import { createProject } from "../../test-support/project.ts";

const CONFIG_SOURCE = `import { defineToolContract } from "callpact";
import { z } from "zod";
const input = z.object({ to: z.email().meta({ sensitive: true }), tags: z.array(z.string()).optional() });
export default {
  contracts: [defineToolContract({ name: "send", description: "Sends.", input })],
  captures: { raw: ["raw/*"] },
  normalization: { outputs: { raw: "fixtures" } },
};`;
const formatReply = (text: string, reason = "tool_calls") => {
  const message = {
    role: "assistant",
    tool_calls: [{ id: "c1", function: { name: "send", arguments: text } }],
  };
  return `${JSON.stringify({ choices: [{ message, finish_reason: reason }] })}\n`;
};
const listFindingIds = ({ json }: any) => json.findings.map(({ id }: any) => id);

describe("normalize", () => {
  it("needs no config: one call is an object, with sorted keys and exact integers", async () => {
    const { run, read } = createProject({
      "one.jsonl": formatReply('{"z":12345678901234567890,"api_key":"abc"}'),
      "cut.sse": formatReply("{}") + formatReply('{"to":"Par', "length"),
      "none.json": { choices: [{ message: { role: "assistant", content: "Hi" } }] },
    });
    expect((await run(["normalize", "one.jsonl", "cut.sse", "none.json", "--out-dir", "out"])).code).toBe(0);
    expect(read("out/one.json")).toBe(
      '{\n  "arguments": {\n    "api_key": "redacted-1",\n    "z": 12345678901234567890\n  },\n  "name": "send"\n}\n',
    );
    const cut = [
      { arguments: {}, name: "send" },
      { arguments: '{"to":"Par', fault: "call.truncated", name: "send" },
    ];
    expect([read("out/cut.json"), read("out/none.json")]).toEqual([`${JSON.stringify(cut, null, 2)}\n`, "[]\n"]);

    await run(["normalize", "-", "--out", "raw.json", "--no-redact", "--include-source"], {
      stdin: formatReply('{"api_key":"abc"}'),
    });
    expect(JSON.parse(read("raw.json"))).toEqual({
      arguments: { api_key: "abc" },
      id: "c1",
      name: "send",
      source: "openai-chat",
    });
  });

  it("takes its suites and directories from the config, and ignores formatting under --check", async () => {
    const { run, write } = createProject({
      "callpact.config.mjs": CONFIG_SOURCE,
      "raw/a.jsonl": formatReply('{"to":"ada@corp.io"}'),
    });
    expect(listFindingIds(await run(["normalize", "--check", "--json"]))).toEqual(["normalize.output-missing"]);
    write({ "fixtures/a.json": '{"name":"send","arguments":{"to":"user1@example.com"}}' });
    expect((await run(["normalize", "--check"])).code).toBe(0);
    write({ "raw/a.jsonl": formatReply('{"to":"ada@corp.io","tags":[]}') });
    expect(listFindingIds(await run(["normalize", "--check", "--json"]))).toEqual(["normalize.output-stale"]);
  });

  it("samples by tool, shape and failure", async () => {
    const calls = [
      { to: "a@corp.io" },
      { to: "b@corp.io" },
      { to: "nobody" },
      { to: "c@corp.io", tags: ["x"] },
      { tags: ["y", "z"], to: "d@corp.io" },
    ];
    const { run, read } = createProject({
      "callpact.config.mjs": CONFIG_SOURCE,
      "raw/a.jsonl": calls.map((call) => formatReply(JSON.stringify(call))).join(""),
    });
    const { json } = await run(["normalize", "--sample", "1", "--json"]);
    expect(json.normalization.files).toMatchObject([{ callsFound: 5, callsWritten: 3, changed: true }]);
    expect(JSON.parse(read("fixtures/a.json")).map((call: any) => call.arguments)).toEqual([
      { to: "user1@example.com" },
      { to: "redacted-1" },
      { tags: ["x"], to: "user2@example.com" },
    ]);
  });

  it("writes nothing when outputs collide or a capture is truncated", async () => {
    const { run, exists } = createProject({
      "a/x.json": formatReply("{}"),
      "b/x.jsonl": formatReply("{}"),
      "truncated.jsonl": `${formatReply("{}")}{"cho`,
    });
    const normalize = (...args: string[]) => run(["normalize", ...args, "--json"]);
    expect(listFindingIds(await normalize("a", "b", "--out-dir", "out"))).toEqual(["normalize.output-collision"]);
    expect(listFindingIds(await normalize("a", "--out-dir", "a"))).toEqual(["normalize.output-collision"]);
    expect(listFindingIds(await normalize("a", "truncated.jsonl", "--out-dir", "out"))).toEqual([
      "capture.file-invalid-json",
    ]);
    expect(exists("out")).toBe(false);
    await normalize("truncated.jsonl", "--out-dir", "out", "--ignore", "capture.file-invalid-json");
    expect(exists("out/truncated.json")).toBe(true);
  });
});

const fixtureCall = { arguments: { city: "Oslo" }, name: "get_weather" };

it("makes normalize refuse to replace any other file", async () => {
  const { run, read } = createProject({ "run.jsonl": fixtureCall, "out/run.json": '{"rows":[1]}' });
  for (const flags of [
    ["--out-dir", "out"],
    ["--out", "out/run.json"],
  ]) {
    const { json } = await run(["normalize", "run.jsonl", ...flags, "--json"]);
    expect(json).toMatchObject({ success: false, findings: [{ id: "write.not-ours" }] });
  }
  expect(read("out/run.json")).toBe('{"rows":[1]}');
});

it.each([[[]], [["--no-redact"]]])("keeps the fixture of a log that is now empty, with flags %j", async (flags) => {
  const { run, read } = createProject({ "run.jsonl": "", "run.json": fixtureCall });
  expect((await run(["normalize", "run.jsonl", "--out", "run.json", ...flags])).code).toBe(1);
  expect(JSON.parse(read("run.json"))).toEqual(fixtureCall);
});
