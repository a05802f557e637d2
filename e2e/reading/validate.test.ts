import { gzipSync } from "node:zlib";
import { defineToolContract } from "@callpact/core";
import { expect, it } from "vitest";
import { z } from "zod";
import { normalizeToolCallCaptures, validateToolCalls } from "../../packages/callpact/src/index.ts";
import { createProject } from "../../test-support/project.ts";

const shipContract = defineToolContract({
  name: "ship",
  description: "",
  input: z.object({ to: z.string() }),
});
const createToolUse = (to: unknown) => ({
  type: "tool_use",
  id: `to_${typeof to}`,
  name: "ship",
  input: { to },
});
const reply = {
  type: "message",
  role: "assistant",
  stop_reason: "tool_use",
  content: [createToolUse("Tromsø"), createToolUse(7)],
};
const replyText = JSON.stringify(reply);
const prettyText = JSON.stringify(reply, null, 1);
const createHar = (body: Buffer) => ({
  log: {
    entries: [
      {
        request: { method: "POST", url: "https://api.example.com/v1/messages" },
        response: { status: 200, content: { encoding: "base64", text: body.toString("base64") } },
      },
    ],
  },
});

it.each<[string, string | object]>([
  ["a HAR object with a base64 body", createHar(Buffer.from(replyText))],
  ["HAR text with a gzip body", JSON.stringify(createHar(gzipSync(replyText)))],
  ["an event that spans several data lines", `${prettyText.replace(/^/gm, "data: ")}\n\n`],
  [
    "documents in a row, after a BOM",
    `\ufeff${JSON.stringify({ role: "user", content: "Hi" }, null, 1)}\n${prettyText}`,
  ],
  ["gzip bytes", gzipSync(replyText)],
  [
    "a YAML cassette",
    `interactions:\n- request:\n    method: POST\n  response:\n    body:\n      string: '${replyText}'\n`,
  ],
])("reads %s, as the CLI does", async (_, capture) => {
  const copy = JSON.stringify(capture);
  expect(validateToolCalls([shipContract], capture)).toMatchObject([
    { ok: true, value: { to: "Tromsø" } },
    { ok: false, issues: [{ path: ["to"] }] },
  ]);
  expect(JSON.stringify(capture)).toBe(copy);
  const { run, read } = createProject({ capture });
  await run(["normalize", "capture", "--out", "fixture.json"]);
  expect(normalizeToolCallCaptures(capture).calls).toEqual(JSON.parse(read("fixture.json")));
});

it.each([
  ["a damaged body", createHar(gzipSync(replyText).subarray(0, 40))],
  ["damaged gzip bytes", gzipSync(replyText).subarray(0, 40)],
  ["prose", "No calls\nin these\nlines."],
])("gives one failure for %s", (_, capture) => {
  expect(validateToolCalls([shipContract], capture)).toMatchObject([{ ok: false }]);
});
