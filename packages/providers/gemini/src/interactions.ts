import { createFinishReasonParser, filterObjects, type TraceSink } from "@callpact/core/provider";
import { isArray, isObject, type JsonObject } from "@callpact/utils";

// The API's first version used `outputs` and `content.*` where it now uses `steps` and `step.*`.

const parseInteractionStatus = createFinishReasonParser({
  complete: ["completed", "requires_action"],
  paused: ["requires_continuation"],
  "token-limit": ["incomplete", "budget_exceeded"],
  interrupted: ["failed", "cancelled"],
});

const EVENT_TYPE_PATTERN = /^(?:interaction|step|content)\.[a-z_]+$/;
const HOSTED_STEP_PATTERN =
  /^(?:code_execution|file_search|google_\w+|mcp_server_tool|processing|retrieval|url_context)_(?:call|result)$/;

const isInteraction = (node: JsonObject): boolean =>
  node.object === "interaction" || (node.status === "requires_action" && isArray(node.steps ?? node.outputs));

const isFunctionCallStep = (step: unknown): step is JsonObject => isObject(step) && step.type === "function_call";

export function recogniseInteraction(node: JsonObject): "sure" | false {
  const { type, event_type: event } = node;
  if (typeof event === "string" && EVENT_TYPE_PATTERN.test(event)) return "sure";
  if (typeof type === "string") {
    if (type === "function_call") return node.call_id === undefined && isObject(node.arguments) && "sure";
    if (type === "user_input" || type === "function_result") return "sure";
    if ((type.endsWith("_call") || type.endsWith("_result")) && HOSTED_STEP_PATTERN.test(type)) return "sure";
  }
  return isInteraction(node) && "sure";
}

function locateStreamedStep(step: JsonObject, index: unknown, opens: boolean, sink: TraceSink): void {
  sink.delta({ index, opens, name: step.name, id: step.id, whole: { holder: step, key: "arguments" } });
}

function locateEvent(event: JsonObject, type: string, sink: TraceSink): void {
  const { index, delta, interaction } = event;
  if (type === "interaction.created" || type === "interaction.start") sink.progress("start");
  else if (index !== undefined) sink.progress("content");
  if (type.startsWith("interaction.")) {
    const status = isObject(interaction) ? interaction.status : event.status;
    if (type === "interaction.created" || type === "interaction.start") sink.begin();
    // A status update may come before the last step has stopped.
    else if (type !== "interaction.status_update") {
      const end = parseInteractionStatus(status);
      if (end && status !== "in_progress") sink.end(end);
    }
  } else if (type.endsWith(".start")) {
    const step = event.step ?? event.content;
    if (isFunctionCallStep(step)) locateStreamedStep(step, index, true, sink);
  } else if (type.endsWith(".stop")) sink.delta({ index, closes: true });
  else if (isFunctionCallStep(delta)) locateStreamedStep(delta, index, false, sink);
  else if (isObject(delta) && delta.type === "arguments_delta")
    sink.delta({ index, text: { holder: delta, key: "arguments" } });
}

function locateStep(step: JsonObject, sink: TraceSink): void {
  if (step.type === "function_call")
    sink.call({ name: step.name, id: step.id, arguments: { holder: step, key: "arguments" } });
}

export function locateInteraction(node: JsonObject, sink: TraceSink): void {
  const { type, event_type: event } = node;
  if (typeof event === "string" && EVENT_TYPE_PATTERN.test(event)) locateEvent(node, event, sink);
  else if (isInteraction(node)) {
    const key = node.steps ? "steps" : "outputs";
    const steps = filterObjects(node[key]);
    // A stored interaction is fetched with the turns that led to it, which makes it a history.
    if (steps.some((step) => step.type === "user_input")) sink.visit(node, key);
    else for (const step of steps) locateStep(step, sink);
    sink.end(parseInteractionStatus(node.status) ?? { reason: "missing" }, "whole");
  } else if (type === "user_input") sink.turn(node.content);
  else if (type === "function_result") sink.turn();
  else locateStep(node, sink);
}
