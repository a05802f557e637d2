import { describe, expect, it } from "vitest";
import { z } from "zod";
import {
  defineToolContract,
  exportTools,
  normalizeToolCallCaptures,
  type Provider,
  planExport,
  providers,
  validateToolCall,
  validateToolCalls,
  validateToolCallsAsync,
} from "./index.ts";
import { createTool, ToolSet } from "./runtime.ts";
import { matchCalls } from "./scenarios.ts";

const options = { name: "track", description: "Finds a parcel.", input: z.object({ id: z.string() }) };
const track = defineToolContract(options);
const reply = {
  type: "message",
  role: "assistant",
  stop_reason: "tool_use",
  content: [{ type: "tool_use", id: "t1", name: "track", input: { id: "7" } }],
};

it.each<[string, () => Promise<object>, string[]]>([
  [
    "callpact",
    () => import("./index.ts"),
    [
      "CallpactError",
      "ContractViolationError",
      "defineConfig",
      "defineToolContract",
      "exportTools",
      "formatIssue",
      "isCallpactError",
      "normalizeToolCallCaptures",
      "planExport",
      "validateToolCall",
      "validateToolCallAsync",
      "validateToolCalls",
      "validateToolCallsAsync",
    ],
  ],
  ["callpact/node", () => import("./node.ts"), ["checkProject", "diffProject", "runScenarios", "validateFiles"]],
  ["callpact/json-schema", () => import("./json-schema.ts"), ["jsonSchema"]],
  [
    "callpact/scenarios",
    () => import("./scenarios.ts"),
    ["createJudge", "defineScenario", "match", "matchCalls", "runScenario"],
  ],
  [
    "callpact/runtime",
    () => import("./runtime.ts"),
    [
      "createTool",
      "isToolError",
      "registerMcpTools",
      "SafeToolError",
      "ToolOutput",
      "ToolSet",
      "toAiSdkTools",
      "toolResultContentToText",
    ],
  ],
  ["callpact/vitest", () => import("./vitest.ts"), ["describeCaptures", "describeScenarios"]],
])("%s exports the documented values", async (_entry, importEntry, names) => {
  expect(Object.keys(await importEntry())).toEqual(expect.arrayContaining(names));
});

describe("the built-in providers", () => {
  it("are bound to validation", async () => {
    const expected = { ok: true, contractName: "track", value: { id: "7" } };
    expect(validateToolCall(track, reply)).toMatchObject(expected);
    expect(validateToolCalls([track], JSON.stringify(reply))).toMatchObject([expected]);
    expect(await validateToolCallsAsync([track], reply, { undeclaredKeys: "warn" })).toMatchObject([expected]);
    expect(normalizeToolCallCaptures(reply).calls).toEqual([{ name: "track", arguments: { id: "7" } }]);
  });

  it("are bound to export", () => {
    expect(exportTools([track])).toMatchObject([{ type: "function", name: "track" }]);
    for (const { name } of providers.flatMap(({ targets = [] }) => targets))
      expect(planExport([track], { target: name }).definitions).toHaveLength(1);
  });

  it("are bound to the runtime and to scenarios", async () => {
    const toolSet = new ToolSet([createTool({ ...options, execute: ({ id }) => `Parcel ${id}` })]);
    expect(JSON.stringify(await toolSet.respond(reply))).toContain('"tool_use_id":"t1"');
    expect(await matchCalls({ calls: [{ name: "track" }] }, reply)).toMatchObject({ verdict: "pass" });
  });

  it("come after the caller's providers", () => {
    const { limits } = providers[0].targets[0];
    const target = { name: "openai", limits, define: ({ name }) => ({ customName: name }) };
    const custom: Provider = { specificationVersion: 1, name: "custom", targets: [target] };
    expect(exportTools([track], { providers: [custom] })).toEqual([{ customName: "track" }]);
    expect(validateToolCall(track, reply, { providers: [custom] }).ok).toBe(true);
  });
});
