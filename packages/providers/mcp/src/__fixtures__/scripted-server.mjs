// A server that behaves as its first argument says, without an SDK, so that it can violate the protocol.
import { appendFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

const [mode] = process.argv.slice(2);
const tool = (name) => ({ name, inputSchema: { type: "object", properties: {} } });
const pages = {
  paged: (page) => ({ tools: [tool(`t${page}`)], ...(page < 99 && { nextCursor: `${page + 1}` }) }),
  looping: () => ({ tools: [tool("t")], nextCursor: "1" }),
  empty: () => ({ tools: [] }),
  nameless: () => ({ tools: [{ inputSchema: {} }] }),
  sloppy: () => ({ tools: [{ name: "list", inputSchema: { type: "array" } }, { name: "bare" }] }),
  stubborn: () => ({ tools: [tool("t")] }),
};

writeFileSync("pid", `${process.pid}`);
console.log("Starting…");
if (mode === "crashing") {
  console.error(`Bad key ${process.env.SHOP_API_KEY}`);
  process.exit(3);
}
if (mode === "stubborn" || mode === "silent") {
  process.on("SIGTERM", () => {});
  setTimeout(() => {}, 60_000);
}

createInterface({ input: process.stdin }).on("line", (line) => {
  const { id, method, params } = JSON.parse(line);
  appendFileSync("methods", `${method}\n`);
  if (id === undefined || mode === "silent") return;
  const result =
    method === "initialize"
      ? { protocolVersion: "2024-11-05", capabilities: { tools: {} }, serverInfo: { name: mode, version: "1" } }
      : pages[mode](Number(params?.cursor ?? 0));
  process.stdout.write(`${JSON.stringify({ jsonrpc: "2.0", id, result })}\r\n`);
});
