import { getInputJsonSchema, getOutputJsonSchema, type ToolContract, type ToolSchema } from "@callpact/core";
import {
  adaptSchema,
  CUSTOM_ADAPTER_KEY,
  type SchemaAdapter,
  type SchemaSide,
  WRAPPED_SCHEMA_KEY,
} from "@callpact/core/internal";
import { type JsonSchema, mapSubschemas, type SchemaObject, Shape } from "@callpact/schema";
import { isArray, isJsonEqual, isObject } from "@callpact/utils";
import { expandBranches, forEachField, ignoreSchemaError, isSensitive } from "./calls/sensitive-fields.ts";
import { createRedactor } from "./redactor.ts";

type SecretKeywords = Map<SchemaObject, Set<string>>;

function redactArguments(contracts: readonly ToolContract[], name: string, args: unknown): unknown {
  return createRedactor({ contracts }).redactCall({ name, arguments: args, source: "normalized" }).arguments;
}

/** Whether the redactor changes `value` under `key`. For an unknown tool it selects sensitive fields by name. */
function isRedacted(contracts: readonly ToolContract[], key: string, value: unknown): boolean {
  return !isJsonEqual(redactArguments(contracts, "", { [key]: value }), { [key]: value });
}

/** A boolean, an empty string and a value that the schema lists anyway reveal nothing. */
function canBeSecret(shape: Shape, value: unknown): boolean {
  const isListed = (shape.keyword("enum") ?? shape.keyword("const")) !== undefined;
  return value != null && value !== "" && typeof value !== "boolean" && !isListed;
}

/** For each schema object that states a secret, the keywords that do. */
function findSecretKeywords(schema: JsonSchema, contracts: readonly ToolContract[]): SecretKeywords {
  const secretKeywords: SecretKeywords = new Map();
  const fields = new Map<Shape, { key: string; isMarked: boolean }>();
  const inspectField = (shape: Shape, key: string, isParentMarked: boolean): void => {
    const branches = expandBranches(shape);
    const isMarked = isParentMarked || branches.some(isSensitive);
    fields.getOrInsert(shape, { key, isMarked });
    for (const part of new Set(branches.flatMap(({ parts }) => parts))) {
      const addKeyword = (keyword: string): unknown => secretKeywords.getOrInsert(part, new Set()).add(keyword);
      if (canBeSecret(shape, part.default) && (isMarked || isRedacted(contracts, key, part.default)))
        addKeyword("default");
      // An example is written for the model to read, so it counts only if it looks like a credential.
      if (isArray(part.examples) && isRedacted([], "examples", part.examples)) addKeyword("examples");
    }
  };
  inspectField(Shape.of(schema), "", false);
  for (const [shape, { key, isMarked }] of fields)
    forEachField(shape, (child, childKey = key) => inspectField(child, childKey, isMarked));
  return secretKeywords;
}

function omitKeywords(schema: JsonSchema, keywords: SecretKeywords): JsonSchema {
  if (!isObject(schema)) return schema;
  const copy = mapSubschemas(schema, (child) => omitKeywords(child, keywords));
  for (const keyword of keywords.get(schema) ?? []) delete copy[keyword];
  return copy;
}

function omitSecretKeywords(contract: ToolContract, side: SchemaSide): ToolSchema | undefined {
  const original = contract[side];
  const schema = side === "input" ? getInputJsonSchema(contract) : getOutputJsonSchema(contract);
  const secretKeywords = findSecretKeywords(schema ?? true, [contract]);
  if (original === undefined || schema === undefined || secretKeywords.size === 0) return original;
  const adapter = adaptSchema(original);
  const wrapper: SchemaAdapter = {
    ...adapter,
    convert: (requested) => ({
      ...adapter.convert(requested),
      ...(requested === side && { schema: omitKeywords(schema, secretKeywords) }),
    }),
  };
  return {
    "~standard": original["~standard"],
    [CUSTOM_ADAPTER_KEY]: wrapper,
    [WRAPPED_SCHEMA_KEY]: original,
  } as ToolSchema;
}

/**
 * A contract with the same verdicts that is safe to write to a file. A default is often read from the environment,
 * so one that is a credential or belongs to a sensitive field is left out of the JSON Schemas. The contract's
 * examples are redacted. A contract whose schema is unusable is returned as it is, for its consumer to report.
 */
export function omitSecretValues(contract: ToolContract): ToolContract {
  const redacted = ignoreSchemaError(() => ({
    ...contract,
    input: omitSecretKeywords(contract, "input") as ToolSchema,
    output: omitSecretKeywords(contract, "output"),
    examples: contract.examples.map((example) => redactArguments([contract], contract.name, example)),
  }));
  return redacted ?? contract;
}
