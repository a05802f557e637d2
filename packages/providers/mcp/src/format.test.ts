import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { describeConformance, readAllTools, readOutcome, toJsonl } from "../../../../test-support/conformance.ts";
import { mcp } from "./provider.ts";

const createCallRequest = (params: unknown) => ({ jsonrpc: "2.0", id: 1, method: "tools/call", params });

describeConformance({
  provider: mcp,
  format: "mcp",
  anonymous: true,
  reply: (calls) => [
    ...calls.map(({ name, args }) => createCallRequest({ name, arguments: args })),
    { jsonrpc: "2.0", id: 1, result: { content: [] } },
  ],
  request: ({ schema, ...tool }) => ({
    jsonrpc: "2.0",
    id: 1,
    result: { tools: [{ ...tool, inputSchema: schema }] },
  }),
});

describe("MCP", () => {
  it("fails arguments sent as text, which no server parses", () => {
    expect(readOutcome(createCallRequest({ name: "ship", arguments: '{"n":1}' }))).toEqual(["call.double-encoded"]);
  });

  it("does not read a prompt or a result as a call", () => {
    const call = { name: "ship", arguments: { n: 1 } };
    const session = [
      { jsonrpc: "2.0", id: 1, method: "prompts/get", params: call },
      { jsonrpc: "2.0", id: 1, result: { structuredContent: { calls: [call] } } },
    ];
    expect(readOutcome(session)).toEqual([]);
  });

  it("reports a request without params", () => {
    expect(readOutcome(createCallRequest(undefined))).toEqual(["capture.call-unreadable"]);
  });

  it("reads a session between the SDK's own client and server", async () => {
    const server = new McpServer({ name: "depot", version: "1" });
    server.registerTool("ship", { inputSchema: { to: z.string() } }, () => ({ content: [] }));
    const client = new Client({ name: "clerk", version: "1" });
    const session: unknown[] = [];
    const transports = InMemoryTransport.createLinkedPair();
    for (const transport of transports) {
      const send = transport.send.bind(transport);
      transport.send = (message) => {
        session.push(message);
        return send(message);
      };
    }
    await Promise.all([server.connect(transports[0]), client.connect(transports[1])]);
    await client.listTools();
    await client.callTool({ name: "ship", arguments: { to: "Oslo" } });
    await client.callTool({ name: "ship" });
    await client.close();

    expect(readOutcome(toJsonl(session))).toEqual([{ to: "Oslo" }, {}]);
    expect(readAllTools(session)).toMatchObject([{ name: "ship", inputSchema: { required: ["to"] } }]);
  });
});
