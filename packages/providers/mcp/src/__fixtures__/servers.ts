import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { createMcpHandler, McpServer } from "@modelcontextprotocol/server";
import { expect, onTestFinished, vi } from "vitest";

const createNodeCommand = (file: string) => `"${process.execPath}" "${join(import.meta.dirname, file)}"`;

/** The `exit` keeps a shell between callpact and the server, as npx does. */
export const createScriptedCommand = (mode: string) => `${createNodeCommand("scripted-server.mjs")} ${mode}; exit $?`;

export const EVERYTHING_SERVER_COMMAND = `${createNodeCommand("../../node_modules/@modelcontextprotocol/server-everything/dist/index.js")} stdio`;

export const listNames = (tools: { name: string }[]) => tools.map(({ name }) => name);

/** An exited process is listed as a zombie until its parent, or init, reaps it. */
export function isRunning(pid: string): boolean {
  try {
    return !execFileSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).trim().startsWith("Z");
  } catch (error: any) {
    if (error.status === 1) return false;
    throw error;
  }
}

  export async function startHttpServer(legacy: "stateless" | "reject" | "hang") {
    const createShop = () => {
      const shop = new McpServer({ name: "shop", version: "1" });
      shop.registerTool("ping", { description: "Ping" }, () => expect.unreachable());
      return shop;
    };
    const handler = createMcpHandler(createShop, { legacy: legacy === "hang" ? undefined : legacy });
    const server = createServer((request, response) => {
      if (legacy === "hang") return;
      if (request.headers.authorization !== "Bearer dummy-token")
        return void response.writeHead(401).end("Who?");
      void text(request).then(async (body) => {
        const init = { method: request.method, headers: request.headers as any, body: body || null };
        const reply = await handler.fetch(new Request(`http://127.0.0.1${request.url}`, init));
        response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text());
      });
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void (server.close().closeAllConnections(), vi.unstubAllEnvs()));
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp?key=dummy-query-key`;
  }

