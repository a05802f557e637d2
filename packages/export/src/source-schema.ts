import type { JsonSchema } from "@callpact/schema";
import { isObject } from "@callpact/utils";

const SOURCE_SCHEMA_KEY: unique symbol = Symbol.for("callpact.written-schema");

/** Attaches `sourceSchema`, in a provider's dialect, to its translation, so that `--as-written` checks the source. */
export function attachSourceSchema(sourceSchema: unknown, translated: unknown): unknown {
  return isObject(translated)
    ? Object.defineProperty(translated, SOURCE_SCHEMA_KEY, { value: sourceSchema })
    : translated;
}

export function getSourceSchema(schema: JsonSchema): JsonSchema {
  return (schema as { [SOURCE_SCHEMA_KEY]?: JsonSchema })[SOURCE_SCHEMA_KEY] ?? schema;
}
