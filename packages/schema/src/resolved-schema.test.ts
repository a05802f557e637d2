import { describe, expect, it } from "vitest";
import {
  areStructurallyEqual,
  findUnenforcedKeyword,
  type JsonSchema,
  listConditionals,
  ResolvedSchema,
  Shape,
  toIntegerRange,
} from "./index.ts";

const resolveRoot = (schema: JsonSchema) => ResolvedSchema.fromRoot(schema);
const DRAFT_07 = "http://json-schema.org/draft-07/schema#";

describe("ResolvedSchema", () => {
  it("combines the keywords of $ref targets and allOf members", () => {
    const schema = resolveRoot({
      $ref: "#/$defs/base",
      allOf: [{ type: "integer", minLength: 2, required: ["b"] }],
      $defs: { base: { type: ["number", "string"], minLength: 1, maxLength: 5, required: ["a"] } },
    });
    expect(schema.types).toEqual(["integer"]);
    expect(schema.getSizeLimits("Length")).toEqual({ min: 2, max: 5 });
    expect([...schema.required]).toEqual(["a", "b"]);
  });

  it("interns the children of a recursive schema", () => {
    const next = resolveRoot({ properties: { next: { $ref: "#" } } }).getProperty("next");
    expect(next.getProperty("next")).toBe(next);
  });

  it.each([
    [
      { minimum: 1, exclusiveMinimum: 1 },
      { value: 1, exclusive: true },
    ],
    [
      { minimum: 1, exclusiveMinimum: true },
      { value: 1, exclusive: true },
    ],
    [
      { minimum: 1, exclusiveMinimum: true, allOf: [{ minimum: 5 }] },
      { value: 5, exclusive: false },
    ],
    [{ minimum: 2n ** 60n, allOf: [{ minimum: 2n ** 60n + 1n }] }, { exact: 2n ** 60n + 1n }],
    [{}, { value: -Infinity }],
  ])("finds the tightest lower bound of %o", (schema, expected) => {
    expect(resolveRoot(schema).numberRange.low).toMatchObject(expected);
  });

  it("converts exclusive and fractional bounds to an integer range", () => {
    const { low, high } = toIntegerRange(resolveRoot({ exclusiveMinimum: 0, maximum: 2.5 }).numberRange);
    expect([low.value, high.value]).toEqual([1, 2]);
  });

  it("detects false schemas in properties, items and conjuncts", () => {
    const schema = resolveRoot({
      properties: { a: { allOf: [false] } },
      additionalProperties: false,
      prefixItems: [{}],
      unevaluatedItems: false,
    });
    expect([schema.getProperty("b"), schema.getItem(0), schema.getItem(7)].map(({ isNever }) => isNever)).toEqual([
      true,
      false,
      true,
    ]);
    expect(schema.getProperty("a").hasFalseConjunct).toBe(true);
  });

  it("lets an annotation beside $ref override that of the target", () => {
    const schema = resolveRoot({
      $ref: "#/$defs/a",
      title: "Outer",
      $defs: { a: { title: "Inner", default: 1 } },
    });
    expect(schema.annotations).toEqual([
      ["title", "Outer"],
      ["default", 1],
    ]);
  });

  it("ignores the constraints beside $ref in draft-07", () => {
    const schema = { $schema: DRAFT_07, $ref: "#/definitions/a", minContains: 2, definitions: { a: {} } };
    expect(resolveRoot(schema).hasKeyword("minContains")).toBe(false);
    expect(findUnenforcedKeyword(schema)).toBeUndefined();
    expect(findUnenforcedKeyword({ $schema: DRAFT_07, minContains: 2 })).toBe("minContains");
  });
});

it("Shape closes an object that declares properties, and ResolvedSchema does not", () => {
  const shape = Shape.of({ allOf: [{ properties: { a: {} } }, { properties: { b: {} } }] });
  expect([shape.declaredNames, shape.property("c")]).toEqual([["a", "b"], undefined]);
  expect(shape.resolved.getProperty("c").isNever).toBe(false);
});

it("listConditionals returns else and dependency keywords in one form", () => {
  expect(listConditionals({ if: true, else: false, dependencies: { a: ["b"] } })).toMatchObject([
    { keyword: "else", condition: true, isNegated: true, consequence: false },
    { dependencyKey: "a", condition: { required: ["a"] }, consequence: { required: ["b"] } },
  ]);
});

it("areStructurallyEqual ignores order, refs and annotations", () => {
  const union = { anyOf: [{ $ref: "#/$defs/a" }, { const: 2 }], $defs: { a: { const: 1 } } };
  const equalsUnion = (schema: JsonSchema) =>
    areStructurallyEqual([union], [schema], [resolveRoot(union).resolve, resolveRoot(schema).resolve]);
  expect(equalsUnion({ anyOf: [{ const: 2, title: "Two" }, { const: 1 }] })).toBe(true);
  expect(equalsUnion({ anyOf: [{ const: 2 }, { const: 3 }] })).toBe(false);
});
