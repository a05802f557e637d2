import type { ToolSchema } from "@callpact/core";
import { CUSTOM_ADAPTER_KEY, type SchemaAdapter } from "@callpact/core/internal";
import type { JsonSchema } from "@callpact/schema";
import type { JsonObject } from "@callpact/utils";
import { type CompiledSchema, compileJsonSchema } from "./compile-json-schema.ts";

export interface PlainJsonSchema<Value> extends ToolSchema {
  readonly "~standard": ToolSchema["~standard"] & {
    readonly types?: { readonly input: Value; readonly output: Value };
    readonly jsonSchema: Record<"input" | "output", () => JsonObject>;
  };
}

/** Plain JSON Schema, draft-07 or 2020-12, as a contract's schema. It is compiled on first use. */
export function jsonSchema<Value = Record<string, unknown>>(schema: object | boolean): PlainJsonSchema<Value> {
  let compiled: CompiledSchema | undefined;
  const compile = (): CompiledSchema => (compiled ??= compileJsonSchema(schema as JsonSchema));
  const adapter: SchemaAdapter = {
    convert: () => ({ schema: schema as JsonSchema, unsupported: [], refinements: [] }),
    compile: () => compile().check,
    createBranchTester: compile,
    keepsKeys: true,
  };
  const getSchema = (): JsonObject => schema as JsonObject;
  const standard: PlainJsonSchema<Value> = {
    "~standard": {
      version: 1,
      vendor: "callpact",
      validate: (value) => compile().check(value),
      jsonSchema: { input: getSchema, output: getSchema },
    },
  };
  return Object.assign(standard, { [CUSTOM_ADAPTER_KEY]: adapter });
}
