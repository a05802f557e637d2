import { readToolDefinitions } from "@callpact/core/provider";
import { describe, expect, it } from "vitest";
import { providers } from "../../packages/callpact/src/providers.ts";
import { readOutcome } from "../../test-support/conformance.ts";
import { cliPath, createProject, runProgram } from "../../test-support/project.ts";
import { readRecords } from "../../test-support/traces.ts";

const call = { name: "ship", arguments: { to: "Oslo" } };
const schema = { type: "object", properties: { to: { type: "string" } } };
const tool = { name: "ship", description: "Ships.", inputSchema: schema };

describe("a record in no known format, beside a call", () => {
  const readBesideCall = (record: object) => readOutcome(`${JSON.stringify(call)}\n${JSON.stringify(record)}`).slice(1);

  it.each([
    { steps: [{ tool: "ship", state: { input: { to: 1 } } }] },
    { event: "tool.invoked", tool: "ship", payload: { to: 1 } },
    { kind: "toolCall", name: "ship", params: { to: 1 } },
    { tool: { name: "ship" }, toolInput: '{"to":1}' },
    { action: "ship", action_input: { to: 1 } },
    { name: "ship", parameters: { to: 1 } },
  ])("is an error when it looks like a call: %j", (record) => {
    expect(readBesideCall(record)).toEqual(["capture.call-unreadable"]);
  });

  it.each([
    { level: 30, msg: "tool finished", tool: "ship", data: { ms: 3 } },
    { name: "http", level: 30, params: { id: 1 } },
    { name: "ship", parameters: schema },
  ])("is a warning otherwise: %j", (record) => {
    expect(readBesideCall(record)).toEqual(["capture.records-unrecognised"]);
  });

  it("is counted if it is an expectation, and read if its key only resembles one", () => {
    for (const key of ["expected_calls", "groundTruth", "GOLD"])
      expect(readBesideCall({ [key]: [call] })).toEqual(["capture.expectations-skipped"]);
    for (const key of ["unexpectedCalls", "marigold", "not_expected"])
      expect(readBesideCall({ [key]: [{ ...call, arguments: { to: 1 } }] })).toEqual([{ to: 1 }]);
  });
});

describe("a recorded response without a body", () => {
  const readHar = async (url: string, postData?: object) => {
    const entry = {
      request: { method: "POST", url, postData },
      response: { status: 200, content: { _file: "a" } },
    };
    return (await readRecords(JSON.stringify({ log: { entries: [entry] } }))).findings;
  };

  it("is an error only if its request may have offered tools", async () => {
    expect(await readHar("https://a.test/v1beta/models/m:streamGenerateContent?alt=sse")).toMatchObject([
      { id: "capture.body-unread", severity: "error" },
    ]);
    expect(await readHar("https://a.test/v1/messages", { text: '{"messages":[]}' })).toEqual([]);
    expect(await readHar("https://a.test/telemetry")).toEqual([]);
  });
});

describe("readToolDefinitions", () => {
  function readTools(value: unknown) {
    const messages: string[] = [];
    const tools = readToolDefinitions(value, {
      providers,
      onFinding: ({ message }) => messages.push(message),
    });
    return { tools, names: tools.map(({ name }) => name), messages };
  }

  it.each<[unknown, RegExp]>([
    ["track", /index 1 .* not an object/],
    [{ description: "Tracks.", inputSchema: schema }, /index 1 .* has no name/],
    [{ type: "function", function: { parameters: schema } }, /has no name/],
    [{ name: "track" }, /no input schema/],
    [{ name: "track", input_shema: schema }, /"input_shema"/],
    [{ type: "function", function: { name: "track", input_schema: schema } }, /"input_schema"/],
    [{ type: "function", function: { name: "track" }, parameters: schema }, /"parameters"/],
    [{ functionDeclarations: [{ name: "track", params: schema.properties }] }, /"params"/],
    [{ functionDeclarations: [{ parameters: schema }] }, /index 0 .* has no name/],
  ])("reports the entry %j", (entry, message) => {
    expect(readTools([tool, entry])).toMatchObject({
      names: ["ship"],
      messages: [expect.stringMatching(message)],
    });
  });

  it("accepts built-ins, tools without parameters and a log's list of names", () => {
    const tools = [
      tool,
      { type: "bash_20250124", name: "bash" },
      { googleSearch: {} },
      { type: "function", name: "ping" },
    ];
    expect(readTools({ tools })).toMatchObject({ names: ["ship", "ping"], messages: [] });
    expect(readTools([{ name: "ship", parameters: schema }, { name: "ping" }]).names).toEqual(["ship", "ping"]);
    expect(readTools({ msg: "ready", tools: ["ship", { name: "ping" }] }).messages).toEqual([]);
  });

  it("keeps the fields that it has no rule for", () => {
    const extensions = { _meta: { audience: "admin" }, execution: { taskSupport: "required" } };
    expect(readTools({ ...tool, ...extensions, cache_control: {} }).tools).toEqual([{ ...tool, extensions }]);
    const wrapped = { type: "function", defer_loading: true, function: { name: "ship", parameters: schema } };
    expect(readTools(wrapped).tools[0]?.extensions).toEqual({ defer_loading: true });
  });

  it("reports a schema that is nested 10,000 deep", () => {
    const inputSchema = JSON.parse(`${'{"items":'.repeat(10_000)}{}${"}".repeat(10_000)}`);
    expect(readTools({ name: "ship", inputSchema }).messages).toEqual([expect.stringMatching(/deeper/)]);
  });
});

describe("the command line", () => {
  it("keeps an integer past 2^53 in a tools file exact", async () => {
    const project = createProject({
      "tools.json": '[{"name":"t","inputSchema":{"type":"object","properties":{"n":{"enum":[9007199254740993]}}}}]',
      "log.jsonl": ["9007199254740993", "9007199254740992"]
        .map((n) => `{"name":"t","arguments":{"n":${n}}}`)
        .join("\n"),
    });
    const { json } = await project.run(["validate", "log.jsonl", "--tools", "tools.json", "--json"]);
    expect(json.results.map(({ ok }) => ok)).toEqual([true, false]);
  });

  it("exits 2 on a truncated line of a tools file", async () => {
    const project = createProject({
      "tools.jsonl": `${JSON.stringify(tool)}\n${JSON.stringify(tool)}\n{"name":"tr\n`,
    });
    const { code, json } = await project.run(["check", "--tools", "tools.jsonl", "--json"]);
    expect(code).toBe(2);
    expect(json.findings).toContainEqual(expect.objectContaining({ id: "capture.file-invalid-json", line: 3 }));
  });

  it("streams a large array in a small heap, and refuses the same items in one object", async () => {
    const items = JSON.stringify(Array.from({ length: 2000 }, () => ({ ...call, trace: Array(2000).fill([]) })));
    const { root } = createProject({
      "tools.json": [tool],
      "array.json": items,
      "object.json": `{"calls":${items}}`,
    });
    const validate = (file: string) =>
      runProgram(
        process.execPath,
        ["--max-old-space-size=128", cliPath, "validate", file, "--tools", "tools.json", "--summary", "--json"],
        root,
      );
    expect((await validate("array.json")).code).toBe(0);
    expect((await validate("object.json")).json.findings[0]).toMatchObject({ id: "capture.limit-exceeded" });
  });
});
