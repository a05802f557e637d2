import { formatRef, type SchemaObject } from "@callpact/schema";
import { getJsonType, type Path } from "@callpact/utils";
import type * as z from "zod/v3";
import { isComputedDefault } from "./computed-default.ts";
import type { SchemaConversion, SchemaSide } from "./schema-adapter.ts";
import type { ConversionMarks } from "./zod-pipes.ts";
import { convertChecks } from "./zod3-checks.ts";

interface ConversionContext extends Required<ConversionMarks> {
  result: SchemaConversion;
  side: SchemaSide;
  /** The schemas that enclose this one, for recursion. */
  ancestors: Map<unknown, Path>;
}

const getTypeName = (schema: z.ZodTypeAny): string => (schema._def as { typeName: string }).typeName;

// `isOptional()` would run the user's refinements to find out.
function isOptionalField(schema: z.ZodTypeAny, side: SchemaSide): boolean {
  const type = getTypeName(schema);
  if (type === "ZodOptional" || type === "ZodAny" || type === "ZodUnknown") return true;
  if (type === "ZodDefault" || type === "ZodCatch") return side === "input";
  const def = schema._def as { innerType?: z.ZodTypeAny; schema?: z.ZodTypeAny; in?: z.ZodTypeAny };
  const inner = def.innerType ?? def.schema ?? def.in;
  return inner !== undefined && isOptionalField(inner, side);
}

/** Zod 3 wraps a constant in `() => def`, whose parameter a minifier may rename. */
function hasComputedDefault({ defaultValue }: z.ZodDefaultDef): boolean {
  const isConstant = /^\(\)\s*=>\s*(?:def|[\w$]{1,2})$/.test(String(defaultValue));
  return isComputedDefault(defaultValue, isConstant ? "constant" : defaultValue);
}

function convertLiterals(values: unknown[]): SchemaObject {
  const types = new Set(values.map((value) => (typeof value === "number" ? "number" : getJsonType(value))));
  const type = types.size === 1 ? { type: [...types][0] } : {};
  return values.length === 1 ? { ...type, const: values[0] } : { ...type, enum: values };
}

function convertObject(def: z.ZodObjectDef, path: Path, context: ConversionContext): SchemaObject {
  const members = Object.entries(def.shape());
  const required = members.filter(([, member]) => !isOptionalField(member, context.side)).map(([name]) => name);
  const properties = members.map(([name, member]) => [
    name,
    convertNode(member, [...path, "properties", name], context),
  ]);
  const schema: SchemaObject = { type: "object", properties: Object.fromEntries(properties) };
  if (required.length > 0) schema.required = required;
  if (getTypeName(def.catchall) !== "ZodNever") {
    schema.additionalProperties = convertNode(def.catchall, [...path, "additionalProperties"], context);
  } else if (def.unknownKeys !== "strip") {
    schema.additionalProperties = def.unknownKeys === "passthrough";
  }
  return schema;
}

function convertType(schema: z.ZodTypeAny, path: Path, context: ConversionContext): SchemaObject {
  const { _def: def } = schema;
  const inner = (child: z.ZodTypeAny, ...step: Path): SchemaObject => convertNode(child, [...path, ...step], context);
  const convertList = (children: z.ZodTypeAny[], keyword: string): SchemaObject[] =>
    children.map((child, index) => inner(child, keyword, index));
  const addRefinement = (): void => void context.result.refinements.push(path);
  const type = getTypeName(schema).slice("Zod".length).toLowerCase();

  switch (type) {
    case "string":
    case "number":
      return convertChecks(type, def.checks, addRefinement);
    case "boolean":
    case "null":
      return { type };
    case "any":
    case "unknown":
      return {};
    case "never":
    case "undefined":
      return { not: {} };
    case "literal":
      return convertLiterals([def.value]);
    case "enum":
      return convertLiterals(def.values);
    case "nativeenum": {
      // A numeric TypeScript enum also maps each number back to its name.
      const members = def.values as Record<string, string | number>;
      return convertLiterals(Object.values(members).filter((value) => typeof members[value] !== "number"));
    }
    case "object":
      return convertObject(def, path, context);
    case "record":
      return {
        type: "object",
        propertyNames: inner(def.keyType, "propertyNames"),
        additionalProperties: inner(def.valueType, "additionalProperties"),
      };
    case "array": {
      const [min, max] = [def.exactLength ?? def.minLength, def.exactLength ?? def.maxLength];
      const bounds = { ...(min && { minItems: min.value }), ...(max && { maxItems: max.value }) };
      return { type: "array", items: inner(def.type, "items"), ...bounds };
    }
    case "tuple": {
      const items = def.rest ? inner(def.rest, "items") : false;
      return {
        type: "array",
        prefixItems: convertList(def.items, "prefixItems"),
        items,
        minItems: def.items.length,
      };
    }
    case "union":
    case "discriminatedunion":
      return context.markUnion({ anyOf: convertList(def.options, "anyOf") }, def.options);
    case "intersection":
      return { allOf: convertList([def.left, def.right], "allOf") };
    case "nullable":
      return { anyOf: [inner(def.innerType, "anyOf", 0), { type: "null" }] };
    case "default":
      return hasComputedDefault(def) ? inner(def.innerType) : { ...inner(def.innerType), default: def.defaultValue() };
    case "optional":
    case "catch":
    case "readonly":
      return inner(def.innerType);
    case "branded":
      return inner(def.type);
    case "lazy":
      return inner(def.getter());
    case "pipeline":
      return context.markPipe(inner(context.side === "input" ? def.in : def.out), schema);
    case "effects":
      if (def.effect.type === "refinement") addRefinement();
      return def.effect.type === "transform" && context.side === "output"
        ? {}
        : context.markPipe(inner(def.schema), schema);
    default:
      if (type === "date" && (def.coerce || context.side === "output")) return { type: "string", format: "date-time" };
      if (type === "bigint" && def.coerce && context.side === "input") {
        context.result.coercesBigint = true;
        return { type: "integer" };
      }
      context.result.unsupported.push({ path, type });
      return {};
  }
}

function convertNode(schema: z.ZodTypeAny, path: Path, context: ConversionContext): SchemaObject {
  const ancestorPath = context.ancestors.get(schema._def);
  if (ancestorPath) return { $ref: formatRef(ancestorPath) };
  context.ancestors.set(schema._def, path);
  const converted = convertType(schema, path, context);
  context.ancestors.delete(schema._def);
  return schema.description === undefined ? converted : { ...converted, description: schema.description };
}

/** Zod 3 has no converter of its own, and the usual library for it is no longer maintained. */
export function convertZod3(
  schema: z.ZodTypeAny,
  side: SchemaSide,
  { markUnion = (union) => union, markPipe = (converted) => converted }: ConversionMarks = {},
): SchemaConversion {
  const result: SchemaConversion = { schema: true, unsupported: [], refinements: [] };
  result.schema = convertNode(schema, [], { side, markUnion, markPipe, ancestors: new Map(), result });
  return result;
}
