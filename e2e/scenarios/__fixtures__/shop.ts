import { createCall, createMemoryStore } from "../../../packages/scenarios/src/__fixtures__/scripted-provider.ts";
import { sendJson, startServer } from "../../connectors/__fixtures__/loopback.ts";

export { createCall, createMemoryStore };

export const tools = [
  {
    name: "refund",
    description: "Refund an order.",
    inputSchema: {
      type: "object",
      properties: { cents: { type: "integer" }, reason: { type: "string" }, email: { type: "string" } },
      required: ["cents"],
    },
  },
  { name: "cancel", description: "Cancel an order.", inputSchema: { type: "object", properties: {} } },
];

export const refundScenario = {
  version: 1,
  id: "refund",
  messages: [{ role: "user", content: "Refund $5" }],
  expect: { calls: [createCall("refund", { cents: 500 })] },
};

/** A scripted reply in the Chat Completions format. */
export const createChatReply = (calls: ReturnType<typeof createCall>[], finishReason = calls.length > 0 ? "tool_calls" : "stop") => ({
  id: "chatcmpl-1",
  object: "chat.completion",
  model: "served-1",
  usage: { prompt_tokens: 10, completion_tokens: 3 },
  choices: [
    {
      index: 0,
      finish_reason: finishReason,
      message: {
        role: "assistant",
        content: calls.length > 0 ? null : "Done.",
        tool_calls: calls.map(({ name, arguments: args }, index) => ({
          id: `call_${index}`,
          type: "function",
          function: { name, arguments: JSON.stringify(args) },
        })),
      },
    },
  ],
});

/** Starts a loopback server that replies with `script(body, requestIndex)`. */
export async function startModelServer(script: (body: any, requestIndex: number) => object, status = 200) {
  const server = await startServer((response, requestIndex) => sendJson(response, script(server.requests[requestIndex]?.body, requestIndex), status));
  return server;
}
