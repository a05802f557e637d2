import { findContractProblem } from "@callpact/core/internal";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import {
  ALL_TARGETS,
  createContract,
  createObjectSchema,
  exportContract,
  findInvariantViolations,
  listSampleValues,
} from "./__fixtures__/exports.ts";

const PROPERTY_OPTIONS = {
  seed: Number(process.env.FUZZ_SEED ?? 4),
  numRuns: Number(process.env.FUZZ_RUNS ?? 120),
};

const nameArbitrary = fc.constantFrom("a", "b", "c");
const literalArbitrary = fc.constantFrom("x", "y", "", 1, 2, 1.5, true, null);
const countArbitrary = fc.integer({ min: 0, max: 3 });
const namesArbitrary = fc.uniqueArray(nameArbitrary, { maxLength: 2 });
const createRecordArbitrary = (required: object, optional: object) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required) as never[], noNullPrototype: true });
const createTypeArbitrary = (typeName: string) =>
  fc.constantFrom<unknown>(typeName, typeName, typeName, [typeName, "null"]);

const { schema } = fc.letrec((tie) => {
  const inner = tie("schema");
  const list = fc.array(inner, { minLength: 1, maxLength: 2 });
  const properties = fc.dictionary(nameArbitrary, inner, { minKeys: 1, noNullPrototype: true });
  const union = fc.constantFrom("anyOf", "oneOf", "allOf");
  return {
    schema: fc.oneof(
      { maxDepth: 3, depthSize: "medium" },
      fc.oneof(
        createRecordArbitrary(
          { type: createTypeArbitrary("string") },
          { minLength: countArbitrary, pattern: fc.constantFrom("^x", "^(?!y)") },
        ),
        createRecordArbitrary(
          { type: fc.constantFrom("integer", "number") },
          { exclusiveMinimum: literalArbitrary.filter(Number.isFinite), maximum: countArbitrary },
        ),
        createRecordArbitrary(
          { enum: fc.uniqueArray(literalArbitrary, { minLength: 1, maxLength: 3 }) },
          { type: createTypeArbitrary("string") },
        ),
        createRecordArbitrary({ const: literalArbitrary }, { description: fc.constant("Fixed.") }),
        createRecordArbitrary(
          { $ref: fc.constantFrom("#/$defs/name", "#/$defs/point") },
          { description: fc.constant("Shared."), maxLength: countArbitrary },
        ),
        fc.constantFrom<unknown>(
          { type: "null" },
          { type: ["string", "number"], minimum: 1 },
          { type: "boolean" },
          { not: {} },
          true,
        ),
      ),
      createRecordArbitrary(
        { type: createTypeArbitrary("object"), properties },
        { required: namesArbitrary, additionalProperties: fc.boolean() },
      ),
      createRecordArbitrary(
        { type: createTypeArbitrary("array"), items: inner },
        { minItems: countArbitrary, uniqueItems: fc.boolean() },
      ),
      createRecordArbitrary(
        { type: createTypeArbitrary("array"), prefixItems: list },
        { items: fc.oneof(fc.constant(false), inner), maxItems: countArbitrary },
      ),
      fc.tuple(union, list).map(([keyword, branches]) => ({ [keyword]: branches })),
      fc
        .tuple(union, list, inner)
        .map(([keyword, branches, siblings]) => ({ ...(siblings as object), [keyword]: branches })),
    ),
  };
});

const $defs = {
  name: { type: "string", minLength: 1 },
  point: createObjectSchema({ a: { type: "integer" } }),
};

it("preserves any schema's meaning on every target, or reports the change", async () => {
  const extraValues = fc.array(
    fc.oneof(
      literalArbitrary,
      fc.array(literalArbitrary, { maxLength: 3 }),
      fc.dictionary(nameArbitrary, literalArbitrary),
    ),
    { minLength: 12, maxLength: 12 },
  );
  await fc.assert(
    fc.property(schema, fc.boolean(), extraValues, (value, isRequired, others) => {
      const root = createObjectSchema({ value }, { $defs, required: isRequired ? ["value"] : [] });
      const contract = createContract(root);
      fc.pre(!findContractProblem(contract));
      const values = [...listSampleValues(root), ...others.map((other) => ({ value: other }))];
      for (const target of ALL_TARGETS.filter((typeName) => !/chat|cohere|bedrock/.test(typeName))) {
        expect([target, ...findInvariantViolations(contract, target, values)]).toEqual([target]);
        expect(exportContract(contract, target).ids).not.toContain("export.too-large");
      }
    }),
    PROPERTY_OPTIONS,
  );
});

it("returns findings, and never throws, for malformed keyword values", async () => {
  const keyword = fc.constantFrom(
    "type",
    "properties",
    "required",
    "items",
    "prefixItems",
    "additionalItems",
    "enum",
    "const",
    "nullable",
    "$ref",
    "anyOf",
    "oneOf",
    "allOf",
    "not",
    "if",
    "then",
    "dependencies",
    "additionalProperties",
    "patternProperties",
    "propertyNames",
    "pattern",
    "format",
    "minItems",
    "exclusiveMinimum",
    "description",
    "$defs",
    "__proto__",
  );
  const { junk: arbitraryValue } = fc.letrec((tie) => ({
    junk: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom<unknown>("object", "array", "string", "null", "#", "#/properties/a", "(", 2, null, true, false),
      fc.array(tie("junk"), { maxLength: 2 }),
      fc.dictionary(keyword, tie("junk"), { maxKeys: 3 }),
    ),
  }));
  await fc.assert(
    fc.property(fc.dictionary(keyword, arbitraryValue, { maxKeys: 3 }), fc.boolean(), (a, asWritten) => {
      for (const target of ALL_TARGETS) {
        const { definition, findings } = exportContract(createContract(createObjectSchema({ a })), target, {
          asWritten,
          nullAsAbsent: true,
        });
        expect(definition === undefined).toBe(findings.some(({ severity }) => severity === "error"));
      }
    }),
    { ...PROPERTY_OPTIONS, numRuns: PROPERTY_OPTIONS.numRuns * 3 },
  );
});
