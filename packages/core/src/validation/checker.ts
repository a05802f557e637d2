import { containsBigint, Shape } from "@callpact/schema";
import type { SchemaAdapter, SchemaConversion } from "../adapters/schema-adapter.ts";
import { createCrossBranchKeyFinder, type FindCrossBranchKeys } from "./cross-branch-keys.ts";
import { createDiscardedKeyFinder, type FindDiscardedKeys } from "./discarded-keys.ts";
import { createPipedKeyFinder, type FindPipedKeys } from "./piped-keys.ts";
import { rejectRoundedBigints } from "./rounded-bigints.ts";

/** A compiled schema, with only those of callpact's extra checks that it needs. */
export interface ValueChecker {
  shape: Shape;
  /** The schema holds an integer past 2^53, and `check` takes bigints. */
  isExact: boolean;
  check: ReturnType<SchemaAdapter["compile"]>;
  findCrossBranchKeys: FindCrossBranchKeys | undefined;
  findPipedKeys: FindPipedKeys | undefined;
  findDiscardedKeys: FindDiscardedKeys | undefined;
}

export function createChecker(adapter: SchemaAdapter, input: SchemaConversion): ValueChecker {
  const [shape, check] = [Shape.of(input.schema, adapter.shapeOptions), adapter.compile()];
  const checkExactly: ValueChecker["check"] = (value) => {
    const outcome = check(value);
    return outcome instanceof Promise
      ? outcome.then((settled) => rejectRoundedBigints(value, settled))
      : rejectRoundedBigints(value, outcome);
  };
  return {
    shape,
    isExact: containsBigint(input.schema),
    check: input.coercesBigint ? checkExactly : check,
    findCrossBranchKeys: createCrossBranchKeyFinder(adapter, input.schema),
    findPipedKeys: createPipedKeyFinder(adapter),
    findDiscardedKeys:
      adapter.keepsKeys || input.runsUserCode === false
        ? undefined
        : createDiscardedKeyFinder(input.schema, shape, check),
  };
}
