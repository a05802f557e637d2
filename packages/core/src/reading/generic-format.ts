import { CallpactError, isArray } from "@callpact/utils";
import { getSlotValue } from "./embedded-json.ts";
import { createReadingFinding } from "./findings.ts";
import type { Slot, TraceSink } from "./trace-format.ts";

/** Dotted paths, where `*` is every key or item. The last three start at each call. */
export interface GenericPaths {
  callsPath: string;
  namePath: string;
  argumentsPath: string;
  idPath?: string | undefined;
}

function parsePath(option: string, path: string): string[] {
  const dotted = path.replace(/\[(\*|\d+)\]/g, ".$1").replace(/^\$(?:\.|$)/, "");
  if (dotted === "" && path !== "") return [];
  const segments = (path.startsWith("[") ? dotted.slice(1) : dotted).split(".");
  if (!segments.includes("")) return segments;
  const message = `normalization.generic.${option} has an empty segment: "${path}".`;
  throw new CallpactError(createReadingFinding("normalize.path-invalid", { message }));
}

function selectSlots(start: Slot, path: readonly string[], sink: TraceSink): Slot[] {
  let slots = [start];
  for (const segment of path) {
    slots = slots.flatMap((slot) => {
      const holder = sink.embedded(slot.holder, slot.key);
      if (typeof holder !== "object" || holder === null) return [];
      const keys = segment === "*" ? Object.keys(holder) : Object.hasOwn(holder, segment) ? [segment] : [];
      return keys.map((key) => ({ holder, key }));
    });
  }
  return slots;
}

/** Returns a function that locates the calls of one record, and returns whether `callsPath` matched. */
export function createGenericLocator(paths: GenericPaths): (record: Slot, sink: TraceSink) => boolean {
  const callsPath = parsePath("callsPath", paths.callsPath);
  const fields = (["namePath", "argumentsPath", "idPath"] as const).map((option) => {
    const path = paths[option];
    return { option, path: path === undefined ? undefined : parsePath(option, path) };
  });

  const locateCall = (call: Slot, sink: TraceSink): void => {
    const fieldSlots = fields.map(({ path }) => (path ? selectSlots(call, path, sink) : []));
    const ambiguous = fields[fieldSlots.findIndex((slots) => slots.length > 1)];
    if (ambiguous)
      return sink.unreadable(`normalization.generic.${ambiguous.option} selects several values in one call.`);
    const [name, args, id] = fieldSlots.map(([slot]) => slot);
    if (!args) return sink.unreadable("normalization.generic.argumentsPath selects nothing in a call.");
    sink.call({ name: getSlotValue(name), id: getSlotValue(id), arguments: args });
  };

  return (record, sink) => {
    const selected = selectSlots(record, callsPath, sink);
    for (const slot of selected) {
      const value = sink.embedded(slot.holder, slot.key);
      if (isArray(value)) for (const key of value.keys()) locateCall({ holder: value, key }, sink);
      else if (value !== null) locateCall(slot, sink);
    }
    const list = callsPath.at(-1) === "*" ? selectSlots(record, callsPath.slice(0, -1), sink) : [];
    return selected.length > 0 || list.some((slot) => isArray(getSlotValue(slot)));
  };
}
