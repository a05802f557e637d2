import type { Finding, ToolCall } from "@callpact/core";
import type { TokenUsage } from "@callpact/core/internal";
import type { ToolResult } from "@callpact/core/provider";
import { formatCount, getOwnProperty, isArray, type JsonObject, stringifyJson } from "@callpact/utils";
import { buildPrompt, type Model, type ModelResponse } from "../models/model.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { createRunFinding } from "./findings.ts";
import { readResponse } from "./incomplete-reply.ts";

/** The outcome of one run of a scenario on a model. Nothing in it is redacted. */
export interface Observation {
  calls: ToolCall[];
  /** Set when the conversation ended abnormally. */
  stopFinding?: Finding;
  text?: string;
  usage?: TokenUsage;
  servedModel?: string;
  /** The ISO timestamp of a recorded run. Absent for a live run. */
  observedAt?: string;
  /** The calls come from a recording in which placeholders replace some values. */
  redacted?: boolean;
  turns?: { request: JsonObject; response: ModelResponse }[];
}

const DEFAULT_MAX_TURNS = 10;

export function addUsage(left?: TokenUsage, right?: TokenUsage): TokenUsage | undefined {
  if (!left || !right) return left ?? right;
  return {
    inputTokens: left.inputTokens + right.inputTokens,
    outputTokens: left.outputTokens + right.outputTokens,
  };
}

/** Returns a function that gives each call its scripted result. The last value of a `$sequence` repeats. */
function createToolResultProvider({ toolResults }: Scenario): (call: ToolCall) => ToolResult {
  const callCounts = new Map<string, number>();
  return (call) => {
    const scripted = getOwnProperty(toolResults, call.name);
    const sequence = getOwnProperty(scripted, "$sequence");
    const count = callCounts.get(call.name) ?? 0;
    callCounts.set(call.name, count + 1);
    const value = isArray(sequence) ? sequence[Math.min(count, sequence.length - 1)] : scripted;
    const text = typeof value === "string" ? value : value === undefined ? "No result." : stringifyJson(value);
    return { call, value, content: [{ type: "text", text }], isError: false };
  };
}

/** True when a call has an entry in `toolResults`, or is an extra call that the scenario allows. */
function shouldContinueTurns({ toolResults, expect }: Scenario, calls: readonly ToolCall[]): boolean {
  const isAllowedExtra = (name: string): boolean =>
    expect?.extraCalls === "allow" && !expect.calls.some((call) => call.name === name);
  return calls.some(({ name }) => getOwnProperty(toolResults, name) !== undefined || isAllowedExtra(name));
}

/** Runs a scenario's turns. `send` is the live model, or a recording of it. No handler is ever run. */
export async function runScenarioTurns(
  scenario: Scenario,
  model: Model,
  system: string | undefined,
  send: (request: JsonObject, turn: number) => ModelResponse | Promise<ModelResponse>,
): Promise<Observation> {
  const { toolResults, maxTurns, expect } = scenario;
  const turnLimit = maxTurns ?? Math.max(DEFAULT_MAX_TURNS, (expect?.calls.length ?? 0) + 2);
  const getToolResult = createToolResultProvider(scenario);
  const turns: NonNullable<Observation["turns"]> = [];
  const observation: Observation = { calls: [], turns };

  for (let request = model.buildRequest(buildPrompt(scenario, system)); ;) {
    const response = await send(request, turns.length);
    turns.push({ request, response });
    const [reply, stopFinding] = readResponse(model, response);
    observation.calls = observation.calls.concat(reply.calls);
    observation.text = reply.text || observation.text;
    observation.usage = addUsage(observation.usage, reply.usage);
    observation.servedModel ??= reply.servedModel;

    // A call with a `fault` already fails the scenario, and a provider would reject it in the next request.
    const isFinalTurn = reply.calls.length === 0 || reply.calls.some(({ fault }) => fault) || turns.length === maxTurns;
    if (stopFinding || isFinalTurn || !toolResults || !model.continueRequest || !("reply" in response))
      return { ...observation, stopFinding };
    if (!shouldContinueTurns(scenario, reply.calls)) {
      const message = `toolResults has nothing for ${reply.calls[0]?.name}.`;
      return { ...observation, stopFinding: createRunFinding("run.no-tool-result", { message }) };
    }
    if (turns.length === turnLimit) {
      const message = `The model had not finished after ${formatCount(turnLimit, "turn")}.`;
      return { ...observation, stopFinding: createRunFinding("run.turn-limit", { message }) };
    }
    request = model.continueRequest(request, response.reply, reply.calls.map(getToolResult));
  }
}
