import { describe, expect, it } from "vitest";
import { compareInputs, compareTools, createObjectSchema, summarizeChanges } from "./__fixtures__/compare.ts";

const STRING_SCHEMA = { type: "string" };
const isBreakingOrUndecided = ({ level, undecided }: any) => level === "breaking" || undecided === true;

describe("malformed and extreme schemas", () => {
  it.each(["__proto__", "constructor", "type", "properties", "$ref", "required"])(
    "accepts %s as a property name",
    (name) => {
      const [change, ...rest] = compareInputs(
        createObjectSchema({ id: STRING_SCHEMA, [name]: STRING_SCHEMA }),
        createObjectSchema({ id: STRING_SCHEMA }),
      );
      expect([change.id, change.path, Object.keys(change.witness), rest]).toEqual([
        "property-removed",
        name,
        [name],
        [],
      ]);
    },
  );

  it("reads boolean schemas", () => {
    expect(summarizeChanges(compareInputs(true, false))).toEqual(["breaking type-narrowed"]);
    expect(summarizeChanges(compareInputs(false, true))).toEqual(["safe type-widened"]);
    expect(summarizeChanges(compareInputs(createObjectSchema({ a: true }), createObjectSchema({ a: false })))).toEqual([
      "breaking property-removed a",
    ]);
  });

  it("still finds a removal under a misspelt type", () => {
    const changes = compareInputs(
      { type: "dict", properties: { a: STRING_SCHEMA, b: STRING_SCHEMA } },
      createObjectSchema({ a: STRING_SCHEMA }),
    );
    expect(summarizeChanges(changes)).toEqual(["breaking property-removed b"]);
  });

  it("still finds a removal beside a dangling ref", () => {
    const dangling = { $ref: "other.json#/a" };
    expect(
      summarizeChanges(
        compareInputs(createObjectSchema({ a: dangling, b: STRING_SCHEMA }), createObjectSchema({ a: dangling })),
      ),
    ).toEqual(["breaking property-removed b"]);
  });

  it.each([
    [
      "a ref to itself",
      {
        ...createObjectSchema({ a: { $ref: "#/$defs/a" } }, { required: ["a"] }),
        $defs: { a: { $ref: "#/$defs/a" } },
      },
    ],
    ["a malformed pattern", createObjectSchema({ a: { pattern: "(" } })],
    ["malformed keywords", { properties: 3, required: "a", enum: {}, type: 7, anyOf: {} }],
    ["a slow pattern", createObjectSchema({ a: { pattern: "^(x+x+)+y$" } })],
    ["a huge bound", createObjectSchema({ a: { ...STRING_SCHEMA, maxLength: 1e12 } })],
    ["text", "not a schema"],
    ["null", null],
  ])(
    "reports a breaking or undecided change for %s",
    (_name, malformed) => {
      expect(compareInputs(createObjectSchema({ a: STRING_SCHEMA }), malformed).some(isBreakingOrUndecided)).toBe(true);
      expect(compareInputs(malformed, createObjectSchema({ a: { type: "null" } })).some(isBreakingOrUndecided)).toBe(
        true,
      );
      expect(compareTools([{ inputSchema: malformed }], [])).toMatchObject([{ id: "tool-removed" }]);
    },
    60_000,
  );

  it("checks a self-referential union with the validator", () => {
    const recursiveUnion = { anyOf: [{ $ref: "#" }, createObjectSchema({ a: STRING_SCHEMA })] };
    expect(summarizeChanges(compareInputs(createObjectSchema({ a: STRING_SCHEMA }), recursiveUnion))).toContain(
      "breaking call-rejected",
    );
  });

  it("reports a keyword that only the newer draft enforces", () => {
    const schema = createObjectSchema({ a: STRING_SCHEMA, b: STRING_SCHEMA }, { dependentRequired: { a: ["b"] } });
    expect(
      compareInputs({ ...schema, $schema: "http://json-schema.org/draft-07/schema#" }, schema).some(
        isBreakingOrUndecided,
      ),
    ).toBe(true);
  });

  it("does not expand definitions that double at each level", () => {
    const createDoublingSchema = (leaf) => {
      const createRef = (level) => ({ $ref: `#/$defs/${level + 1}` });
      const levels = Array.from({ length: 40 }, (_, level) =>
        createObjectSchema({ left: createRef(level), right: createRef(level) }),
      );
      return { ...createObjectSchema({ top: createRef(-1) }), $defs: Object.assign({}, [...levels, leaf]) };
    };
    const changes = compareInputs(createDoublingSchema(STRING_SCHEMA), createDoublingSchema({ type: "number" }));
    expect(changes.map(({ id }) => id)).toEqual(Array(100).fill("type-narrowed"));
  }, 60_000);

  it("does not expand every combination of many unions", () => {
    const allOf = Array.from({ length: 40 }, (_, n) => ({
      anyOf: [{ required: [`a${n}`] }, { required: [`b${n}`] }],
    }));
    expect(compareInputs({ allOf }, { allOf, required: ["c"] }).some(isBreakingOrUndecided)).toBe(true);
    expect(compareInputs({ allOf }, { allOf: allOf.toReversed() })).toEqual([]);
  }, 60_000);

  it.each([
    ["tags", (n, extra) => createObjectSchema({ kind: { const: n }, ...extra }, { required: ["kind"] })],
    [
      "keys",
      (n, extra) =>
        createObjectSchema(
          { [`k${n}`]: STRING_SCHEMA, ...extra },
          { required: [`k${n}`], additionalProperties: false },
        ),
    ],
  ])(
    "pairs the branches of a wide oneOf by their %s",
    (_name, createBranch) => {
      const createUnion = (length, extra) =>
        createObjectSchema({ p: { oneOf: Array.from({ length }, (_, n) => createBranch(n, extra)) } });
      expect(summarizeChanges(compareInputs(createUnion(150, {}), createUnion(149, { note: STRING_SCHEMA })))).toEqual([
        "breaking union-branch-removed p",
        "safe property-added p.note",
      ]);
    },
    60_000,
  );

  it("reports extreme nesting as breaking or undecided", () => {
    const createNestedSchema = (leaf) =>
      Array.from({ length: 20_000 }).reduce((inner) => createObjectSchema({ a: inner }), leaf);
    expect(
      compareInputs(createNestedSchema(STRING_SCHEMA), createNestedSchema({ type: "null" })).some(
        isBreakingOrUndecided,
      ),
    ).toBe(true);
  }, 60_000);
});
