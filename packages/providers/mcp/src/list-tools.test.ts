import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createScriptedCommand, isRunning, listNames, startHttpServer } from "./__fixtures__/servers.ts";
import { listTools } from "./list-tools.ts";

function createTemporaryDirectory(): string {
  const directory = mkdtempSync(join(tmpdir(), "callpact-mcp-"));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

describe.skipIf(process.platform === "win32")("a server on stdio", () => {
  it("returns every page, and receives no other request", async () => {
    const directory = createTemporaryDirectory();
    expect(listNames(await listTools(createScriptedCommand("paged"), directory))).toEqual(
      Array.from({ length: 100 }, (_, n) => `t${n}`),
    );
    expect(new Set(readFileSync(join(directory, "methods"), "utf8").trim().split("\n"))).toEqual(
      new Set(["initialize", "notifications/initialized", "tools/list"]),
    );
  });

  it("returns tools that violate the protocol unchanged", async () => {
    expect(await listTools(createScriptedCommand("sloppy"), createTemporaryDirectory())).toMatchObject([
      { name: "list", inputSchema: { type: "array" } },
      { name: "bare" },
    ]);
  });

  it("may support only the 2026 protocol", async () => {
    const server = {
      command: process.execPath,
      args: [join(import.meta.dirname, "__fixtures__/modern-server.mjs")],
    };
    expect(listNames(await listTools(server, createTemporaryDirectory()))).toEqual(["ping"]);
  });

  it.each([
    [createScriptedCommand("looping"), "repeats a page"],
    [createScriptedCommand("empty"), "lists no tools"],
    [createScriptedCommand("nameless"), "a tool with no name"],
    ["no-such-program-here", /exited with code 127.*not found/s],
    [{ command: "no-such-program-here", args: [] }, "ENOENT"],
    [" ", "command is empty"],
    [createScriptedCommand("crashing"), /code 3.*Bad key/s],
  ])("fails clearly: case %#", async (server, message) => {
    await expect(listTools(server, createTemporaryDirectory())).rejects.toThrow(message);
  });

  it("is killed when it ignores EOF and SIGTERM", async () => {
    const directory = createTemporaryDirectory();
    await listTools(createScriptedCommand("stubborn"), directory);
    await expect.poll(() => isRunning(readFileSync(join(directory, "pid"), "utf8"))).toBe(false);
  });

  it("times out", async () => {
    await expect(
      listTools({ command: createScriptedCommand("silent"), timeoutMs: 300 }, createTemporaryDirectory()),
    ).rejects.toThrow("within 300 ms");
  });
});

describe("a server on HTTP", () => {
  it.each(["stateless", "reject"] as const)(
    "gets headers from the environment (legacy clients: %s)",
    async (legacy) => {
      const url = await startHttpServer(legacy);
      vi.stubEnv("CALLPACT_MCP_HEADERS", "X-Team: a\r\n\r\nAuthorization: Bearer dummy-token\r\n");
      expect(listNames(await listTools(url, "."))).toEqual(["ping"]);
    },
  );

  it("says how to authenticate, without the URL's key", async () => {
    await expect(listTools(await startHttpServer("stateless"), ".")).rejects.toThrow(
      /^The MCP server at http:\/\/127\.0\.0\.1:\d+ refused the request with HTTP 401\. Set CALLPACT_MCP_HEADERS/,
    );
  });

  it("times out", async () => {
    await expect(listTools({ url: await startHttpServer("hang"), timeoutMs: 100 }, ".")).rejects.toThrow(
      "within 100 ms",
    );
  });
});
