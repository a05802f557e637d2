import { getResultText, type Responder, type ToolResult } from "@callpact/core/provider";
import { getOwnProperty, getValueAtPath, isObject } from "@callpact/utils";

/** Version 1 of the API has no ids, and takes these as `tool_results`. */
function toLegacyResult(result: ToolResult): object {
  const { call, value } = result;
  const parameters = isObject(call.arguments) ? call.arguments : {};
  return {
    call: { name: call.name, parameters },
    outputs: [isObject(value) ? value : { text: getResultText(result) }],
  };
}

export const responder: Responder = {
  format: "cohere",
  resultMessages(results, reply) {
    // The SDK converts every key to camel case, and accepts only camel case.
    const snakeCaseCalls = getValueAtPath(reply, ["message", "tool_calls"]) ?? getOwnProperty(reply, "tool_calls");
    const idKey = snakeCaseCalls === undefined ? "toolCallId" : "tool_call_id";
    return results.map((result) =>
      result.call.id === undefined
        ? toLegacyResult(result)
        : { role: "tool", [idKey]: result.call.id, content: getResultText(result) },
    );
  },
};
