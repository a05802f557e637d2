import type { ToolContract } from "@callpact/core";
import { listTargetNames } from "@callpact/export";
import { contractFromDefinition } from "@callpact/json-schema";
import { sampleCases } from "@callpact/samples";
import {
  couldAccept,
  createRefResolver,
  type JsonSchema,
  mapSubschemas,
  getRequiredNames,
  Shape,
} from "@callpact/schema";
import { compareText, isObject, getOwnProperty } from "@callpact/utils";
import { Ajv2020 } from "ajv/dist/2020.js";
import { fullFormats } from "ajv-formats/dist/formats.js";
import { toStrictJsonSchema } from "openai/lib/transform";
import { planExport } from "../../../packages/callpact/src/export-tools.ts";
import { providers } from "../../../packages/callpact/src/providers.ts";

export const ALL_TARGETS = listTargetNames(providers);

export const createContract = (inputSchema: any, overrides: object = {}) =>
  contractFromDefinition({ name: "tool", description: "Does it.", inputSchema, ...overrides });

/** An object whose properties are all required. */
export const createObjectSchema = (properties: object, overrides: object = {}) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  ...overrides,
});

function getDefinitionSchema(definition: any): any {
  const inner = definition?.function ?? definition?.toolSpec ?? definition;
  return (
    inner?.parameters ??
    inner?.input_schema ??
    inner?.parametersJsonSchema ??
    inner?.inputSchema?.json ??
    inner?.inputSchema
  );
}

/** One tool's export, with its findings as `id path`. */
export function exportContract(contract: ToolContract, target: string, options: object = {}) {
  const { findings, tools } = planExport([contract], { target, ...options });
  const definition: any = tools[0]?.definition;
  const ids = findings.map(({ id, path }) => (path ? `${id} ${path}` : id));
  return { definition, schema: getDefinitionSchema(definition), findings, ids };
}

const ajv = new Ajv2020({
  strict: false,
  logger: false,
  ownProperties: true,
  formats: fullFormats,
  code: { optimize: false },
});
const validatorCache = new Map<string, (value: unknown) => boolean>();

/** Also checks the schema against draft 2020-12's meta-schema. */
function compileSchema(schema: JsonSchema) {
  // Gemini's enums list only text, so `nullable` alone admits null.
  const key = JSON.stringify(schema, (_, part) =>
    part?.nullable === true && Array.isArray(part.enum) ? { ...part, enum: [...part.enum, null] } : part,
  );
  if (!validatorCache.has(key)) validatorCache.set(key, ajv.compile(JSON.parse(key)));
  return validatorCache.get(key)!;
}

/** In strict mode a model writes null where another would omit the field. */
function makeNullableFieldsOptional(root: JsonSchema): JsonSchema {
  const resolve = createRefResolver(root);
  const relaxSchema = (schema: JsonSchema): JsonSchema => {
    if (!isObject(schema)) return schema;
    const takesNull = (name: string) =>
      couldAccept(getOwnProperty(schema.properties, name) as JsonSchema, null, resolve);
    const required = getRequiredNames(schema).filter((name) => !takesNull(name));
    return { ...mapSubschemas(schema, relaxSchema), required };
  };
  return relaxSchema(root);
}

export const listSampleValues = (schema: JsonSchema) =>
  Array.from(sampleCases(Shape.of(schema)), ({ value }) => value);

/** Lists the invariants that an export violates, according to Ajv, OpenAI's SDK and the target's own limits. */
export function findInvariantViolations(contract: ToolContract, target: string, values: unknown[]): string[] {
  const isAllRequired = /^openai.*strict/.test(target);
  const { schema, findings, ids } = exportContract(contract, target, { nullAsAbsent: isAllRequired });
  if (!schema)
    return findings.some(({ severity }) => severity === "error") ? [] : ["left out without an error"];
  if (isAllRequired && toComparableJson(toStrictJsonSchema(schema)) !== toComparableJson(schema)) {
    return ["OpenAI's SDK would change it"];
  }
  const violations = exportContract(createContract(schema), target, { asWritten: true })
    .findings.filter(({ severity, id }) => severity === "error" && id !== "export.limit-exceeded")
    .map(({ message }) => message);
  const hasFinding = (id: string) => ids.some((item) => item.startsWith(id));
  const [acceptsExported, acceptsWithOmissions] = [compileSchema(schema), compileSchema(isAllRequired ? makeNullableFieldsOptional(schema) : schema)];
  const accepts = (value: unknown, undeclaredKeys: "allow" | "error") =>
    contract.safeParse(value, { undeclaredKeys, nullAsAbsent: isAllRequired && undeclaredKeys === "allow" })
      .success;
  for (const value of values.filter(isObject)) {
    if (!hasFinding("export.loosened") && acceptsExported(value) && !accepts(value, "allow")) {
      violations.push(`silently looser: ${JSON.stringify(value)}`);
    }
    if (!hasFinding("export.narrowed") && accepts(value, "error") && !acceptsWithOmissions(value)) {
      violations.push(`silently narrower: ${JSON.stringify(value)}`);
    }
  }
  return violations;
}

/** The SDK reorders `required` and drops a null default. */
function toComparableJson(schema: object): string {
  return JSON.stringify(schema, (key, value) => {
    if (key === "required" && Array.isArray(value)) return value.toSorted(compareText);
    return key === "default" && value === null ? undefined : value;
  });
}
