import { coerceToString, createFinishReasonParser, type TraceSink } from "@callpact/core/provider";
import { getValueAtPath, isArray, isObject, type JsonObject } from "@callpact/utils";

// The Assistants API repeats a run's calls in each poll of the run, in its steps, and in deltas.

const CALL_LIST_PATH_BY_TYPE = new Map<unknown, string[]>([
  ["thread.run", ["required_action", "submit_tool_outputs", "tool_calls"]],
  ["thread.run.step", ["step_details", "tool_calls"]],
  ["thread.run.step.delta", ["delta", "step_details", "tool_calls"]],
]);

export const isAssistantsObject = (node: JsonObject): boolean =>
  typeof node.object === "string" && node.object.startsWith("thread.") && node.choices === undefined;

const parseRunStatus = createFinishReasonParser({
  complete: ["completed", "requires_action"],
  "token-limit": ["incomplete"],
  interrupted: ["failed", "cancelled", "expired"],
});

function locateCalls(node: JsonObject, sink: TraceSink): void {
  const entries = getValueAtPath(node, CALL_LIST_PATH_BY_TYPE.get(node.object) ?? []);
  if (!isArray(entries)) return;
  sink.view({ scope: coerceToString(node.run_id ?? node.id) }, () => {
    // An entry without a function is a search or code that OpenAI runs.
    for (const entry of entries) {
      if (!isObject(entry) || !isObject(entry.function)) continue;
      const { id, index, function: holder } = entry;
      const text = { holder, key: "arguments" };
      if (node.delta === undefined) sink.call({ id, name: holder.name, arguments: text });
      else sink.delta({ id, index, name: holder.name, text, copy: true });
    }
  });
}

export function locateAssistantsObject(node: JsonObject, sink: TraceSink): void {
  locateCalls(node, sink);
  if (node.object !== "thread.run") return;
  const end = node.status === "queued" || node.status === "in_progress" ? undefined : parseRunStatus(node.status);
  if (end) sink.end(end);
  else sink.progress("content");
}
