import type { ToolDefinition } from "@callpact/core";
import { compareText, isObject, toCanonicalJson } from "@callpact/utils";
import { type ChangeLocation, createChange, type LocatedChange } from "./create-change.ts";
import type { PartitionPair } from "./walk-schema-pairs.ts";

const DEFAULT_FALSE_KEYWORDS = new Set(["deprecated", "readOnly", "writeOnly", "strict"]);

/** Maps each annotation keyword to its values as canonical JSON. */
type AnnotationSet = Map<string, Set<string>>;

function toAnnotationSet(entries: [string, unknown][]): AnnotationSet {
  const annotations: AnnotationSet = new Map();
  for (const [keyword, value] of entries) {
    if (value === undefined || (value === "" && keyword !== "default")) continue;
    if (value === false && DEFAULT_FALSE_KEYWORDS.has(keyword)) continue;
    annotations.getOrInsert(keyword, new Set()).add(toCanonicalJson(value));
  }
  return annotations;
}

function compareAnnotations(before: AnnotationSet, after: AnnotationSet, location: ChangeLocation): LocatedChange[] {
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((keyword) => {
    const hasDedicatedRule = keyword === "description" || keyword === "default";
    const formatDifference = (source: AnnotationSet, other: AnnotationSet): string | undefined => {
      const texts = [...(source.get(keyword) ?? [])].filter((text) => !other.get(keyword)?.has(text));
      if (texts.length === 0) return undefined;
      return `${hasDedicatedRule ? "" : `${keyword}: `}${texts.sort(compareText).join(" and ")}`;
    };
    const [alternative, subject] = [formatDifference(before, after), formatDifference(after, before)];
    if (alternative === undefined && subject === undefined) return [];
    const rule = hasDedicatedRule ? (`${keyword}-changed` as const) : "annotation-changed";
    return [createChange(rule, location, { subject: subject ?? "", alternative })];
  });
}

/** Changes to descriptions, defaults and other annotations, at a path that both versions have. */
export function findAnnotationChanges(pairs: PartitionPair[], location: ChangeLocation): LocatedChange[] {
  const collectAnnotations = (side: 0 | 1): AnnotationSet => {
    const schemas = [...new Set(pairs.map((pair) => pair[side].schema))];
    return toAnnotationSet(
      schemas.flatMap(({ resolved, shape }) => resolved.intersect(...(shape?.parts ?? [])).annotations),
    );
  };
  return compareAnnotations(collectAnnotations(0), collectAnnotations(1), location);
}

function collectToolAnnotations(tool: ToolDefinition): AnnotationSet {
  const { title, description, deprecated, strict, annotations } = tool;
  const entries: [string, unknown][] = Object.entries({ title, description, deprecated, strict });
  for (const [name, value] of Object.entries(isObject(annotations) ? annotations : {}))
    entries.push([`annotations.${name}`, value]);
  return toAnnotationSet(entries);
}

export const findToolAnnotationChanges = (before: ToolDefinition, after: ToolDefinition): LocatedChange[] =>
  compareAnnotations(collectToolAnnotations(before), collectToolAnnotations(after), { tool: before.name });
