import { openai } from "@ai-sdk/openai";
import { defineToolContract, describeContract } from "@callpact/core";
import { createFingerprintedSnapshot } from "@callpact/fingerprint";
import { tool as langchainTool } from "@langchain/core/tools";
import { tool as agentsTool, webSearchTool } from "@openai/agents";
import { dynamicTool, jsonSchema, tool, zodSchema } from "ai";
import { afterEach, describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { providers } from "../../packages/callpact/src/providers.ts";
import { toAiSdkTools } from "../../packages/callpact/src/runtime.ts";
import { adoptTools, toContracts } from "../../packages/project/src/collect-contracts.ts";
import { createProject } from "../../test-support/project.ts";
import { createShop } from "./__fixtures__/shop.ts";

const execute = vi.fn();
const description = "Find an order";
const schema = z.object({ id: z.string().refine((id) => id !== "bad", "No such id.") });
const plainSchema = { type: "object", properties: { id: { type: "string" } }, required: ["id"] } as any;

async function adoptConfiguredTools(configured: unknown) {
  const { tools, findings } = adoptTools(configured, providers);
  const contracts = await toContracts(tools);
  return {
    contracts,
    names: contracts.map(({ name }) => name),
    messages: findings.map(({ message }) => message),
  };
}

afterEach(() => {
  if (execute.mock.calls.length > 0) throw new Error("Adoption ran a tool.");
});

describe("adoption", () => {
  it("fingerprints an Agents SDK tool's refinements, and accepts its null for an optional field", async () => {
    const adoptWithLimit = async (limit: number) => {
      const parameters = z.object({
        count: z.number().refine((count) => count <= limit),
        note: z.string().optional(),
      });
      const { contracts } = await adoptConfiguredTools([
        agentsTool({ name: "find", description, parameters, execute }),
      ]);
      expect(contracts[0]!.safeParse({ count: 1, note: null }).success).toBe(true);
      return (await createFingerprintedSnapshot(contracts)).snapshot.tools[0]!.fingerprints;
    };
    expect(await adoptWithLimit(5)).toEqual(await adoptWithLimit(5));
    expect(await adoptWithLimit(5)).not.toEqual(await adoptWithLimit(6));
  });

  it.each([
    ["AI SDK, Zod", { find: tool({ description, inputSchema: schema, execute }) }, true],
    ["AI SDK, zodSchema()", { find: tool({ description, inputSchema: zodSchema(schema), execute }) }, true],
    ["AI SDK, lazy", { find: tool({ description, inputSchema: () => zodSchema(schema), execute }) }, true],
    [
      "AI SDK, jsonSchema()",
      { find: dynamicTool({ description, inputSchema: jsonSchema(plainSchema), execute }) },
      false,
    ],
    ["AI SDK 4", { find: { description, parameters: schema, execute } }, true],
    ["LangChain, Zod", [langchainTool(execute, { name: "find", description, schema })], true],
    [
      "LangChain, JSON Schema",
      { other: langchainTool(execute, { name: "find", description, schema: plainSchema }) },
      false,
    ],
    ["OpenAI Agents, Zod", [agentsTool({ name: "find", description, parameters: schema, execute })], true],
    [
      "OpenAI Agents, JSON Schema",
      [agentsTool({ name: "find", description, parameters: plainSchema, execute })],
      false,
    ],
  ])("takes %s", async (_, configured, refined) => {
    const { contracts, messages } = await adoptConfiguredTools(configured);
    expect(messages).toEqual([]);
    expect(contracts.map(describeContract)).toMatchObject([{ name: "find", description, inputSchema: plainSchema }]);
    const accepts = async (args: object) => (await contracts[0]!.safeParseAsync(args)).success;
    expect(await Promise.all([{ id: "a" }, { id: 1 }, { id: "a", more: 1 }, { id: "bad" }].map(accepts))).toEqual([
      true,
      false,
      false,
      !refined,
    ]);
  });

  it("exposes the fields that change behaviour, and runs none of them", async () => {
    const createAgentsTool = (name, needsApproval) =>
      agentsTool({ name, description, parameters: z.object({}), needsApproval, execute });
    const { tools } = adoptTools(
      [
        { find: tool({ inputSchema: schema, needsApproval: true, execute }) },
        langchainTool(execute, { name: "direct", description, schema, returnDirect: true }),
        createAgentsTool("always", true),
        createAgentsTool("never", undefined),
        createAgentsTool("sometimes", execute),
      ],
      providers,
    );
    const [aiSdk, langchain, ...agents] = tools.map(({ extensions }) => extensions);
    expect([aiSdk, langchain]).toMatchObject([{ needsApproval: true }, { returnDirect: true }]);
    expect(await Promise.all(agents.map(async (extensions) => extensions?.needsApproval))).toEqual([
      true,
      false,
      execute,
    ]);
  });

  it("keeps an AI SDK tool's output and examples, and runs no description", async () => {
    const find = tool({
      description: execute,
      inputSchema: schema,
      outputSchema: schema,
      inputExamples: [{ input: { id: "a" } }],
    });
    expect((await adoptConfiguredTools({ find })).contracts).toMatchObject([
      { description: "", output: schema, examples: [{ id: "a" }] },
    ]);
  });

  it("adopts mixed tools once each, and omits provider-executed tools", async () => {
    const shared = langchainTool(execute, { name: "shared", description, schema });
    const { names, messages } = await adoptConfiguredTools([
      defineToolContract({ name: "own", description, input: schema }),
      {
        name: tool({ inputSchema: schema }),
        schema: tool({ inputSchema: schema }),
        search: openai.tools.webSearch(),
      },
      [shared, shared, webSearchTool()],
      createShop().toolSet,
    ]);
    expect({ names, messages }).toEqual({
      names: ["own", "name", "schema", "shared", "refund", "receipt"],
      messages: [],
    });
    expect((await adoptConfiguredTools(toAiSdkTools(createShop().toolSet))).names).toEqual(["refund", "receipt"]);
  });

  it.each([
    [[tool({ inputSchema: schema })], "has no name of its own"],
    [{ find: tool({ inputSchema: jsonSchema(Promise.resolve(plainSchema)) }) }, "Await the schema"],
    [[Promise.resolve([])], "is a promise"],
    [[new Map()], "is not a tool"],
    [{ find: execute }, "contracts.find is not a tool"],
    [[undefined], "contracts[0] is not a tool"],
  ])("reports the invalid entry %#", async (configured, message) => {
    expect((await adoptConfiguredTools(configured)).messages).toEqual([expect.stringContaining(message)]);
  });

  it("takes an AI SDK project to validate, check and diff with a three-line config", async () => {
    const tools = (overrides: string) => `import { tool, zodSchema } from "ai";
      import { z } from "zod";
      export const tools = {
        find_order: tool({
          description: "Find an order by its id, and return its status",
          inputSchema: zodSchema(z.object({ id: z.string().describe("The order's id")${overrides} })),
          execute() { process.exit(9); },
        }),
      };`;
    const project = createProject(
      {
        "src/tools.ts": tools(""),
        "callpact.config.ts": `import { defineConfig } from "callpact";\nimport { tools } from "./src/tools.ts";\nexport default defineConfig({ contracts: tools });\n`,
        "calls.json": [
          { name: "find_order", arguments: { id: "a" } },
          { name: "find_order", arguments: { id: 1 } },
        ],
      },
      { ai: "e2e" },
    );
    expect((await project.run(["validate", "calls.json", "--json"])).json.results).toMatchObject([
      { ok: true },
      { ok: false },
    ]);
    expect(await project.run(["check"])).toMatchObject({ code: 0 });
    project.write({
      "before.json": (await project.run(["export", "--target", "mcp"])).stdout,
      "src/tools.ts": tools(", shop: z.string()"),
    });
    const diff = await project.run(["diff", "--against", "before.json", "--json"]);
    expect(diff.json.changes).toMatchObject([{ level: "breaking", tool: "find_order" }]);
  });
});
