import { getErrorMessage, getOwnProperty, isArray, type JsonObject, parseJson, stringifyJson } from "@callpact/utils";
import { extractCalls } from "../matching/match-calls.ts";
import { createRunFinding } from "../running/findings.ts";
import { redactFinding } from "../running/incomplete-reply.ts";
import type { ModelOptions } from "../running/run-options.ts";
import { type Model, type ModelReply, runWithTimeout } from "./model.ts";
import type { AgentInput, AgentModel } from "./model-spec.ts";

/** Prose is a reply without calls. Text that starts like JSON or an event stream is parsed as a capture. */
const isProse = (value: unknown): value is string =>
  typeof value === "string" && !/^\s*(?:[[{]|data:|event:)/.test(value);

function createUnreadableReply(message: string): ModelReply {
  return { calls: [], findings: [createRunFinding("run.unreadable-reply", { message })], ends: [] };
}

/** Only the calls are kept, because what an agent returns may hold its HTTP headers or its users' data. */
function summariseAgentResult(returned: unknown, options: ModelOptions): ModelReply {
  if (isProse(returned)) return { calls: [], findings: [], ends: [], text: returned };
  if (returned === undefined || returned === null)
    return createUnreadableReply("The agent returned nothing. Return its calls, or an empty list.");
  return parseJson(stringifyJson(extractCalls(returned, options))) as ModelReply;
}

export function createAgentModel(
  { name, agent }: AgentModel,
  tools: readonly JsonObject[],
  options: ModelOptions,
): Model {
  const { timeoutMs } = options;
  return {
    name,
    provider: "function",
    id: name,
    tools,
    settings: {},
    warnings: [],
    buildRequest: (prompt) => ({ ...prompt, tools }),
    readReply(reply) {
      const isValid = ["calls", "findings", "ends"].every((key) => isArray(getOwnProperty(reply, key)));
      return isValid ? (reply as ModelReply) : createUnreadableReply("The recorded reply is not an agent's.");
    },
    redactReplies(replies, redactor) {
      const summaries = replies as readonly ModelReply[];
      // First pass: collects the secrets of every call, so that they are also removed from the other calls.
      for (const call of summaries.flatMap(({ calls }) => calls)) redactor.redactCall(call);
      return summaries.map((reply) => ({
        ...reply,
        calls: reply.calls.map((call) => redactor.redactCall(call)),
        findings: reply.findings.map((finding) => redactFinding(finding, redactor)),
        ...(reply.text !== undefined && { text: redactor.redactText(reply.text) }),
      }));
    },
    async sendRequest(request) {
      // Copied, because agents append to `messages`.
      const input = { ...structuredClone({ ...request, tools: [] }), tools } as unknown as AgentInput;
      try {
        const returned = await runWithTimeout(async (signal) => agent({ ...input, signal }), timeoutMs);
        return { reply: summariseAgentResult(returned, options), returned };
      } catch (error) {
        return { failure: createRunFinding("model.request-failed", { message: getErrorMessage(error) }) };
      }
    },
  };
}
