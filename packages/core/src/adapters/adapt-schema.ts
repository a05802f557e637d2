import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { ZodTypeAny } from "zod/v3";
import type { $ZodType } from "zod/v4/core";
import type { SchemaAdapter } from "./schema-adapter.ts";
import { createStandardSchemaAdapter } from "./standard-schema.ts";
import { createZod3Adapter } from "./zod3.ts";
import { createZod4Adapter } from "./zod4.ts";

/** The key under which a schema such as `jsonSchema(...)` carries an adapter of its own. */
export const CUSTOM_ADAPTER_KEY: unique symbol = Symbol.for("callpact.schema-adapter");

// ArkType's schemas are functions.
const isObjectLike = (value: unknown): value is object =>
  typeof value === "function" || (typeof value === "object" && value !== null);

/** Whether a value is a schema from a library that callpact can use, as opposed to plain JSON Schema. */
export function isLibrarySchema(value: unknown): value is StandardSchemaV1 {
  return isObjectLike(value) && ("~standard" in value || ("_def" in value && "safeParse" in value));
}

export function adaptSchema(schema: unknown): SchemaAdapter {
  if (!isLibrarySchema(schema)) {
    throw new Error(
      'It is not a Zod or Standard Schema. Wrap plain JSON Schema in jsonSchema() from "callpact/json-schema".',
    );
  }
  if (CUSTOM_ADAPTER_KEY in schema) return schema[CUSTOM_ADAPTER_KEY] as SchemaAdapter;
  if ("_zod" in schema) return createZod4Adapter(schema as $ZodType);
  if ("_def" in schema && "safeParse" in schema) return createZod3Adapter(schema as ZodTypeAny);
  return createStandardSchemaAdapter(schema);
}
