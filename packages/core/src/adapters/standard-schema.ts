import { type JsonSchema, type ShapeOptions, walkSchema } from "@callpact/schema";
import { getOwnProperty, isJsonEqual, isObject, type JsonObject, type PathSegment } from "@callpact/utils";
import type { StandardJSONSchemaV1, StandardSchemaV1 } from "@standard-schema/spec";
import { isComputedDefault } from "./computed-default.ts";
import type { LibraryOutcome, SchemaAdapter, SchemaConversion, SchemaSide } from "./schema-adapter.ts";
import { withValidationTimeout } from "./standard-pattern-timeouts.ts";
import { createUnionBranchTester, type MarkUnion } from "./union-branch-tester.ts";

const VALIBOT_SHAPE_OPTIONS: ShapeOptions = {
  closesEmptyObjects: true,
  droppedNames: ["__proto__", "prototype", "constructor"],
};

type StandardProps = StandardSchemaV1.Props & Partial<StandardJSONSchemaV1.Props>;

/** By default these libraries throw on converting a schema that has a refinement. */
function createLenientOptions(vendor: string, onRefinement: () => void, mark?: MarkUnion): JsonObject | undefined {
  if (vendor === "arktype") {
    const fallback = ({ base }: { base: JsonObject }): JsonObject => (onRefinement(), base);
    return { fallback };
  }
  if (vendor !== "valibot") return undefined;
  type Context = {
    valibotSchema: { type: string; options: unknown[]; default?: unknown };
    jsonSchema: JsonObject;
    errors?: unknown[];
  };
  return {
    errorMode: "ignore",
    overrideAction: ({ errors }: Context) => {
      if (errors) onRefinement();
    },
    overrideSchema: ({ valibotSchema: { type, options, default: fallback }, jsonSchema }: Context) => {
      if (typeof fallback === "function" && isComputedDefault(() => fallback(), fallback)) delete jsonSchema.default;
      if (type === "union" || type === "variant") return mark?.(jsonSchema, options);
      // Valibot writes a loose object exactly like one that drops unknown keys.
      return type === "loose_object" ? { ...jsonSchema, additionalProperties: true } : undefined;
    },
  };
}

function toOutcome(result: StandardSchemaV1.Result<unknown>): LibraryOutcome {
  if (!result.issues) return { value: result.value };
  const issues = Array.from(result.issues, ({ message, path = [] }) => ({
    message,
    path: Array.from(path, (step) => (typeof step === "object" ? step.key : step) as PathSegment),
  }));
  return { issues };
}

/** The specification lets a library throw for a target that it does not support. */
function convertToSupportedDraft(convertTo: (target: string) => JsonObject): JsonSchema {
  try {
    return convertTo("draft-2020-12");
  } catch (error) {
    try {
      return { $schema: "http://json-schema.org/draft-07/schema#", ...convertTo("draft-07") };
    } catch {
      throw error;
    }
  }
}

function convertSchema(standard: StandardProps, side: SchemaSide, mark?: MarkUnion): SchemaConversion {
  const { jsonSchema: converter } = standard;
  if (!converter) {
    const fix = standard.vendor === "valibot" ? "Wrap it in toStandardJsonSchema()." : "Use jsonSchema() instead.";
    throw new Error(`This ${standard.vendor} schema does not yield JSON Schema. ${fix}`);
  }
  let hasRefinement = false;
  const libraryOptions = createLenientOptions(standard.vendor, () => (hasRefinement = true), mark);
  const schema = convertToSupportedDraft((target) => converter[side]({ target, libraryOptions }));
  return { schema, unsupported: [], refinements: hasRefinement ? [[]] : [] };
}

/** ArkType emits the result of a default's function, and has no hook for it. `references` lists a type's nodes. */
function omitComputedArkTypeDefaults(type: object, schema: JsonSchema): void {
  const { references = [] } = type as { references?: { key?: string; default?: unknown }[] };
  for (const { key, default: compute } of references) {
    if (key === undefined || typeof compute !== "function" || !isComputedDefault(() => compute(), compute)) continue;
    const constants = references.filter((node) => node.key === key).map((node) => node.default);
    walkSchema(schema, ({ properties }) => {
      const member = getOwnProperty(properties, key);
      if (isObject(member) && !constants.some((value) => isJsonEqual(value, member.default))) delete member.default;
    });
  }
}

export function createStandardSchemaAdapter(schema: StandardSchemaV1): SchemaAdapter {
  const standard: StandardProps = schema["~standard"];
  return {
    convert(side) {
      const conversion = convertSchema(standard, side);
      if (standard.vendor === "arktype") omitComputedArkTypeDefaults(schema, conversion.schema);
      return conversion;
    },
    createBranchTester: () => createUnionBranchTester((mark) => convertSchema(standard, "input", mark).schema),
    shapeOptions: standard.vendor === "valibot" ? VALIBOT_SHAPE_OPTIONS : {},
    compile: () =>
      withValidationTimeout(convertSchema(standard, "input").schema, (value) => {
        const result = standard.validate(value);
        return result instanceof Promise ? result.then(toOutcome) : toOutcome(result);
      }),
  };
}
