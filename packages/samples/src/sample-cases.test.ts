import { Shape } from "@callpact/schema";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { compileWithPlainAjv } from "../../../test-support/plain-ajv.ts";
import { sampleCases, sampleValue, sampleValues } from "./index.ts";

const orderShape = Shape.of({
  type: "object",
  properties: {
    sku: { type: "string", examples: ["A-1"] },
    limit: { type: "integer", minimum: 1, maximum: 5, default: 3 },
  },
  required: ["sku"],
  additionalProperties: false,
});

it("labels each case, and changes one path at a time", () => {
  expect([...sampleCases(orderShape)].map(({ kind, label, value }) => [kind, label, value])).toEqual([
    ["minimal", "only what is required", { sku: "A-1" }],
    ["full", "every field", { sku: "A-1", limit: 3 }],
    ["violation", "sku is missing", {}],
    ["violation", "undeclared_key is not declared", { sku: "A-1", undeclared_key: true }],
    ["violation", "the input has the wrong type", []],
    ["violation", "sku has the wrong type", { sku: 123 }],
    ["boundary", "limit is at the minimum of 1", { sku: "A-1", limit: 1 }],
    ["violation", "limit is below the minimum of 1", { sku: "A-1", limit: 0 }],
    ["boundary", "limit is at the maximum of 5", { sku: "A-1", limit: 5 }],
    ["violation", "limit is above the maximum of 5", { sku: "A-1", limit: 6 }],
    ["violation", "limit is not a whole number", { sku: "A-1", limit: 1.5 }],
    ["violation", "limit has the wrong type", { sku: "A-1", limit: "wrong type" }],
  ]);
});

it("samples a subschema", () => {
  expect([...sampleValues(orderShape.property("limit")!)]).toEqual([3, 1, 2, 4]);
});

const createOptionalArbitrary = <Value>(values: Value[]) => fc.constantFrom(undefined, ...values);
const { schema } = fc.letrec<{ schema: any }>((tie) => ({
  schema: fc.oneof(
    { maxDepth: 3 },
    fc.record({
      type: fc.constantFrom("integer", "number"),
      minimum: createOptionalArbitrary([-7, 0, 2.5]),
      exclusiveMaximum: createOptionalArbitrary([20, 99.5]),
      multipleOf: createOptionalArbitrary([0.5, 3]),
    }),
    fc.record({
      type: fc.constant("string"),
      minLength: createOptionalArbitrary([1, 5]),
      maxLength: createOptionalArbitrary([5, 30]),
      pattern: createOptionalArbitrary(["^[a-f]+$", "\\d$"]),
    }),
    fc.record({ enum: fc.subarray([null, 0, "", "a", false], { minLength: 1 }) }),
    fc.record({
      type: fc.constant("array"),
      items: tie("schema"),
      minItems: createOptionalArbitrary([1, 2]),
      maxItems: createOptionalArbitrary([2, 4]),
    }),
    fc.record({ anyOf: fc.array(tie("schema"), { minLength: 1, maxLength: 3 }) }),
    fc.record({
      type: fc.constant("object"),
      properties: fc.record({ a: tie("schema"), b: tie("schema") }),
      required: fc.subarray(["a", "b"]),
      additionalProperties: createOptionalArbitrary([false]),
    }),
  ),
}));

it("generates deterministic cases whose kind matches Ajv's result", async () => {
  const property = fc.property(schema, (generated) => {
    const text = JSON.stringify(generated);
    const accepts = compileWithPlainAjv(JSON.parse(text));
    const cases = [...sampleCases(Shape.of(JSON.parse(text)))];
    expect(cases[0]?.kind).toBe("minimal");
    // Another branch of a union may accept a value that one branch rejects.
    const decidableCases = cases.filter(({ kind }) => kind !== "violation" || !text.includes("anyOf"));
    expect(decidableCases.filter(({ kind, value }) => accepts(value) === (kind === "violation"))).toEqual([]);
    expect([...sampleCases(Shape.of(JSON.parse(text)))]).toEqual(cases);
  });
  await fc.assert(property, { seed: 4, numRuns: 100 });
});

it("does not throw on malformed keyword values", async () => {
  const keyword = fc.constantFrom(
    ..."type enum const default examples properties required items prefixItems contains minContains anyOf oneOf allOf not if then else dependencies propertyNames additionalProperties minimum multipleOf minLength maxLength minItems maxItems minProperties uniqueItems pattern format $ref".split(
      " ",
    ),
  );
  const { junk } = fc.letrec<{ junk: Record<string, unknown> }>((tie) => ({
    junk: fc.dictionary(
      keyword,
      fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom("object", "array", "string", "#", "(", -1, 0, 2.5, 3, null, true, false, [], ["type"]),
        tie("junk"),
        fc.array(tie("junk"), { maxLength: 2 }),
      ),
      { maxKeys: 5 },
    ),
  }));
  const property = fc.property(junk, (root) => {
    const [first] = [...sampleCases(Shape.of(root))];
    expect(first?.kind === "minimal" ? first.value : undefined).toEqual(sampleValue(Shape.of(root)));
  });
  await fc.assert(property, { seed: 4, numRuns: 200 });
});
