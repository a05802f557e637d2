import type { ZodTypeAny } from "zod/v3";
import type { LibraryOutcome, SchemaAdapter } from "./schema-adapter.ts";
import { convertZodIssues } from "./zod-issues.ts";
import { withPatternTimeouts } from "./zod-pattern-timeouts.ts";
import { createZodAdapterBase } from "./zod-pipes.ts";
import { convertZod3 } from "./zod3-json-schema.ts";

function toOutcome(result: ReturnType<ZodTypeAny["safeParse"]>): LibraryOutcome {
  return result.success ? { value: result.data } : { issues: convertZodIssues(result.error.issues) };
}

function parseValue(schema: ZodTypeAny, value: unknown): LibraryOutcome | Promise<LibraryOutcome> {
  try {
    return toOutcome(schema.safeParse(value));
  } catch (error) {
    // Zod 3 signals an asynchronous schema only by throwing a plain Error.
    if (error instanceof Error && /synchronous parse/i.test(error.message)) {
      return schema.safeParseAsync(value).then(toOutcome);
    }
    throw error;
  }
}

export function createZod3Adapter(schema: ZodTypeAny): SchemaAdapter {
  return {
    convert: (side) => convertZod3(schema, side),
    ...createZodAdapterBase(schema, (marks) => convertZod3(schema, "input", marks).schema),
    compile: () => parseValue.bind(undefined, withPatternTimeouts(schema)),
  };
}
