import { describe, expect, it } from "vitest";
import { z } from "zod";
import {
  compareInputs,
  compareTools,
  createObjectSchema,
  isAccepted,
  summarizeChanges,
} from "./__fixtures__/compare.ts";

const STRING_SCHEMA = { type: "string" };
const wrapAsProperty = (value) => createObjectSchema({ value });
const convertZodSchema = (schema, options = {}) =>
  z.toJSONSchema(z.object({ value: schema }), { io: "input", ...options });
const CARD_SCHEMA = createObjectSchema({ kind: { const: "card" }, number: STRING_SCHEMA }, { required: ["kind"] });
const CASH_SCHEMA = createObjectSchema({ kind: { const: "cash" } }, { required: ["kind"] });

describe("a refactor is no change", () => {
  const tuple = z.tuple([z.string(), z.number().nullable()]);
  it.each([
    [
      "an inlined ref",
      {
        ...wrapAsProperty({ $ref: "#/$defs/a", description: "Own." }),
        $defs: { a: { ...STRING_SCHEMA, description: "Shared." } },
      },
      wrapAsProperty({ ...STRING_SCHEMA, description: "Own." }),
    ],
    [
      "nullable as a union",
      wrapAsProperty({ type: ["string", "null"], description: "A." }),
      wrapAsProperty({ anyOf: [{ type: "null" }, { ...STRING_SCHEMA, description: "A." }] }),
    ],
    [
      "OpenAPI's nullable",
      wrapAsProperty({ ...STRING_SCHEMA, nullable: true }),
      wrapAsProperty({ type: ["null", "string"] }),
    ],
    [
      "an enum as constants",
      wrapAsProperty({ enum: ["a", "b"] }),
      wrapAsProperty({ oneOf: [{ const: "b" }, { ...STRING_SCHEMA, const: "a" }] }),
    ],
    [
      "a short range as an enum",
      wrapAsProperty({ type: "integer", minimum: 1, maximum: 3 }),
      wrapAsProperty({ enum: [3, 2, 1] }),
    ],
    [
      "an exclusive bound on integers",
      wrapAsProperty({ type: "integer", exclusiveMinimum: 0 }),
      wrapAsProperty({ type: "integer", minimum: 1 }),
    ],
    [
      "draft-04's exclusive flag",
      wrapAsProperty({ minimum: 0, exclusiveMinimum: true }),
      wrapAsProperty({ exclusiveMinimum: 0 }),
    ],
    [
      "a tagged anyOf as oneOf",
      wrapAsProperty({ anyOf: [CARD_SCHEMA, CASH_SCHEMA] }),
      wrapAsProperty({ oneOf: [CASH_SCHEMA, CARD_SCHEMA] }),
    ],
    [
      "allOf merged",
      { allOf: [createObjectSchema({ a: STRING_SCHEMA }), createObjectSchema({ b: STRING_SCHEMA })] },
      createObjectSchema({ b: STRING_SCHEMA, a: STRING_SCHEMA }),
    ],
    ["another draft", convertZodSchema(tuple, { target: "draft-7" }), convertZodSchema(tuple)],
    [
      "a dependency in another draft",
      createObjectSchema({ a: STRING_SCHEMA, b: STRING_SCHEMA }, { dependencies: { a: ["b"] } }),
      createObjectSchema({ a: STRING_SCHEMA, b: STRING_SCHEMA }, { dependentRequired: { a: ["b"] } }),
    ],
    [
      "recursion unrolled",
      createObjectSchema({ next: { $ref: "#" } }),
      createObjectSchema({ next: createObjectSchema({ next: { $ref: "#" } }) }),
    ],
  ])("%s", (_name, schema, other) => {
    expect([...compareInputs(schema, other), ...compareInputs(other, schema)]).toEqual([]);
  });
});

describe("a break is proven", () => {
  it("under an optional value as zod-to-json-schema writes it", () => {
    const createOptional = (properties) => wrapAsProperty({ anyOf: [{ not: {} }, createObjectSchema(properties)] });
    const [{ witness }] = compareInputs(
      createOptional({ a: STRING_SCHEMA, b: STRING_SCHEMA }),
      createOptional({ a: STRING_SCHEMA }),
    );
    expect(witness).toEqual({ value: { b: expect.any(String) } });
  });

  const either = { oneOf: [{ required: ["a"] }, { required: ["b"] }] };
  it.each([
    ["type-narrowed value", wrapAsProperty({ type: "number" }), wrapAsProperty({ type: "integer" })],
    ["bound-tightened value", wrapAsProperty({ minimum: 0 }), wrapAsProperty({ exclusiveMinimum: 0 })],
    [
      "bound-tightened value",
      wrapAsProperty({ type: "integer", multipleOf: 5 }),
      wrapAsProperty({ type: "integer", multipleOf: 10 }),
    ],
    ["bound-tightened value", convertZodSchema(z.email()), convertZodSchema(z.email().max(40))],
    ["bound-tightened value", convertZodSchema(z.array(z.string())), convertZodSchema(z.array(z.string()).max(50))],
    [
      "pattern-narrowed value",
      wrapAsProperty({ ...STRING_SCHEMA, pattern: "^[a-zA-Z0-9_-]+$" }),
      wrapAsProperty({ ...STRING_SCHEMA, pattern: "^[a-zA-Z0-9_]+$" }),
    ],
    [
      "pattern-narrowed value",
      wrapAsProperty({ ...STRING_SCHEMA, pattern: "^ORD-\\d{4,8}$" }),
      wrapAsProperty({ ...STRING_SCHEMA, pattern: "^ORD-\\d{4,6}$" }),
    ],
    [
      "format-narrowed value",
      wrapAsProperty({ ...STRING_SCHEMA, format: "date-time" }),
      wrapAsProperty({ ...STRING_SCHEMA, format: "date" }),
    ],
    ["enum-narrowed value", convertZodSchema(z.string()), convertZodSchema(z.enum(["a", "b"]))],
    [
      "type-narrowed value[1]",
      convertZodSchema(z.tuple([z.string(), z.string()])),
      convertZodSchema(z.tuple([z.string(), z.null()])),
    ],
    [
      "type-narrowed value.*",
      convertZodSchema(z.record(z.string(), z.any())),
      convertZodSchema(z.record(z.string(), z.string())),
    ],
    [
      "required-added value[*].sku",
      wrapAsProperty({ items: createObjectSchema({ sku: STRING_SCHEMA }) }),
      wrapAsProperty({ items: createObjectSchema({ sku: STRING_SCHEMA }, { required: ["sku"] }) }),
    ],
    [
      "property-removed value.number",
      wrapAsProperty({ oneOf: [CARD_SCHEMA, CASH_SCHEMA] }),
      wrapAsProperty({ oneOf: [{ ...CARD_SCHEMA, properties: { kind: { const: "card" } } }, CASH_SCHEMA] }),
    ],
    [
      "union-branch-removed value",
      wrapAsProperty({
        anyOf: [createObjectSchema({ a: STRING_SCHEMA }), createObjectSchema({ b: STRING_SCHEMA })],
      }),
      wrapAsProperty(createObjectSchema({ a: STRING_SCHEMA })),
    ],
    [
      "condition-tightened",
      createObjectSchema({ a: STRING_SCHEMA, b: STRING_SCHEMA }, { anyOf: either.oneOf }),
      createObjectSchema({ a: STRING_SCHEMA, b: STRING_SCHEMA }, either),
    ],
    [
      "condition-tightened",
      createObjectSchema({ a: { enum: [1, 2] }, b: STRING_SCHEMA }),
      createObjectSchema(
        { a: { enum: [1, 2] }, b: STRING_SCHEMA },
        JSON.parse('{"if":{"properties":{"a":{"const":2}},"required":["a"]},"then":{"required":["b"]}}'),
      ),
    ],
    [
      "enum-narrowed name",
      createObjectSchema({ name: { enum: [1, 2] }, child: { $ref: "#" } }),
      createObjectSchema({ name: { const: 1 }, child: { $ref: "#" } }),
    ],
  ])("%s", (expected, before, after) => {
    const changes = compareInputs(before, after);
    expect(summarizeChanges(changes)).toEqual([`breaking ${expected}`]);
    expect([isAccepted(before, changes[0].witness), isAccepted(after, changes[0].witness)]).toEqual([true, false]);
  });

  it("when only a removed branch accepted a value", () => {
    const rejectsB = createObjectSchema({ a: STRING_SCHEMA, b: STRING_SCHEMA }, { patternProperties: { "^b": false } });
    const changes = compareInputs(
      { anyOf: [rejectsB, createObjectSchema({ b: STRING_SCHEMA })] },
      { anyOf: [rejectsB] },
    );
    expect(changes).toMatchObject([{ level: "breaking", witness: { b: expect.any(String) } }]);
  });

  it("and none is claimed for a branch that another one covers", () => {
    const [narrow, wide] = [
      createObjectSchema({ a: STRING_SCHEMA }),
      createObjectSchema({ a: STRING_SCHEMA, b: STRING_SCHEMA }),
    ];
    const rejectsB = { ...wide, patternProperties: { "^b": false } };
    expect(compareInputs({ anyOf: [narrow, wide] }, { anyOf: [wide] })).toEqual([]);
    expect(isAccepted({ anyOf: [narrow, rejectsB] }, { b: "" })).toBe(false);
  });
});

describe("refs resolve as in validation", () => {
  it("follows $dynamicRef to the outermost anchor", () => {
    const createList = (type) => ({
      $id: "https://example.com/root",
      ...wrapAsProperty({ $ref: "list" }),
      $defs: {
        item: { $dynamicAnchor: "item", type },
        list: {
          $id: "list",
          type: "array",
          items: { $dynamicRef: "#item" },
          $defs: { item: { $dynamicAnchor: "item" } },
        },
      },
    });
    expect(summarizeChanges(compareInputs(createList("string"), createList("null")))).toEqual([
      "breaking type-narrowed value[*]",
    ]);
  });

  it.each([
    ["http://json-schema.org/draft-07/schema#", []],
    ["https://json-schema.org/draft/2020-12/schema", ["breaking bound-tightened value"]],
  ])("applies the siblings of $ref as %s does", ($schema, expected) => {
    const createSchema = (siblings) => ({
      $schema,
      ...wrapAsProperty({ $ref: "#/definitions/text", ...siblings }),
      definitions: { text: STRING_SCHEMA },
    });
    expect(summarizeChanges(compareInputs(createSchema({}), createSchema({ maxLength: 3, minContains: 1 })))).toEqual(
      expected,
    );
  });
});

describe("a multipleOf past 2^53", () => {
  const step = 2n ** 60n + 1n;
  const compareSteps = (before, after) =>
    compareInputs(
      wrapAsProperty({ type: "integer", multipleOf: before }),
      wrapAsProperty({ type: "integer", multipleOf: after }),
    );

  it("differs from a step that rounds to the same double", () => {
    expect(compareSteps(step, step + 2n)[0]).toMatchObject({
      level: "breaking",
      message: `It must now be a multiple of ${step + 2n}.`,
      witness: { value: step },
    });
  });

  it.each([
    [17, { id: "bound-loosened", level: "safe" }],
    // A schema without a bigint validates the rounded value, so there is no witness.
    [2, { id: "bound-tightened", undecided: true }],
  ])("is divided exactly by %i", (divisor, expected) => {
    expect(compareSteps(step, divisor)[0]).toMatchObject(expected);
  });
});

describe("levels", () => {
  it("reports a rewritten pattern without a witness as undecided", () => {
    const changes = compareInputs(wrapAsProperty({ pattern: "^[0-9]+$" }), wrapAsProperty({ pattern: "^\\d+$" }));
    expect(changes).toMatchObject([{ id: "pattern-narrowed", level: "behavior", undecided: true }]);
  });

  it("reports Zod's .int() once, without its bounds", () => {
    const int = { type: "integer", minimum: Number.MIN_SAFE_INTEGER, maximum: Number.MAX_SAFE_INTEGER };
    expect(compareInputs(wrapAsProperty({ type: "number" }), wrapAsProperty(int))).toMatchObject([
      { id: "type-narrowed" },
    ]);
    expect(compareInputs(wrapAsProperty(int), wrapAsProperty({ type: "number" }))).toMatchObject([
      { id: "type-widened" },
    ]);
  });

  it("reports a new required property once, and a new optional one as safe", () => {
    const after = createObjectSchema({ a: STRING_SCHEMA, b: STRING_SCHEMA }, { required: ["a"] });
    expect(summarizeChanges(compareInputs(createObjectSchema({}), after))).toEqual([
      "breaking required-added a",
      "safe property-added b",
    ]);
  });

  it("finds a new optional property safe in any branch of a union", () => {
    const [byId, byName] = [
      createObjectSchema({ id: STRING_SCHEMA }, { required: ["id"] }),
      createObjectSchema({ name: STRING_SCHEMA, all: STRING_SCHEMA }, { required: ["name"] }),
    ];
    const wider = { ...byId, properties: { id: STRING_SCHEMA, all: STRING_SCHEMA } };
    expect(summarizeChanges(compareInputs({ anyOf: [byId, byName] }, { anyOf: [wider, byName] }))).toEqual([
      "safe property-added all",
    ]);
  });

  it("reports a property's removal from an open object as breaking, though no call fails", () => {
    const createOpenObject = (properties) => createObjectSchema(properties, { additionalProperties: true });
    expect(
      summarizeChanges(
        compareInputs(
          createOpenObject({ a: STRING_SCHEMA, dryRun: STRING_SCHEMA }),
          createOpenObject({ a: STRING_SCHEMA }),
        ),
      ),
    ).toEqual(["breaking property-removed dryRun"]);
    expect(
      summarizeChanges(compareInputs(wrapAsProperty(createObjectSchema({ a: STRING_SCHEMA })), wrapAsProperty({}))),
    ).not.toContainEqual(expect.stringMatching(/^breaking/));
  });

  it("reports a deprecated property's removal as behavior, and its narrowing as breaking", () => {
    const before = createObjectSchema({ a: STRING_SCHEMA, old: { type: "number", deprecated: true } });
    expect(summarizeChanges(compareInputs(before, createObjectSchema({ a: STRING_SCHEMA })))).toEqual([
      "behavior property-removed old",
    ]);
    const narrowed = createObjectSchema({ a: STRING_SCHEMA, old: { type: "integer", deprecated: true } });
    expect(summarizeChanges(compareInputs(before, narrowed))).toEqual(["breaking type-narrowed old"]);
  });

  it("does not count a null that is read as absent", () => {
    const [before, after] = [
      [{ inputSchema: wrapAsProperty({ type: ["string", "null"] }) }],
      [{ inputSchema: wrapAsProperty(STRING_SCHEMA) }],
    ];
    expect(compareTools(before, after, { nullAsAbsent: true })).toMatchObject([{ level: "behavior" }]);
  });

  it("finds a default that changed in one branch only", () => {
    const withTip = (branch, tip) => ({
      ...branch,
      properties: { ...branch.properties, tip: { default: tip } },
    });
    const changes = compareInputs(
      { anyOf: [withTip(CARD_SCHEMA, 0), withTip(CASH_SCHEMA, 5)] },
      { anyOf: [withTip(CARD_SCHEMA, 5), withTip(CASH_SCHEMA, 5)] },
    );
    expect(changes).toMatchObject([
      { id: "default-changed", path: "tip", message: "Its default is now 5, instead of 0." },
    ]);
  });
});

describe("renames", () => {
  it("pairs properties by name or description, and leaves the rest unpaired", () => {
    const note = { ...STRING_SCHEMA, description: "Shown to the customer" };
    const before = createObjectSchema(
      { per_page: { type: "integer" }, memo: note, gone: { type: "boolean" } },
      { required: ["memo"] },
    );
    const after = createObjectSchema(
      { perPage: { type: "integer" }, remark: note, fresh: STRING_SCHEMA },
      { required: ["remark"] },
    );
    expect(compareInputs(before, after).map(({ id, path, rename }) => [id, path, rename?.to])).toEqual([
      ["property-removed", "gone", undefined],
      ["property-renamed", "memo", "remark"],
      ["property-renamed", "per_page", "perPage"],
      ["property-added", "fresh", undefined],
    ]);
  });

  it("does not let a deprecated property hide a required successor", () => {
    const before = createObjectSchema({ old: { ...STRING_SCHEMA, deprecated: true } });
    const changes = compareInputs(before, createObjectSchema({ fresh: STRING_SCHEMA }, { required: ["fresh"] }));
    expect(summarizeChanges(changes)).toEqual(["breaking required-added fresh", "behavior property-renamed old"]);
  });
});
