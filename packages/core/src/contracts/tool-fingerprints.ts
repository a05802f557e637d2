import { isArray, isObject } from "@callpact/utils";

/** A kind of validator behaviour that JSON Schema does not show. */
export type BehaviorKind =
  | "refinement"
  | "constraint"
  | "pipe"
  | "branch-order"
  | "transform"
  | "preprocess"
  | "overwrite"
  | "regex-flags"
  | "coercion"
  | "catch";

/** A property name, a tuple index, or every item of an array or every value of a record. */
export type BehaviorStep = string | number | { each: "item" | "value" };

export interface BehaviorFingerprint {
  /** Into the arguments or the output. */
  path: BehaviorStep[];
  kind: BehaviorKind;
  hash: string;
  /** The discriminator values of the innermost tagged union branch that holds it. */
  tags?: unknown[];
  /** The code depends on state that `hash` does not cover, such as a database client. */
  partial?: true;
  /** It also applies at deeper paths, through a recursive schema. */
  recursive?: true;
}

/** What a snapshot records of a tool beyond its definition. An empty member is omitted. */
export interface ToolFingerprints {
  /** A hash for each of the tool's `extensions`. */
  fields?: Record<string, string>;
  input?: BehaviorFingerprint[];
  output?: BehaviorFingerprint[];
}

export function isToolFingerprints(value: unknown): value is ToolFingerprints {
  const isBehavior = (item: unknown): boolean =>
    isObject(item) &&
    isArray(item.path) &&
    !item.path.includes(null) &&
    isArray(item.tags ?? []) &&
    typeof item.kind === "string" &&
    typeof item.hash === "string";
  return (
    isObject(value) &&
    isObject(value.fields ?? {}) &&
    [value.input ?? [], value.output ?? []].every((list) => isArray(list) && list.every(isBehavior))
  );
}
