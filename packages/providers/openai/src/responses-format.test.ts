import { readCalls } from "@callpact/core";
import { describe, expect, it } from "vitest";
import { openai } from "./provider.ts";

const readCapture = (capture: unknown) => readCalls(capture, { providers: [openai] });
const createItem = (text: string, call_id = "a") => ({
  type: "function_call",
  call_id,
  name: "ship",
  arguments: text,
});
const createEvent = (type: string, fields: object) => ({
  type: `response.${type}`,
  output_index: 1,
  ...fields,
});
const OPENING_EVENTS = [
  createEvent("output_item.added", { item: createItem("") }),
  createEvent("function_call_arguments.delta", { delta: '{"n":' }),
];

describe("the Responses API", () => {
  it("reads empty arguments as none only in a completed reply", () => {
    expect(readCapture({ status: "completed", output: [createItem("")] }).calls).toEqual([
      { name: "ship", id: "a", arguments: {}, source: "openai-responses" },
    ]);
    expect(readCapture({ status: "incomplete", output: [createItem("")] })).toMatchObject({
      calls: [{ fault: { code: "call.truncated" } }],
      ends: [{ reason: "token-limit" }],
    });
  });

  it("counts a streamed call once, although the last event renumbers it", () => {
    const done = createItem('{"n":1}');
    const closing = [
      createEvent("function_call_arguments.delta", { delta: "1}" }),
      createEvent("output_item.done", { item: done }),
    ];
    const { calls } = readCapture([
      ...OPENING_EVENTS,
      ...closing,
      createEvent("completed", { response: { output: [done, createItem("{}", "b")] } }),
    ]);
    expect(calls.map((call) => call.arguments)).toEqual([{ n: 1 }, {}]);
  });

  it("marks a call truncated when the next response starts before it ends", () => {
    expect(readCapture([...OPENING_EVENTS, createEvent("created", {})]).calls).toMatchObject([
      { arguments: '{"n":', fault: { code: "call.truncated" } },
    ]);
  });

  it("reports what the client runs as skipped, and ignores what the provider runs", () => {
    const output = [
      { type: "apply_patch_call", call_id: "a", operation: {} },
      { type: "custom_tool_call", call_id: "b", name: "sql", input: "select 1" },
      { type: "mcp_call", name: "search", arguments: "{}" },
      { type: "shell_call", environment: { type: "container_reference" } },
    ];
    const { calls, findings } = readCapture({ object: "response", output });
    expect(calls).toEqual([]);
    expect(findings.map(({ id }) => id)).toEqual(["capture.call-skipped", "capture.call-skipped"]);
  });

  it("counts a call in a response and the next request once", () => {
    const input = [createItem("{}"), { type: "function_call_output", call_id: "a", output: "ok" }];
    expect(
      readCapture([
        { object: "response", output: [createItem("{}")] },
        { model: "m", input },
      ]).calls,
    ).toHaveLength(1);
  });
});
