import { Client } from "@modelcontextprotocol/client";
import { Client as ClientV1 } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { McpServer as McpServerV1 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { McpServer } from "@modelcontextprotocol/server";
import { generateText, stepCountIs } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { createTool, registerMcpTools, ToolSet, toAiSdkTools } from "../../packages/callpact/src/runtime.ts";
import { createShop, IMAGE_PART, REFUND_CASES } from "./__fixtures__/shop.ts";

describe("toAiSdkTools", () => {
  async function runToolLoop(calls: [string, string][], finish = "tool-calls") {
    const onToolError = vi.fn();
    const shop = createShop({ onToolError });
    const createStep = (content: object[], unified: string): any => ({
      content,
      finishReason: { unified },
      usage: { inputTokens: {}, outputTokens: {} },
      warnings: [],
    });
    const parts = calls.map(([toolName, input], index) => ({
      type: "tool-call",
      toolCallId: `c${index}`,
      toolName,
      input,
    }));
    const model = new MockLanguageModelV4({
      doGenerate: [createStep(parts, finish), createStep([{ type: "text", text: "Done" }], "stop")],
    });
    const result = await generateText({
      model,
      prompt: "Go",
      tools: toAiSdkTools(shop.toolSet),
      stopWhen: stepCountIs(3),
    });
    const toolOutputs = ((model.doGenerateCalls[1]?.prompt.at(-1)?.content ?? []) as any[]).map(({ output }) => output);
    return { ...shop, onToolError, result, toolOutputs, sentTools: model.doGenerateCalls[0]!.tools as any[] };
  }

  it("drives a real loop with validation and approvals intact", async () => {
    const { refunded, onToolError, result, toolOutputs, sentTools } = await runToolLoop(
      REFUND_CASES.map(([args]) => ["refund", JSON.stringify(args)]),
    );
    expect(result.text).toBe("Done");
    expect(toolOutputs[0]).toEqual({ type: "json", value: { cents: 500 } });
    expect(toolOutputs.slice(1)).toEqual(
      REFUND_CASES.slice(1).map(([, text]) => ({ type: "error-text", value: expect.stringContaining(text) })),
    );
    expect(JSON.stringify(toolOutputs)).not.toContain("db-7");
    expect(refunded.mock.calls).toEqual([[500], [1300]]);
    expect(onToolError).toHaveBeenCalledTimes(4);
    expect(sentTools[0].inputSchema.properties.tags.additionalProperties).toEqual({ type: "string" });
  });

  it("runs no broken or truncated call", async () => {
    const broken = await runToolLoop([
      ["refund", '{"euros":5'],
      ["refund", JSON.stringify('{"euros":5}')],
    ]);
    expect(broken.refunded).not.toHaveBeenCalled();
    expect((await runToolLoop([["receipt", ""]], "length")).result.toolResults).toEqual([]);
  });

  it("passes images, in a format that causes no warning", async () => {
    const warn = vi.fn();
    vi.stubGlobal("AI_SDK_LOG_WARNINGS", warn);
    onTestFinished(() => void vi.unstubAllGlobals());
    const { toolOutputs } = await runToolLoop([["receipt", "{}"]]);
    expect(warn).not.toHaveBeenCalled();
    expect(toolOutputs).toMatchObject([{ type: "content", value: [{ text: "Receipt" }, { mediaType: "image/png" }] }]);
  });
});

describe.each([
  ["SDK 2", McpServer, Client],
  ["SDK 1", McpServerV1, ClientV1],
] as [string, any, any][])("registerMcpTools on %s", (_, Server, McpClient) => {
  async function startMcpServer(toolSet: ToolSet<any>) {
    const server = new Server({ name: "shop", version: "1" });
    server.registerTool("own", { description: "The server's own" }, () => ({ content: [] }));
    registerMcpTools(server, toolSet);
    const client = new McpClient({ name: "test", version: "1" });
    const [clientTransport, serverTransport] = InMemoryTransport.createLinkedPair();
    await Promise.all([server.connect(serverTransport), client.connect(clientTransport)]);
    onTestFinished(() => client.close());
    const call = (params: object, options?: object) =>
      McpClient === Client ? client.callTool(params, options) : client.callTool(params, undefined, options);
    return { call, tools: (await client.listTools()).tools };
  }

  it("lists what export gives, beside the server's own tools", async () => {
    const node: z.ZodType = z.object({ children: z.array(z.lazy(() => node)), pair: z.tuple([z.string()]) });
    const tree = createTool({ name: "tree", description: "Tree", input: z.object({ node }), execute() {} });
    const toolSet = new ToolSet([...createShop().toolSet.tools, tree]);
    const { tools } = await startMcpServer(toolSet);
    expect(tools).toMatchObject([{ name: "own" }, ...toolSet.definitions("mcp")]);
    expect(tools[1].inputSchema.$schema).toContain("2020-12");
  });

  it("keeps validation and approvals intact", async () => {
    const { toolSet, refunded } = createShop();
    const { call } = await startMcpServer(toolSet);
    const results = [];
    for (const [args] of REFUND_CASES) results.push(await call({ name: "refund", arguments: args }));
    expect(results.map(({ content }) => content[0].text)).toEqual(
      REFUND_CASES.map(([, text]) => expect.stringContaining(text)),
    );
    expect(results.map(({ isError }) => isError)).toEqual([undefined, true, true, true, true]);
    expect(results[0].structuredContent).toEqual({ cents: 500 });
    expect(JSON.stringify(results)).not.toMatch(/db-7|internal/);
    expect(refunded.mock.calls).toEqual([[500], [1300]]);
  });

  it("passes images and progress", async () => {
    const { call } = await startMcpServer(createShop().toolSet);
    expect((await call({ name: "receipt" })).content[1]).toEqual({
      type: "image",
      data: IMAGE_PART.data,
      mimeType: "image/png",
    });
    const onprogress = vi.fn();
    await call({ name: "refund", arguments: { euros: 1 } }, { onprogress });
    expect(onprogress.mock.calls).toMatchObject([[{ progress: 1, message: "Paying" }]]);
  });

  it("aborts the handler when the client cancels", async () => {
    const controller = new AbortController();
    let aborted: Promise<unknown> | undefined;
    const execute = (_: unknown, { signal }: { signal: AbortSignal }) => {
      aborted = new Promise((resolve) => signal.addEventListener("abort", () => resolve(true)));
      controller.abort();
      return aborted;
    };
    const { call } = await startMcpServer(
      new ToolSet([createTool({ name: "wait", description: "Wait", input: z.object({}), execute })]),
    );
    await expect(call({ name: "wait" }, { signal: controller.signal })).rejects.toThrow(/abort/i);
    expect(await aborted).toBe(true);
  });
});
