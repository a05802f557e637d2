import type { SchemaObject } from "@callpact/schema";
import { getOwnProperty } from "@callpact/utils";
import type { SchemaGraph, SchemaPosition } from "../schema-graph.ts";
import type { SchemaFeature, Stance, TargetLimits } from "../target-limits.ts";

/** A rule's input besides the schema object. */
export interface RuleContext extends SchemaPosition {
  isRoot: boolean;
  graph: SchemaGraph;
  limits: TargetLimits;
  nullAsAbsent: boolean;
}

export interface FixResult {
  schema: SchemaObject;
  /** The constraints that the schema no longer states. */
  dropped?: SchemaObject[];
  /** Describes the values that the fixed schema no longer accepts. */
  narrowing?: string;
  /** The finished schema is to be marked with OpenAPI's `nullable`. */
  nullable?: boolean;
}

/** A construct in one schema object that a target does not accept. */
export interface RuleViolation {
  /** Completes "openai-strict refuses …". */
  subject: string;
  /** Returns the schema without the construct. It must not cause this violation again. Absent if unfixable. */
  fix?: () => FixResult;
  /** The finding's suggestion when there is no `fix`. */
  suggestion?: string;
  /** The name of the affected property. */
  property?: string;
  id?: "export.optional-field";
  /** Makes the violation an error at any stance, because no call to the export could be valid. */
  blocksExport?: true;
  /** Caps the target's stance, for a case that is less certain than the rule in general. */
  maxStance?: Stance;
}

export type Rule = (schema: SchemaObject, context: RuleContext) => RuleViolation | RuleViolation[] | undefined;
export type RuleTable<Feature extends SchemaFeature> = Record<Feature, Rule>;

export function getKeywordStance(limits: TargetLimits, keyword: string): Stance | undefined {
  const { keywords, onlyKeywords } = limits;
  const explicitStance = getOwnProperty(keywords, keyword) as Stance | undefined;
  return explicitStance ?? (onlyKeywords?.allowed.includes(keyword) ? undefined : onlyKeywords?.others);
}
