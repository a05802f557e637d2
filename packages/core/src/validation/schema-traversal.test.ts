import {
  applyDefaults,
  compilePattern,
  createRefResolver,
  formatRef,
  mapSubschemas,
  Shape,
  walkSchema,
} from "@callpact/schema";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findKeyViolations } from "./key-violations.ts";

const keyArbitrary = fc.constantFrom("a", "items", "properties", "$ref", "__proto__", "constructor", "a/b~%#", "é 1");
const createObjectArbitrary = <Value>(value: fc.Arbitrary<Value>) =>
  fc.array(fc.tuple(keyArbitrary, value), { maxLength: 3 }).map(Object.fromEntries);

const { schema } = fc.letrec<{ schema: any }>((tie) => ({
  schema: fc.oneof(
    { maxDepth: 4 },
    fc.boolean(),
    fc.record({ $ref: fc.constantFrom("#", "#/$defs/a", "#/nowhere", "https://example.com/x") }),
    fc.record(
      {
        type: fc.constantFrom("object", "array", "string"),
        default: fc.constantFrom(1, "a", null),
        properties: createObjectArbitrary(tie("schema")),
        $defs: createObjectArbitrary(tie("schema")),
        items: fc.oneof(tie("schema"), fc.array(tie("schema"), { maxLength: 2 })),
        anyOf: fc.array(tie("schema"), { maxLength: 2 }),
        allOf: fc.array(tie("schema"), { maxLength: 2 }),
      },
      { requiredKeys: [], noNullPrototype: true },
    ),
  ),
}));
const { value } = fc.letrec<{ value: any }>((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(1, "a", null),
    createObjectArbitrary(tie("value")),
    fc.array(tie("value")),
  ),
}));
const RUN_OPTIONS = { seed: 7, numRuns: 300 };

describe("on any schema", () => {
  it("a ref to each visited subschema resolves to that subschema", async () => {
    const property = fc.asyncProperty(schema, (root) => {
      const resolve = createRefResolver(root);
      walkSchema(root, (node, path) => expect(resolve(formatRef(path))).toBe(node));
    });
    await fc.assert(property, RUN_OPTIONS);
  });

  it("mapping each subschema to itself copies it exactly", async () => {
    const copy = (node: any): any => (typeof node === "boolean" ? node : mapSubschemas(node, copy));
    await fc.assert(
      fc.asyncProperty(schema, (root) => {
        expect(JSON.stringify(copy(root))).toBe(JSON.stringify(root));
      }),
      RUN_OPTIONS,
    );
  });

  it("finding keys and applying defaults terminate, and mutate neither schema nor value", async () => {
    const property = fc.asyncProperty(schema, createObjectArbitrary(value), (root, args) => {
      const before = JSON.stringify([root, args]);
      const shape = Shape.of(root);
      for (const { path } of findKeyViolations(shape, args) ?? []) {
        expect(path.reduce((holder: any, step) => holder[step], args)).not.toBeUndefined();
      }
      applyDefaults(shape, args);
      expect(JSON.stringify([root, args])).toBe(before);
    });
    await fc.assert(property, RUN_OPTIONS);
  });
});

describe("compilePattern", () => {
  it("reads Unicode classes, and the needless escapes that Python allows", () => {
    expect(compilePattern("^\\p{L}+$").test("Zoë")).toBe(true);
    expect(compilePattern("^\\d\\-\\d$").test("1-2")).toBe(true);
  });

  it("times out on a backtracking match, and still tests other values", () => {
    const pattern = compilePattern("^(a+)+$");
    expect(() => pattern.test(`${"a".repeat(60)}!`)).toThrow(/takes too long/);
    expect(pattern.test("aaa")).toBe(true);
  });
});
