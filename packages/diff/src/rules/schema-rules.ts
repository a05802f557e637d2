import type { SchemaSide } from "@callpact/core/internal";
import type { JsonSchema } from "@callpact/schema";
import type { NarrowingKind } from "../narrowings/schema-narrowing.ts";
import type { ChangeDirection, ChangeRule, FixedRule, MessageParams, SchemaRule } from "./change-rule.ts";

type ComparableKind = Exclude<NarrowingKind, "opaque">;

/** `message` is the text itself when it has no parameters. */
function createRule(id: string, summary: string, message: string | ChangeRule["formatMessage"]): ChangeRule {
  return { id, summary, formatMessage: typeof message === "string" ? () => message : message };
}

const STRING_SCHEMA = { type: "string" };
const wrapAsProperty = (value: JsonSchema): JsonSchema => ({ type: "object", properties: { value } });
const createPropertyExample = (wide: JsonSchema, narrow: JsonSchema): SchemaRule["example"] => ({
  wide: wrapAsProperty(wide),
  narrow: wrapAsProperty(narrow),
});
const createTaggedSchema = (kind: string): JsonSchema => ({
  type: "object",
  properties: { kind: { const: kind } },
  required: ["kind"],
});
const OBJECT_SCHEMA = { type: "object", properties: { id: STRING_SCHEMA, note: STRING_SCHEMA } };

const formatNarrowed =
  (prefix: string) =>
  ({ subject, alternative }: MessageParams): string =>
    `${prefix} ${subject}${alternative ? `, instead of ${alternative}` : ""}.`;
const formatWidened =
  (prefix: string, removedPrefix: string) =>
  ({ subject, alternative }: MessageParams): string =>
    alternative ? `${prefix} ${alternative}, instead of ${subject}.` : `${removedPrefix} ${subject}.`;

/** Narrowing an input breaks its callers, and widening an output breaks its readers. */
export const getBreakingDirection = (side: SchemaSide): ChangeDirection => (side === "input" ? "narrowed" : "widened");

/** The rule, with the level of a decided change. A reader may rely on an optional output that was removed. */
export function getSchemaRule(kind: ComparableKind, side: SchemaSide, direction: ChangeDirection): FixedRule {
  const otherLevel = kind === "property" && side === "output" ? "behavior" : "safe";
  const level = direction === getBreakingDirection(side) ? "breaking" : otherLevel;
  return { ...SCHEMA_RULES[kind][direction], level };
}

export const SCHEMA_RULES: Record<ComparableKind, SchemaRule> = {
  property: {
    narrowed: createRule("property-removed", "A property was removed.", "The property was removed."),
    widened: createRule("property-added", "A property was added.", "The property was added."),
    example: { wide: OBJECT_SCHEMA, narrow: { type: "object", properties: { id: STRING_SCHEMA } } },
  },
  required: {
    narrowed: createRule("required-added", "A property, new or old, became required.", "It is now required."),
    widened: createRule("required-removed", "A property is no longer required.", "It is no longer required."),
    example: { wide: OBJECT_SCHEMA, narrow: { ...OBJECT_SCHEMA, required: ["note"] } },
  },
  type: {
    narrowed: createRule("type-narrowed", "A type was removed or replaced.", formatNarrowed("Its type is now")),
    widened: createRule("type-widened", "A type was added.", formatWidened("Its type is now", "")),
    example: createPropertyExample({ type: ["string", "null"] }, STRING_SCHEMA),
  },
  enum: {
    narrowed: createRule(
      "enum-narrowed",
      "Enum values were removed, or an enum was added.",
      ({ subject }) => `It no longer allows ${subject}.`,
    ),
    widened: createRule(
      "enum-widened",
      "Enum values were added, or the enum was removed.",
      ({ subject }) => `It now allows ${subject}.`,
    ),
    example: createPropertyExample({ enum: ["low", "high"] }, { enum: ["low"] }),
  },
  bound: {
    narrowed: createRule(
      "bound-tightened",
      "A limit on a number, length or count is tighter.",
      formatNarrowed("It must now be"),
    ),
    widened: createRule(
      "bound-loosened",
      "Such a limit is looser, or was removed.",
      formatWidened("It must now be", "It need no longer be"),
    ),
    example: createPropertyExample({ type: "integer", maximum: 100 }, { type: "integer", maximum: 50 }),
  },
  pattern: {
    narrowed: createRule("pattern-narrowed", "A pattern was added or rewritten.", formatNarrowed("It must now match")),
    widened: createRule(
      "pattern-widened",
      "A pattern was removed or rewritten.",
      formatWidened("It must now match", "It need no longer match"),
    ),
    example: createPropertyExample(STRING_SCHEMA, { ...STRING_SCHEMA, pattern: "^[a-z]+$" }),
  },
  format: {
    narrowed: createRule("format-narrowed", "A format was added or replaced.", formatNarrowed("Its format is now")),
    widened: createRule(
      "format-widened",
      "A format was removed or replaced.",
      formatWidened("Its format is now", "Its format is no longer"),
    ),
    example: createPropertyExample(STRING_SCHEMA, { ...STRING_SCHEMA, format: "email" }),
  },
  unique: {
    narrowed: createRule("unique-items-added", "Items must be distinct.", "Its items must now be distinct."),
    widened: createRule("unique-items-removed", "Items may repeat.", "Its items may now repeat."),
    example: createPropertyExample(
      { type: "array", items: STRING_SCHEMA },
      { type: "array", items: STRING_SCHEMA, uniqueItems: true },
    ),
  },
  closed: {
    narrowed: createRule("object-closed", "An object rejects undeclared keys.", "It no longer takes undeclared keys."),
    widened: createRule("object-opened", "An object accepts undeclared keys.", "It now takes undeclared keys."),
    example: { wide: { ...OBJECT_SCHEMA, additionalProperties: true }, narrow: OBJECT_SCHEMA },
  },
  "open-key": {
    narrowed: createRule(
      "open-key-declared",
      "An open object declares a key that could hold other values before.",
      "The object is open, so this key could hold values that its new schema refuses.",
    ),
    widened: createRule(
      "open-key-released",
      "A key is no longer declared, and its object's wider rule covers it.",
      "The key is no longer declared, and may hold more than it did.",
    ),
    example: {
      wide: { type: "object", additionalProperties: { type: "number" } },
      narrow: {
        type: "object",
        properties: { count: { type: "integer" } },
        additionalProperties: { type: "number" },
      },
    },
  },
  branch: {
    narrowed: createRule(
      "union-branch-removed",
      "A union branch was removed.",
      ({ subject }) => `Its union lost the branch ${subject}.`,
    ),
    widened: createRule(
      "union-branch-added",
      "A union branch was added.",
      ({ subject }) => `Its union gained the branch ${subject}.`,
    ),
    example: createPropertyExample(
      { anyOf: [createTaggedSchema("card"), createTaggedSchema("cash")] },
      createTaggedSchema("card"),
    ),
  },
  condition: {
    narrowed: createRule(
      "condition-tightened",
      "`not`, `if`, `oneOf`, `contains`, a dependency or a rule on key names was added or changed.",
      ({ subject }) => `A condition was added or changed: ${subject}.`,
    ),
    widened: createRule(
      "condition-loosened",
      "Such a condition was removed or changed.",
      ({ subject }) => `A condition was removed or changed: ${subject}.`,
    ),
    example: { wide: OBJECT_SCHEMA, narrow: { ...OBJECT_SCHEMA, dependentRequired: { note: ["id"] } } },
  },
};
