import { execFileSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import {
  createObjectSchema,
  createSource,
  createTarget,
  exportSchema,
  LIMITS_BY_TARGET,
  planSources,
  STRING_SCHEMA,
} from "./__fixtures__/export-tool.ts";
import { attachSourceSchema, findTarget, listTargetNames, type TargetLimits } from "./index.ts";

const EMPTY_SCHEMA = createObjectSchema({});
const listMessages = ({ findings }) => findings.map(({ severity, message }) => `${severity}: ${message}`);
const createSources = (count: number, overrides = {}) =>
  Array.from({ length: count }, (_, index) => createSource(EMPTY_SCHEMA, { name: `t${index}`, ...overrides }));

it("finds a target by name, and suggests the closest name for an unknown one", () => {
  const target = createTarget({});
  const providers = [{}, { targets: [target] }, { targets: [createTarget({})] }];
  expect(listTargetNames(providers)).toEqual(["test"]);
  expect(findTarget("test", providers)).toBe(target);
  expect(() => findTarget("tests", providers)).toThrow(/Did you mean "test"/);
});

it.each([
  ["refused", ["error: test refuses the keyword pattern."]],
  ["doubtful", ["warning: test may refuse the keyword pattern."]],
  ["tolerated", []],
] as const)("drops a %s keyword, and reports it by its stance under asWritten", (stance, messages) => {
  const input = createObjectSchema({ a: { pattern: "x" } });
  const limits = { keywords: { pattern: stance } };
  expect(exportSchema(input, limits).schema.properties.a).toEqual({ description: "Must match /x/." });
  expect(listMessages(exportSchema(input, limits, { asWritten: true }))).toEqual(messages);
});

it("checks the attached source schema under asWritten", () => {
  const source = createObjectSchema({ a: { pattern: "x" } });
  const input = attachSourceSchema(source, createObjectSchema({ a: STRING_SCHEMA }));
  const limits: TargetLimits = { keywords: { pattern: "refused" } };
  expect(exportSchema(input, limits).ids).toEqual([]);
  expect(exportSchema(input, limits, { asWritten: true }).ids).toEqual(["export.refused a"]);
});

it("omits an output schema whose root is not an object, and reports it", () => {
  const source = createSource(EMPTY_SCHEMA, {}, STRING_SCHEMA);
  const { definitions, findings }: any = planSources([source], createTarget({}, { sendsOutput: true }));
  const ids = findings.map(({ id }) => id);
  expect([definitions[0].outputSchema, ids]).toEqual([undefined, ["export.loosened"]]);
});

describe("limits", () => {
  it("count namePrefix towards a name's length, but do not export it", () => {
    const target = createTarget({ names: [{ stance: "doubtful", maxLength: 5 }] });
    const plan = planSources(createSources(1), target, { namePrefix: "mcp_" });
    expect(listMessages(plan)).toEqual([expect.stringMatching(/^warning: .*6 characters, and the limit is 5/)]);
    expect(plan.definitions).toMatchObject([{ name: "t0" }]);
  });

  it("make a nested parameter name at most doubtful", () => {
    const input = createObjectSchema({ a: createObjectSchema({ nested: STRING_SCHEMA }) });
    const limits: TargetLimits = { parameterNames: [{ stance: "refused", maxLength: 1 }] };
    expect(exportSchema(input, limits).ids).toEqual(["export.doubtful a.nested"]);
    expect(exportSchema(input.properties.a, limits).ids).toEqual(["export.inexpressible nested"]);
  });

  it.each([
    ["descriptionLength", 8],
    ["properties", 3],
    ["optionalProperties", 2],
    ["unionProperties", 1],
    ["objectDepth", 2],
    ["enumValues", 2],
    ["literalLength", 6],
  ] as const)("measure %s as %i", (metric, size) => {
    const properties = {
      a: createObjectSchema({ b: { enum: ["x", "yz"] } }),
      c: { type: ["string", "null"] },
    };
    const listIds = (max: number) =>
      exportSchema({ type: "object", properties }, { perTool: [{ of: metric, max, stance: "refused" }] }).ids;
    expect([listIds(size), listIds(size - 1)]).toEqual([[], ["export.limit-exceeded"]]);
  });

  it("of whenStrict apply only to strict tools, and only under asWritten", () => {
    const limits = { perRequest: [{ of: "tools", max: 1, stance: "refused" }] };
    const target = createTarget({}, { whenStrict: { limits, stance: "refused" } });
    const strictSources = createSources(2, { strict: true });
    expect(planSources(strictSources, target).findings).toEqual([]);
    expect(planSources(createSources(2), target, { asWritten: true }).findings).toEqual([]);
    expect(listMessages(planSources(strictSources, target, { asWritten: true }))).toEqual([
      "error: The request has 2 tools, and test with strict: true refuses more than 1.",
    ]);
  });
});

describe("invalid input", () => {
  it.each([
    [STRING_SCHEMA, "schema.root-not-object"],
    [createObjectSchema({ a: { $ref: "#/$defs/missing" } }), "schema.dangling-ref"],
    [createObjectSchema({ a: { type: "str" } }), "schema.json-schema-unsupported"],
  ])("%j is %s, and the other tools are exported", (input, id) => {
    const plan = planSources([createSource(input), ...createSources(1)], createTarget({}));
    expect(plan).toMatchObject({ definitions: [{ name: "t0" }], findings: [{ id, contractName: "tool" }] });
  });

  it("is too large when inlining refs is exponential", () => {
    const createLevel = (index: number) => {
      const child = index === 39 ? STRING_SCHEMA : { $ref: `#/$defs/${index + 1}` };
      return [index, createObjectSchema({ f0: child, f1: child })];
    };
    const $defs = Object.fromEntries(Array.from({ length: 40 }, (_, index) => createLevel(index)));
    const exponential = { $ref: "#/$defs/0", $defs };
    expect(exportSchema(exponential, LIMITS_BY_TARGET.openapi).ids).toEqual(["export.too-large"]);
    expect(exportSchema(exponential, LIMITS_BY_TARGET["all-required"]).ids).toEqual([]);
  });

  // In a child process, because Vitest's import getters catch the RangeError of a stack overflow.
  it("is too large when nesting overflows the stack", () => {
    const fixtureUrl = new URL("__fixtures__/export-tool.ts", import.meta.url);
    const script = `
      import { createObjectSchema, exportSchema } from "${fixtureUrl.href}";
      const deep = Array.from({ length: 50_000 }).reduce((a) => createObjectSchema({ a }), { type: "string" });
      console.log(JSON.stringify(exportSchema(deep, {}).ids));`;
    const args = ["--conditions=@callpact/source", "--input-type=module", "--eval", script];
    expect(JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }))).toEqual(["export.too-large"]);
  });
});
