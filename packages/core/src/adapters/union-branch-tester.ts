import { filterSchemas, type JsonSchema } from "@callpact/schema";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { UnionBranchTester } from "./schema-adapter.ts";
import { type MarkOrigin, traceOrigins } from "./trace-origins.ts";

/** The origin of a converted union is its list of options. */
export type MarkUnion = MarkOrigin<readonly unknown[]>;

/** The result of a library's own schema, or undefined when it is asynchronous. */
export function validateSynchronously(schema: unknown, value: unknown): StandardSchemaV1.Result<unknown> | undefined {
  const result = (schema as StandardSchemaV1 | undefined)?.["~standard"].validate(value);
  if (!(result instanceof Promise)) return result;
  result.catch(() => undefined);
  return undefined;
}

/** Tests a branch with the library's schema for it. */
export function createUnionBranchTester(
  convert: (mark: MarkUnion) => JsonSchema,
  prepareOption: (option: object) => object = (option) => option,
): UnionBranchTester {
  const { schema, origins } = traceOrigins(convert);
  const optionsByBranch = new Map<JsonSchema, unknown>();
  for (const [union, optionLists] of origins) {
    const [branches, options] = [filterSchemas(union.anyOf ?? union.oneOf), optionLists.at(-1)];
    if (options?.length !== branches.length) continue;
    for (const [index, branch] of branches.entries())
      optionsByBranch.set(branch, prepareOption(options[index] as object));
  }
  return {
    schema,
    accepts(branch, value) {
      const result = validateSynchronously(optionsByBranch.get(branch), value);
      return result && !result.issues;
    },
  };
}
