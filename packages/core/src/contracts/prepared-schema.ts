import { adaptSchema } from "../adapters/adapt-schema.ts";
import type { SchemaConversion, SchemaSide } from "../adapters/schema-adapter.ts";
import { createChecker, type ValueChecker } from "../validation/checker.ts";

/** Runs `compute` on the first call, and caches its result or its error. */
function memoizeOutcome<Result extends object>(compute: () => Result): () => Result {
  let result: Result | undefined;
  let failure: { error: unknown } | undefined;
  return () => {
    if (result) return result;
    if (failure) throw failure.error;
    try {
      return (result = compute());
    } catch (error) {
      failure = { error };
      throw error;
    }
  };
}

/** A schema's conversions and checker, each built lazily and once. Each throws when the schema is unusable. */
export interface PreparedSchema {
  conversion: Record<SchemaSide, () => SchemaConversion>;
  getChecker: () => ValueChecker;
}

const preparedSchemas = new WeakMap<object, PreparedSchema>();

export function prepareSchema(schema: object): PreparedSchema {
  return preparedSchemas.get(schema) ?? createPreparedSchema(schema);
}

function createPreparedSchema(schema: object): PreparedSchema {
  const adapter = adaptSchema(schema);
  const input = memoizeOutcome(() => adapter.convert("input"));
  const preparedSchema: PreparedSchema = {
    conversion: { input, output: memoizeOutcome(() => adapter.convert("output")) },
    getChecker: memoizeOutcome(() => createChecker(adapter, input())),
  };
  preparedSchemas.set(schema, preparedSchema);
  return preparedSchema;
}
