import { defineToolContract } from "@callpact/core";
import { jsonSchema } from "@callpact/json-schema";
import { expect, it } from "vitest";
import { exportTools } from "../../packages/callpact/src/index.ts";

const LARGE_INTEGER = 1234567890123456789n;

it.each([
  ["openai", { allOf: [{ maximum: LARGE_INTEGER + 1n }, { maximum: LARGE_INTEGER }] }, `"maximum":${LARGE_INTEGER}`],
  [
    "openai-strict",
    { allOf: [{ maximum: LARGE_INTEGER + 1n }, { maximum: LARGE_INTEGER }] },
    `"maximum":${LARGE_INTEGER}`,
  ],
  [
    "anthropic",
    { enum: [LARGE_INTEGER], default: LARGE_INTEGER },
    `"enum":[${LARGE_INTEGER}],"default":${LARGE_INTEGER}`,
  ],
  ["anthropic-strict", { minimum: LARGE_INTEGER }, `Must be at least ${LARGE_INTEGER}.`],
  ["gemini-openapi", { exclusiveMinimum: LARGE_INTEGER }, `"minimum":${LARGE_INTEGER + 1n}`],
])("keeps every digit when JSON.stringify writes the %s export", (target, keywords, expected) => {
  const input = jsonSchema({
    type: "object",
    properties: { id: { type: "integer", ...keywords } },
    required: ["id"],
  });
  const tools = exportTools([defineToolContract({ name: "t", description: "T.", input })], { target });
  expect(JSON.stringify(tools)).toContain(expected);
});
