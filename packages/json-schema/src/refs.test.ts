import { defineToolContract, planExport } from "@callpact/core";
import { checkValue } from "@callpact/core/internal";
import { flattenRefs } from "@callpact/schema";
import { describe, expect, it } from "vitest";
import { jsonSchema } from "./index.ts";

function listIssues(schema: object, args: unknown) {
  const outcome: any = checkValue(jsonSchema(schema), args);
  return outcome.ok ? [] : outcome.issues.map(({ code, path }) => `${code} ${path.join(".")}`);
}
const createObjectSchema = (properties, extraKeywords = {}) => ({
  type: "object",
  properties,
  ...extraKeywords,
});
const DRAFT_07 = "http://json-schema.org/draft-07/schema#";

function exportSchema(schema: object) {
  const target = { name: "plain", limits: {}, define: ({ inputSchema }) => inputSchema };
  const providers = [{ specificationVersion: 1 as const, name: "plain", targets: [target] }];
  const contract = defineToolContract({ name: "t", description: "T.", input: jsonSchema(schema) });
  const { definitions, findings } = planExport([contract], { target: "plain", providers });
  expect(findings).toEqual([]);
  return definitions[0] as object;
}

describe("$dynamicRef", () => {
  const createListSchema = (id, item) => ({
    $id: id,
    $ref: "list",
    $defs: { item: { $dynamicAnchor: "item", ...item } },
  });
  const sourceSchema = createObjectSchema(
    {
      rows: createListSchema("rows", createObjectSchema({ sku: { type: "string" } })),
      counts: createListSchema("counts", { type: "integer" }),
    },
    {
      $id: "https://example.com/order",
      $defs: {
        list: {
          $id: "list",
          type: "array",
          items: { $dynamicRef: "#item" },
          $defs: { any: { $dynamicAnchor: "item" } },
        },
      },
    },
  );

  it.each([
    ["as written", sourceSchema],
    ["as exported", exportSchema(sourceSchema)],
  ])("resolves in each use's own scope, %s", (_name, schema) => {
    expect(listIssues(schema, { rows: [{ sku: "a" }], counts: [1] })).toEqual([]);
    expect(listIssues(schema, { rows: [1], counts: [{}] })).toEqual([
      "schema.invalid-type rows.0",
      "schema.invalid-type counts.0",
    ]);
    expect(listIssues(schema, { rows: [{ lot: 1 }] })).toEqual(["schema.undeclared-key rows.0.lot"]);
  });

  it("finds an anchor that is not at the root", () => {
    const schema = createObjectSchema(
      { n: { $dynamicRef: "#n" } },
      { $defs: { n: { $dynamicAnchor: "n", type: "number" } } },
    );
    expect(listIssues(schema, { n: 1 })).toEqual([]);
    expect(listIssues(schema, { n: {} })).toEqual(["schema.invalid-type n"]);
  });
});

it.each([
  DRAFT_07,
  "https://json-schema.org/draft-07/schema",
  "https://json-schema.org/draft/2019-09/schema",
  "https://json-schema.org/draft/2020-12/schema",
])("takes a schema as the value of a ref to %s", ($ref) => {
  const schema = createObjectSchema({ form: { $ref } });
  expect(listIssues(schema, { form: createObjectSchema({ a: { type: "string", "x-hint": 1 } }) })).toEqual([]);
  expect(listIssues(schema, { form: createObjectSchema({ a: { minLength: -1 } }) })).toEqual([
    "schema.too-small form.properties.a.minLength",
  ]);
  expect(listIssues(exportSchema(schema), { form: { type: "string" } })).toEqual([]);
});

it("ignores the keywords beside $ref in draft-07 only", () => {
  const user = {
    $ref: "#/definitions/user",
    description: "Who.",
    required: ["id"],
    properties: { role: {} },
  };
  const modern = createObjectSchema({ user }, { definitions: { user: createObjectSchema({ id: {} }) } });
  const legacy = { $schema: DRAFT_07, ...modern };
  for (const schema of [legacy, exportSchema(legacy)]) {
    expect(listIssues(schema, { user: {} })).toEqual([]);
    expect(listIssues(schema, { user: { role: 1 } })).toEqual(["schema.undeclared-key user.role"]);
  }
  expect(exportSchema(legacy)).toMatchObject({ properties: { user: { description: "Who." } } });
  expect(listIssues(modern, { user: { role: 1 } })).toEqual(["schema.required-field-missing user.id"]);
  expect(flattenRefs(modern)).toBe(modern);
});

it("validates overlapping branches wherever their definitions are", () => {
  const anyOf = [createObjectSchema({ id: true }), createObjectSchema({ id: true, to: { format: "email" } })];
  const schema = createObjectSchema(
    { job: { $ref: "#/components/schemas/Job" } },
    { components: { schemas: { Job: { anyOf } } } },
  );
  expect(listIssues(schema, { job: { id: 1, to: "a@example.com" } })).toEqual([]);
  expect(listIssues(schema, { job: { id: 1, to: "nobody" } })).toEqual(["schema.undeclared-key job.to"]);
});

it("reads both tuple forms in one schema, and a ref into the old one", () => {
  const schema = createObjectSchema({
    old: { items: [{ type: "string" }], additionalItems: false },
    modern: { prefixItems: [{ type: "boolean" }] },
    first: { $ref: "#/properties/old/items/0" },
  });
  expect(listIssues(schema, { old: ["a"], modern: [true, 1], first: "a" })).toEqual([]);
  expect(listIssues(schema, { old: ["a", 1], modern: [1], first: 1 })).toEqual([
    "schema.too-big old",
    "schema.invalid-type modern.0",
    "schema.invalid-type first",
  ]);
});

describe("unevaluated members", () => {
  it("counts the keys of a condition only when it holds", () => {
    const schema = { if: createObjectSchema({ gift: { const: true } }), unevaluatedProperties: false };
    expect(listIssues(schema, { gift: true })).toEqual([]);
    expect(listIssues(schema, { gift: false })).toEqual(["schema.undeclared-key gift"]);
  });

  it("counts only the items that contains matches, and reports inside the others", () => {
    const schema = {
      contains: { type: "string" },
      unevaluatedItems: createObjectSchema({ n: { maximum: 1 } }),
    };
    expect(listIssues(schema, ["a", { n: 1 }])).toEqual([]);
    expect(listIssues(schema, ["a", { n: 2 }])).toEqual(["schema.too-big 1.n"]);
  });

  it("handles a deep recursive union", () => {
    const schema = { anyOf: [createObjectSchema({ next: { $ref: "#" } })], unevaluatedProperties: false };
    expect(
      listIssues(
        schema,
        Array.from({ length: 50 }).reduce((next) => ({ next }), {}),
      ),
    ).toEqual([]);
  });
});

it("fails contains on an empty array that follows a matching one", () => {
  expect(listIssues({ items: { contains: { const: 1 } } }, [[1], []])).toEqual(["schema.too-small 1"]);
});
