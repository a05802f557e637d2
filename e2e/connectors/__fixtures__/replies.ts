// Synthetic replies in each API's format: a turn with opaque reasoning state and one call.
export const SIGNATURE = "c2lnbmF0dXJlLTAwMQ==";
const ARGUMENTS = { city: "Oslo" };
const TOOL_NAME = "get_weather";

const createChatReply = (isTruncated: boolean) => ({
  id: "chatcmpl-1",
  object: "chat.completion",
  model: "served-1",
  choices: [
    {
      index: 0,
      finish_reason: isTruncated ? "length" : "tool_calls",
      message: {
        role: "assistant",
        content: "Checking.",
        reasoning_details: [{ type: "reasoning.encrypted", data: SIGNATURE }],
        tool_calls: [{ id: "call_1", type: "function", function: { name: TOOL_NAME, arguments: isTruncated ? "" : JSON.stringify(ARGUMENTS) } }],
      },
    },
  ],
  usage: { prompt_tokens: 10, completion_tokens: 5 },
});

/** By connector. With `isTruncated`, the reply hit its token limit inside the call. */
export const REPLY_BUILDERS: Record<string, (isTruncated: boolean) => any> = {
  "openai-chat": createChatReply,
  "ai-sdk": createChatReply,
  openai: (isTruncated) => ({
    id: "resp_1",
    object: "response",
    model: "served-1",
    status: isTruncated ? "incomplete" : "completed",
    incomplete_details: isTruncated ? { reason: "max_output_tokens" } : null,
    output: [
      { type: "reasoning", id: "rs_1", summary: [], encrypted_content: SIGNATURE },
      { type: "message", role: "assistant", content: [{ type: "output_text", text: "Checking." }] },
      {
        type: "function_call",
        call_id: "call_1",
        name: TOOL_NAME,
        arguments: isTruncated ? "" : JSON.stringify(ARGUMENTS),
        status: isTruncated ? "incomplete" : "completed",
      },
    ],
    usage: { input_tokens: 10, output_tokens: 5 },
  }),
  anthropic: (isTruncated) => ({
    type: "message",
    role: "assistant",
    model: "served-1",
    stop_reason: isTruncated ? "max_tokens" : "tool_use",
    content: [
      { type: "thinking", thinking: "Hmm.", signature: SIGNATURE },
      { type: "text", text: "Checking." },
      { type: "tool_use", id: "call_1", name: TOOL_NAME, input: ARGUMENTS },
    ],
    usage: { input_tokens: 4, cache_read_input_tokens: 6, output_tokens: 5 },
  }),
  gemini: (isTruncated) => ({
    modelVersion: "served-1",
    candidates: [
      {
        finishReason: isTruncated ? "MAX_TOKENS" : "STOP",
        content: {
          role: "model",
          parts: [
            { text: "Hmm.", thought: true },
            { text: "Checking." },
            { functionCall: { id: "call_1", name: TOOL_NAME, args: ARGUMENTS }, thoughtSignature: SIGNATURE },
          ],
        },
      },
    ],
    usageMetadata: { promptTokenCount: 10, candidatesTokenCount: 3, thoughtsTokenCount: 2 },
  }),
  bedrock: (isTruncated) => ({
    stopReason: isTruncated ? "max_tokens" : "tool_use",
    output: {
      message: {
        role: "assistant",
        content: [
          { reasoningContent: { redactedContent: SIGNATURE } },
          { text: "Checking." },
          { toolUse: { toolUseId: "call_1", name: TOOL_NAME, input: ARGUMENTS } },
        ],
      },
    },
    usage: { inputTokens: 10, outputTokens: 5, totalTokens: 15 },
    trace: { promptRouter: { invokedModelId: "served-1" } },
  }),
  ollama: (isTruncated) => ({
    model: "served-1",
    created_at: "2026-01-01T00:00:00Z",
    done: true,
    done_reason: isTruncated ? "length" : "stop",
    message: {
      role: "assistant",
      content: "Checking.",
      thinking: SIGNATURE,
      tool_calls: [{ id: "call_1", function: { name: TOOL_NAME, arguments: ARGUMENTS } }],
    },
    prompt_eval_count: 10,
    eval_count: 5,
  }),
};
