import type { ResolvedSchema } from "@callpact/schema";
import { isObject, type JsonObject, setOwnProperty } from "@callpact/utils";
import { getEnumValues, passesExclusions } from "./choices.ts";
import type { ResolvedSampleOptions, ValueBuilder } from "./sample-options.ts";

const MAX_ADDITIONAL_KEY_COUNT = 2000;

/** A key that is allowed but is not in `properties`, such as a record's. */
export function buildAdditionalKey(schema: ResolvedSchema, index: number, build: ValueBuilder): string | undefined {
  const names = schema.getSubschema("propertyNames");
  const patterns = schema.getValues("patternProperties").filter(isObject).flatMap(Object.keys);
  if (patterns.length === 0 && names.parts.length === 0) return `key${index}`;
  const pattern = patterns[(index - 1) % patterns.length];
  const keySchema = names.replaceKeywords([], { type: "string", pattern });
  const key = build(keySchema, { fill: "minimal", index, name: "key", hints: false });
  return typeof key === "string" ? key : undefined;
}

/** Whether `schema` constrains keys that are not in `properties`. */
export function isRecord(schema: ResolvedSchema): boolean {
  const recordKeywords = ["additionalProperties", "patternProperties", "propertyNames"];
  return recordKeywords.some((keyword) =>
    schema.getValues(keyword).some((value) => isObject(value) && Object.keys(value).length > 0),
  );
}

export function buildObject(
  schema: ResolvedSchema,
  options: ResolvedSampleOptions,
  build: ValueBuilder,
): JsonObject | undefined {
  const { min, max } = schema.getSizeLimits("Properties");
  const { propertyNames, required } = schema;
  if (required.size > max || min > max || min > propertyNames.length + MAX_ADDITIONAL_KEY_COUNT) return undefined;
  const members = new Map<string, unknown>();
  const addMember = (key: string, name: string | undefined): boolean => {
    const value = build(schema.getProperty(key), { ...options, name });
    if (value !== undefined) members.set(key, value);
    return value !== undefined;
  };
  const assembleObject = (): JsonObject => {
    const object: JsonObject = {};
    // The declared keys are set first, so that they keep the schema's order.
    for (const key of propertyNames) if (members.has(key)) setOwnProperty(object, key, undefined);
    members.forEach((value, key) => setOwnProperty(object, key, value));
    return object;
  };

  for (const key of required) if (!addMember(key, key)) return undefined;
  const hasExclusions = schema.hasKeyword("not", "oneOf");
  const targetCount = options.fill === "full" ? max : min;
  for (const key of propertyNames) {
    if (members.size >= targetCount) break;
    if (required.has(key) || !addMember(key, key)) continue;
    if (hasExclusions && !passesExclusions(schema, assembleObject())) members.delete(key);
  }

  const needsRecordEntry = options.fill === "full" && propertyNames.length === 0 && isRecord(schema);
  const size = Math.min(Math.max(min, needsRecordEntry ? 1 : 0), max);
  const keyCount = members.size < size ? (getEnumValues(schema.getSubschema("propertyNames"))?.length ?? size + 8) : 0;
  for (let index = 1; members.size < size && index <= keyCount; index++) {
    const key = buildAdditionalKey(schema, index, build);
    if (key !== undefined && !members.has(key)) addMember(key, "value");
  }
  return members.size < min ? undefined : assembleObject();
}
