import {
  filterObjects,
  type LocatedCall,
  locateFunctionCall,
  readCallEntries,
  type TraceSink,
  visitDuplicateCalls,
  visitUnknownMembers,
} from "@callpact/core/provider";
import { isArray, isObject, type JsonObject } from "@callpact/utils";
import { getReplyEnd } from "./finish-reason.ts";
import { isToolPart, toLocatedCall } from "./tool-parts.ts";

const hasToolParts = (list: unknown): boolean =>
  isArray(list) && list.some((part) => isObject(part) && isToolPart(part));

/** Mastra keeps the lists one level down, with no role beside them. */
export const isMessage = (node: JsonObject): boolean =>
  (node.role === "assistant" || (node.role === undefined && node.toolInvocations !== undefined)) &&
  getPartLists(node).some(hasToolParts);

const getPartLists = (message: JsonObject): unknown[] => [
  message.parts,
  message.content,
  message.toolInvocations,
  message.toolCalls,
];

const getLocatedCalls = (list: unknown): LocatedCall[] =>
  filterObjects(list).flatMap((part) => toLocatedCall(part) ?? []);

export function locateMessage(message: JsonObject, sink: TraceSink): void {
  const lists = getPartLists(message).filter(hasToolParts);
  // A UI message is stored again after each update, and version 4 lists its calls twice.
  const scope = typeof message.id === "string" && message.parts ? { scope: `message ${message.id}` } : {};
  for (const list of lists) {
    const locate = (): void => {
      for (const call of getLocatedCalls(list)) sink.call(call);
    };
    if (lists.length > 1 || scope.scope) sink.view(scope, locate);
    else locate();
  }
}

/** Whether `node` is the `{content}` of a result without calls. */
const isBareText = (node: JsonObject): boolean =>
  node.role === undefined &&
  Object.keys(node).length === 1 &&
  filterObjects(node.content).every(({ type }) => type === "text" || type === "reasoning" || type === "source");

function isStep(node: JsonObject): boolean {
  const { toolCalls, content } = node;
  if (node.finishReason === undefined)
    return isArray(content) && (hasToolParts(toolCalls) ? hasToolParts(content) : isBareText(node));
  if (isArray(toolCalls)) return toolCalls.length === 0 || hasToolParts(toolCalls);
  if (!isArray(content)) return typeof node.text === "string" && toolCalls === undefined && !node.messages;
  return node.role === undefined && (hasToolParts(content) || node.warnings !== undefined);
}

const getSteps = ({ steps }: JsonObject): JsonObject[] =>
  isArray(steps) && isObject(steps[0]) && isStep(steps[0]) ? filterObjects(steps) : [];

export const isResult = (node: JsonObject): boolean => isStep(node) || getSteps(node).length > 0;

const DUPLICATE_CALL_KEYS = [
  "request",
  "toolResults",
  "staticToolCalls",
  "dynamicToolCalls",
  "staticToolResults",
  "dynamicToolResults",
  "responseMessages",
  "initialResponseMessages",
];

const STEP_KEYS = new Set([
  ...DUPLICATE_CALL_KEYS,
  "text",
  "content",
  "toolCalls",
  "response",
  "providerMetadata",
  "object",
  "_output",
  "output",
  "runtimeContext",
  "toolsContext",
  "experimental_context",
]);

function locateStep(step: JsonObject, isStandalone: boolean, sink: TraceSink): void {
  const hasContentCalls = hasToolParts(step.content);
  const calls = hasContentCalls
    ? getLocatedCalls(step.content)
    : readCallEntries({ holder: step, key: "toolCalls" }, sink).flatMap((entry) =>
        entry.providerExecuted ? [] : (toLocatedCall(entry) ?? locateFunctionCall(entry)),
      );
  const end = getReplyEnd(step);
  const lastCall = calls.filter((call) => !call.copy).at(-1);
  if (lastCall && end?.reason === "token-limit") lastCall.cutOff = true;

  // The SDK lists an input after the tool's own schema has stripped keys and filled in defaults, so the
  // provider's body comes first where it was kept.
  const response = isObject(step.response) ? step.response : {};
  if (response.body) sink.view({ copy: !lastCall }, () => sink.visit(response, "body"));
  const locate = (): void => {
    for (const call of calls) sink.call(call);
  };
  if (response.body) sink.view({ derived: true }, locate);
  else locate();
  const duplicateKeys = hasContentCalls ? ["toolCalls", ...DUPLICATE_CALL_KEYS] : DUPLICATE_CALL_KEYS;
  visitDuplicateCalls(step, duplicateKeys, sink);
  // A result that was saved without its steps has the earlier steps' calls only in its messages.
  if (isStandalone && !lastCall) {
    if (response.body) sink.visit(response, "messages");
    else sink.visit(step, "response");
    visitUnknownMembers(step, STEP_KEYS, sink);
  } else visitDuplicateCalls(response, ["messages"], sink);
  // The provider's body has reported a withheld call already.
  if (end && !(lastCall && response.body && end.reason === "malformed")) sink.end(end, "whole");
  else sink.progress("message");
}

/** A result of `generateText`, or one of its steps. */
export function locateResult(result: JsonObject, sink: TraceSink): void {
  const steps = getSteps(result);
  if (steps.length === 0) return locateStep(result, true, sink);
  for (const step of steps) locateStep(step, false, sink);
  // The result's own fields repeat its last step.
  visitDuplicateCalls(result, ["content", "toolCalls", "response", ...DUPLICATE_CALL_KEYS], sink);
}
