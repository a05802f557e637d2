import { findPropertySlot, type TraceSink } from "@callpact/core/provider";
import { isObject, type JsonObject } from "@callpact/utils";

/** A part of a message in Genkit, Google's framework. */
export const isToolRequest = ({ toolRequest }: JsonObject): boolean =>
  isObject(toolRequest) && typeof toolRequest.name === "string";

export function locateToolRequest({ toolRequest: call }: JsonObject, sink: TraceSink): void {
  if (!isObject(call)) return;
  const slot = findPropertySlot(call, "input", "args", "arguments");
  sink.call({ name: call.name, id: call.ref, arguments: slot, copy: call.partial === true });
}
