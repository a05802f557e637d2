import { createExportFinding } from "@callpact/export";
import { formatRef, type JsonSchema, type Shape } from "@callpact/schema";
import { CallpactError, type Finding, getErrorMessage, isCallpactError, type Path } from "@callpact/utils";
import type { SchemaConversion, SchemaSide } from "../adapters/schema-adapter.ts";
import { prepareSchema } from "./prepared-schema.ts";
import type { ToolContract, ToolSchema } from "./tool-contract.ts";
import type { ToolDefinition } from "./tool-definition.ts";

function wrapSchemaErrors<Result>(contract: ToolContract, side: SchemaSide, operation: () => Result): Result {
  try {
    return operation();
  } catch (cause) {
    const message = `The ${side} schema of ${contract.name} cannot be used. ${getErrorMessage(cause)}`;
    const finding = createExportFinding("schema.json-schema-unsupported", {
      message,
      contractName: contract.name,
    });
    throw new CallpactError(finding, { cause });
  }
}

function convertSchema(contract: ToolContract, schema: ToolSchema, side: SchemaSide): SchemaConversion {
  return wrapSchemaErrors(contract, side, () => {
    const conversion = prepareSchema(schema).conversion[side]();
    const [first] = conversion.unsupported;
    if (!first) return conversion;
    const suggestion = first.type === "date" ? "Use z.coerce.date() or z.iso.datetime()." : "Use a JSON type there.";
    throw new Error(`JSON cannot carry the ${first.type} at ${formatRef(first.path)}. ${suggestion}`);
  });
}

/** What a caller may send, as the author wrote it. Do not change it. Throws `CallpactError` when unusable. */
export function getInputJsonSchema(contract: ToolContract): JsonSchema {
  return convertSchema(contract, contract.input, "input").schema;
}

/** What the tool returns, after defaults and transforms. Throws `CallpactError` when unusable. */
export function getOutputJsonSchema(contract: ToolContract): JsonSchema | undefined {
  return contract.output && convertSchema(contract, contract.output, "output").schema;
}

/** Which keys the input declares, at any depth. Throws `CallpactError` when unusable. */
export function getInputShape(contract: ToolContract): Shape {
  return wrapSchemaErrors(contract, "input", () => prepareSchema(contract.input).getChecker().shape);
}

/** The paths in the input's JSON Schema of refinements that it cannot represent. */
export function listHiddenRefinements(contract: ToolContract): Path[] {
  return convertSchema(contract, contract.input, "input").refinements;
}

/** The contract as plain data. Throws `CallpactError` when a schema is unusable. */
export function describeContract(contract: ToolContract): ToolDefinition {
  const { name, title, description, annotations, deprecated, strict } = contract;
  const [inputSchema, outputSchema] = [getInputJsonSchema(contract), getOutputJsonSchema(contract)];
  const fields = { name, title, description, inputSchema, outputSchema, annotations, deprecated, strict };
  const definedEntries = Object.entries(fields).filter(([, value]) => value !== undefined);
  return { ...Object.fromEntries(definedEntries), name, inputSchema };
}

/** Why a contract cannot be converted or compiled, if it cannot. */
export function findContractProblem(contract: ToolContract): Finding | undefined {
  try {
    describeContract(contract);
    getInputShape(contract);
    return undefined;
  } catch (error) {
    if (isCallpactError(error)) return error.finding;
    throw error;
  }
}
