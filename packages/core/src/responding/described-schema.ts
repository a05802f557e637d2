import type { JsonObject } from "@callpact/utils";
import * as zod from "zod/v4/core";
import type { ToolSchema } from "../contracts/tool-contract.ts";

/**
 * For frameworks that require a schema object: it exposes `jsonSchema` and accepts every value, so that
 * only the tool set validates a call, and parses it once. It is both a Zod object and a Standard Schema.
 */
export function createDescribedSchema(jsonSchema: JsonObject): ToolSchema {
  // Frameworks edit the schema that they get.
  const cloneSchema = (): JsonObject => structuredClone(jsonSchema);
  const schema = new zod.$ZodObject({ type: "object", shape: {} });
  schema._zod.toJSONSchema = cloneSchema;
  schema._zod.run = (payload) => payload;
  const standard = {
    version: 1,
    vendor: "callpact",
    validate: (value: unknown) => ({ value }),
    jsonSchema: { input: cloneSchema, output: cloneSchema },
  };
  return Object.defineProperty(schema, "~standard", { value: standard });
}
