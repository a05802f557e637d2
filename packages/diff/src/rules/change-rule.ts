import type { ToolDefinition } from "@callpact/core";
import type { JsonSchema } from "@callpact/schema";
import type { ChangeLevel } from "../change.ts";

export type ChangeDirection = "narrowed" | "widened";

/** The values that a message interpolates. */
export interface MessageParams {
  subject: string;
  alternative?: string;
  /** Part of the change's fingerprint, but not of its message. */
  hashes?: readonly unknown[];
}

export interface ChangeRule {
  id: string;
  /** For the reference page. */
  summary: string;
  formatMessage: (params: MessageParams) => string;
}

/** The rules for one kind of narrowing and for its inverse. They apply to both inputs and outputs. */
export interface SchemaRule {
  narrowed: ChangeRule;
  widened: ChangeRule;
  /** A change from `wide` to `narrow` raises `narrowed`, and the change back raises `widened`. */
  example: { wide: JsonSchema; narrow: JsonSchema };
}

/** A rule whose level does not depend on the side. */
export interface FixedRule extends ChangeRule {
  level: ChangeLevel;
  /** Absent when two definitions alone cannot trigger the rule. */
  example?: { before: Partial<ToolDefinition>[]; after: Partial<ToolDefinition>[] };
}
