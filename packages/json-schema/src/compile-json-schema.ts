import type { LibraryOutcome, UnionBranchTester } from "@callpact/core/internal";
import {
  applyDefaults,
  compilePattern,
  containsBigint,
  couldAccept,
  createRefResolver,
  flattenRefs,
  formatRef,
  type JsonSchema,
  Shape,
} from "@callpact/schema";
import { MissingRefError, type Options, type ValidateFunction } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import { type BranchRunner, toIssues } from "./ajv-issues.ts";
import { useDecimalMultipleOf, useExactComparisons, validateExactly } from "./exact-numbers.ts";
import { STRING_FORMATS } from "./formats.ts";
import { addMetaSchemas } from "./meta-schemas.ts";
import { prepareForAjv } from "./prepare-for-ajv.ts";
import { limitRefExpansion } from "./ref-expansion.ts";
import { hasUnevaluatedKeyword, useUnevaluatedKeywords } from "./unevaluated.ts";
import { getWideUnionBranches, useBranchValidators } from "./wide-unions.ts";

const ROOT_ID = "callpact:tool";

const AJV_OPTIONS: Options = {
  allErrors: true,
  verbose: true,
  // Real servers use keywords and formats of their own, which the specification says to ignore.
  strict: false,
  strictNumbers: true,
  logger: false,
  ownProperties: true,
  formats: STRING_FORMATS,
  // Compiling the meta-schema costs more than a whole run, and Ajv checks each keyword's type anyway.
  meta: false,
  validateSchema: false,
  code: {
    optimize: false,
    regExp: Object.assign((source: string) => compilePattern(source), { code: "pattern" }),
  },
};

export interface CompiledSchema extends UnionBranchTester {
  check(this: void, value: unknown): LibraryOutcome;
}

/** Throws when the schema is malformed or has a dangling ref. */
export function compileJsonSchema(original: JsonSchema): CompiledSchema {
  const input = prepareForAjv(flattenRefs(original));
  const { schema, hasDefaults, locations } = input;
  const resolve = createRefResolver(schema);
  limitRefExpansion(locations.keys(), resolve);
  // One instance for each schema, because two servers can use the same `$id`.
  const ajv = new Ajv2020(AJV_OPTIONS).addSchema(schema, ROOT_ID);
  if (input.refersToMetaSchema) addMetaSchemas(ajv);
  useDecimalMultipleOf(ajv);
  const isExact = containsBigint(schema);
  if (isExact) useExactComparisons(ajv);
  const runValidator = isExact
    ? validateExactly
    : (validator: ValidateFunction, value: unknown): boolean => validator(value);
  const branchValidators = new Map<JsonSchema, ValidateFunction | undefined>();
  const compileBranch = (branch: JsonSchema): ValidateFunction | undefined => {
    const path = locations.get(branch);
    return path && ajv.getSchema(ROOT_ID + formatRef(path));
  };
  const getBranchValidator = (branch: JsonSchema): ValidateFunction | undefined =>
    branchValidators.getOrInsertComputed(branch, compileBranch);
  const runBranch = (branch: JsonSchema, value: unknown): boolean | undefined => {
    const validator = getBranchValidator(branch);
    return validator && runValidator(validator, value);
  };
  const branches = getWideUnionBranches(input);
  if (branches) useBranchValidators(ajv, (branch, value) => runBranch(branch, value) ?? branch === true);
  // These keywords run branches again, which at each level of a recursive value would take exponential time.
  let verdicts: WeakMap<object, Map<JsonSchema, boolean>> | undefined;
  const acceptsMemoized = (branch: JsonSchema, value: unknown): boolean => {
    const compute = (): boolean => runBranch(branch, value) ?? branch === true;
    if (typeof value !== "object" || value === null) return compute();
    return (verdicts ??= new WeakMap()).getOrInsert(value, new Map()).getOrInsertComputed(branch, compute);
  };
  const usesUnevaluated = locations.keys().some(hasUnevaluatedKeyword);
  if (usesUnevaluated) useUnevaluatedKeywords(ajv, { resolve, accepts: acceptsMemoized });
  let validate: ValidateFunction;
  try {
    validate = ajv.compile(schema);
    // A malformed branch must fail now, and not on the first call that reaches it.
    branches?.forEach(getBranchValidator);
  } catch (cause) {
    if (!(cause instanceof MissingRefError)) throw cause;
    throw new Error(`${cause.missingRef.replace(ROOT_ID, "")} points to nothing in this schema.`, { cause });
  }
  const shape = hasDefaults ? Shape.of(original) : undefined;
  const runner: BranchRunner = {
    resolve,
    getErrors(branch, value) {
      return runBranch(branch, value) === false ? (getBranchValidator(branch)?.errors ?? []) : [];
    },
  };
  return {
    schema,
    // `couldAccept` is a cheap pre-check that avoids compiling branches that cannot match.
    accepts: (branch, value) => couldAccept(branch, value, resolve, 1) && runBranch(branch, value),
    check(value) {
      verdicts = undefined;
      if (!runValidator(validate, value)) return { issues: toIssues(validate.errors ?? [], value, runner) };
      // Ajv's own `useDefaults` would change the caller's value, and let a default satisfy `required`.
      return { value: shape ? applyDefaults(shape, value) : value };
    },
  };
}
