import { ToolSet, toAiSdkTools } from "../../packages/callpact/src/runtime.ts";
import { describeRoundedIntegers } from "../../packages/runtime/src/__fixtures__/rounded-integer-suite.ts";

const createChatReply = (text) => ({
  choices: [
    {
      finish_reason: "tool_calls",
      message: {
        role: "assistant",
        tool_calls: [{ id: "c", type: "function", function: { name: "get", arguments: text } }],
      },
    },
  ],
});
const createAnthropicText = (text) =>
  `{"type":"message","role":"assistant","stop_reason":"tool_use","content":[{"type":"tool_use","id":"c","name":"get","input":${text}}]}`;

const textEntryPoints = {
  "a Chat reply": (set, text) => set.respond(createChatReply(text)),
  "an Anthropic reply as text": (set, text) => set.respond(createAnthropicText(text)),
};
const parsedEntryPoints = {
  "a parsed Anthropic reply": (set, text) => set.respond(JSON.parse(createAnthropicText(text))),
  "the AI SDK bridge": (set, text) => toAiSdkTools(set).get.execute(JSON.parse(text), { toolCallId: "c" }),
};

describeRoundedIntegers({ ToolSet, textEntryPoints, parsedEntryPoints });
