import { defineToolContract, getInputJsonSchema, type Provider } from "@callpact/core";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { exportTools, planExport } from "../../packages/callpact/src/index.ts";
import { ALL_TARGETS, createContract, createObjectSchema, exportContract } from "./__fixtures__/exports.ts";

const STRING_SCHEMA = { type: "string" };
const createList = <Item>(count: number, createItem: (index: number) => Item) =>
  Array.from({ length: count }, (_, index) => createItem(index));
const createProperties = (count: number, schema: object) =>
  Object.fromEntries(createList(count, (index) => [`f${index}`, schema]));
const createContracts = (count: number, schema: object, overrides = {}) =>
  createList(count, (index) => createContract(schema, { name: `t${index}`, ...overrides }));
const listMessages = ({ findings }: { findings: { severity: string; message: string }[] }) =>
  findings.map(({ severity, message }) => `${severity}: ${message}`);

describe("wire shapes", () => {
  const parameters = createObjectSchema({ city: STRING_SCHEMA }, { additionalProperties: false });
  const named = { name: "tool", description: "Does it." };
  const createChatTool = (overrides = {}) => ({
    type: "function",
    function: { ...named, parameters, ...overrides },
  });

  it.each(
    Object.entries({
      openai: { type: "function", ...named, parameters, strict: false },
      "openai-strict": { type: "function", ...named, parameters, strict: true },
      "openai-chat": createChatTool({ strict: false }),
      "openai-chat-strict": createChatTool({ strict: true }),
      anthropic: { ...named, input_schema: parameters, strict: false },
      "anthropic-strict": { ...named, input_schema: parameters, strict: true },
      gemini: { ...named, parametersJsonSchema: parameters },
      "gemini-openapi": {
        ...named,
        parameters: createObjectSchema({ city: STRING_SCHEMA }, { description: "No other keys are allowed." }),
      },
      bedrock: { toolSpec: { ...named, inputSchema: { json: parameters } } },
      cohere: createChatTool(),
      ollama: createChatTool(),
      mcp: { ...named, title: "Tool", inputSchema: parameters, annotations: { readOnlyHint: true } },
    }),
  )("%s", (target, definition) => {
    const contract = createContract(parameters, { title: "Tool", annotations: { readOnlyHint: true } });
    expect(exportTools([contract], { target })).toStrictEqual([definition]);
  });

  it("leave out an empty description, which Bedrock refuses", () => {
    expect(
      exportContract(createContract(parameters, { description: "" }), "bedrock").definition.toolSpec,
    ).not.toHaveProperty("description");
  });

  it("leave out an output schema that is not an object, and report it", () => {
    const { definition, ids } = exportContract(createContract(parameters, { outputSchema: STRING_SCHEMA }), "mcp");
    expect([definition.outputSchema, ids]).toEqual([undefined, ["export.loosened"]]);
  });

  it("can come from your own provider", () => {
    const target = {
      name: "mine",
      limits: { keywords: { pattern: "refused" } } as const,
      define: (fitted: object) => ({ fitted }),
    };
    const providers: Provider[] = [{ specificationVersion: 1, name: "mine", targets: [target] }];
    expect(
      exportTools([createContract(createObjectSchema({ a: { pattern: "x" } }))], {
        target: "mine",
        providers,
      }),
    ).toMatchObject([{ fitted: { inputSchema: { properties: { a: { description: "Must match /x/." } } } } }]);
    expect(() => exportTools([], { target: "antropic" })).toThrow(/Did you mean "anthropic"/);
  });
});

describe("limits", () => {
  const createNestedSchema = (depth: number): object =>
    createObjectSchema({ a: depth === 1 ? STRING_SCHEMA : createNestedSchema(depth - 1) });
  const createEnumSchema = (count: number, width = 1) =>
    createObjectSchema({ a: { enum: createList(count, (index) => `${index}`.padEnd(width, "x")) } });

  it.each([
    ["levels of nested objects", createNestedSchema(10), createNestedSchema(11)],
    [
      "properties",
      createObjectSchema(createProperties(5000, STRING_SCHEMA)),
      createObjectSchema(createProperties(5001, STRING_SCHEMA)),
    ],
    ["enum values", createEnumSchema(1000), createEnumSchema(1001)],
    ["characters in one enum", createEnumSchema(250, 100), createEnumSchema(251, 100)],
    ["characters in names and literals", createEnumSchema(119, 1000), createEnumSchema(120, 1000)],
  ])("openai-strict counts %s", (noun, withinLimit, overLimit) => {
    expect(exportContract(createContract(withinLimit), "openai-strict").ids).toEqual([]);
    expect(listMessages(exportContract(createContract(overLimit), "openai-strict"))).toEqual([
      expect.stringMatching(`^error: .*${noun}`),
    ]);
  });

  it.each([
    ["anthropic-strict", 20, createObjectSchema({}), "error: The request has 21 tools"],
    [
      "anthropic-strict",
      12,
      { type: "object", properties: createProperties(2, STRING_SCHEMA) },
      "error: The request has 26 optional",
    ],
    [
      "anthropic-strict",
      8,
      createObjectSchema(createProperties(2, { type: ["string", "null"] })),
      "error: The request has 18 parameters with a union",
    ],
    ["gemini", 512, createObjectSchema({}), "error: The request has 513 tools"],
    ["openai-chat", 128, createObjectSchema({}), "warning: The request has 129 tools"],
  ])("%s reports a request-level limit above %i tools", (target, count, schema, message) => {
    expect(planExport(createContracts(count, schema), { target }).findings).toEqual([]);
    const plan = planExport(createContracts(count + 1, schema), { target });
    expect(listMessages(plan)).toEqual([expect.stringContaining(message)]);
    expect(plan.definitions).toHaveLength(count + 1);
  });

  it("only warns of a limit that is uncertain", () => {
    const long = createContract(createObjectSchema({}), {
      name: "n".repeat(65),
      description: "d".repeat(1025),
    });
    for (const target of ["openai", "anthropic", "gemini"]) {
      expect(listMessages(exportContract(long, target))).toEqual([expect.stringMatching(/^warning: .* 65 characters/)]);
    }
    expect(exportContract({ ...long, name: "short" }, "openai-chat").findings).toMatchObject([{ severity: "warning" }]);
  });

  it("refuses a parameter's name, and renames nothing", () => {
    expect(exportContract(createContract(createObjectSchema({ "tags[]": STRING_SCHEMA })), "anthropic").ids).toEqual([
      'export.inexpressible ["tags[]"]',
    ]);
    expect(
      exportContract(
        createContract(createObjectSchema({ a: createObjectSchema({ "x-y": STRING_SCHEMA }) })),
        "gemini-openapi",
      ).ids,
    ).toEqual(["export.doubtful a.x-y"]);
  });
});

describe("as written", () => {
  const asWritten = true;

  it("reports the violations that an export would fix", () => {
    const contract = createContract(
      createObjectSchema({ list: { type: "array" }, pair: { type: "array", items: [STRING_SCHEMA] } }),
    );
    expect(exportContract(contract, "openai").ids).toEqual([]);
    expect(exportContract(contract, "openai", { asWritten }).ids).toEqual([
      "export.refused list",
      "export.doubtful pair",
    ]);
    expect(exportContract(contract, "anthropic", { asWritten }).ids).toEqual(["export.refused pair"]);
    expect(exportContract(createContract({}), "mcp", { asWritten }).ids).toEqual(["schema.root-not-object"]);
    expect(exportContract(createContract({}), "openai").schema).toEqual({ type: "object", properties: {} });
  });

  it("checks a tool with strict: true against the strict limits", () => {
    const open = createContract(createObjectSchema({ a: STRING_SCHEMA }), { strict: true });
    expect(exportContract(open, "openai", { asWritten }).ids).toEqual(["export.refused"]);
    expect(exportContract(open, "openai-chat", { asWritten }).ids).toEqual(["export.doubtful"]);
    const closed = createObjectSchema({}, { additionalProperties: false });
    const mixed = [...createContracts(20, closed, { strict: true }), createContract(closed)];
    expect(planExport(mixed, { target: "anthropic", asWritten }).findings).toEqual([]);
    expect(
      planExport(createContracts(21, closed, { strict: true }), { target: "anthropic", asWritten }).findings,
    ).toHaveLength(1);
  });
});

describe("bad input", () => {
  it("blocks no other tool", () => {
    const invalidContracts = [
      defineToolContract({ name: "date", description: "", input: z.object({ at: z.date() }) }),
      defineToolContract({ name: "scalar", description: "", input: z.string() }),
      createContract(createObjectSchema({ a: { $ref: "#/$defs/gone" } }), { name: "dangling" }),
      createContract(createObjectSchema({ a: { type: "str" } }), { name: "typo" }),
      createContract(createObjectSchema({}), { name: "" }),
      createContract(createObjectSchema({}), { name: "twice" }),
      createContract(createObjectSchema({}), { name: "twice" }),
    ];
    const plan = planExport([...invalidContracts, createContract(createObjectSchema({}))], {
      target: "ollama",
    });
    expect(plan.definitions).toHaveLength(1);
    expect(plan.findings.map(({ contractName, id }) => `${contractName} ${id}`)).toEqual([
      "date schema.json-schema-unsupported",
      "scalar schema.root-not-object",
      "dangling schema.dangling-ref",
      "typo schema.json-schema-unsupported",
      " contract.invalid-name",
      "twice contract.duplicate-name",
    ]);
  });

  it.each(ALL_TARGETS)("keeps properties named like keywords or built-ins for %s", (target) => {
    const names = ["__proto__", "constructor", "oneOf", "minimum", "id", "definitions"];
    const properties = Object.fromEntries(names.map((name) => [name, STRING_SCHEMA]));
    const { schema } = exportContract(createContract({ type: "object", properties }), target, {
      nullAsAbsent: true,
    });
    expect(Object.keys(schema.properties)).toEqual(names);
  });

  it("does not change the contract when its export is mutated", () => {
    const contract = createContract(
      createObjectSchema({ a: { enum: ["x"] }, b: { type: "array", items: STRING_SCHEMA, default: ["x"] } }),
    );
    const before = structuredClone(getInputJsonSchema(contract));
    for (const target of ALL_TARGETS) {
      const { schema } = exportContract(contract, target);
      schema.required.push("c");
      schema.properties.a.enum.push("y");
      schema.properties.b.items.type = "number";
    }
    expect(getInputJsonSchema(contract)).toEqual(before);
  });
});
