import { expect, it } from "vitest";
import { providers } from "../../packages/callpact/src/providers.ts";
import { listServerTools } from "../../packages/project/src/list-server-tools.ts";
import { startServer } from "../connectors/__fixtures__/loopback.ts";

const SECRET = "hunter2-hunter2";
const getErrorMessage = (server) =>
  listServerTools(server, ".", providers).then(
    () => expect.unreachable(),
    (error) => error.message,
  );

it.each([
  ["its environment", "process.env.SHOP_API_KEY", { SHOP_API_KEY: SECRET }, []],
  ["a URL in its environment", "new URL(process.env.DB).password", { DB: `postgres://app:${SECRET}@db/shop` }, []],
  ["its command line", "process.argv.at(-1)", {}, ["--", "--api-key", SECRET]],
])("redacts a secret that an MCP server prints from %s", async (_, expression, env, args) => {
  const script = `console.error("Rejected", ${expression}); process.exit(3)`;
  const message = await getErrorMessage({ command: process.execPath, args: ["-e", script, ...args], env });
  expect(message).toMatch(/code 3.*Rejected redacted-\d/s);
});

it("redacts an HTTP server's error before it truncates it", async () => {
  const server = await startServer((response) => response.writeHead(500).end(`${SECRET} `.repeat(200)));
  const message = await getErrorMessage({ url: server.url, headers: { "X-Shop": SECRET } });
  expect(message).toContain("redacted-1");
  expect(message).not.toContain("hun");
  expect(message.length).toBeLessThan(700);
});
