import { brotliCompressSync, crc32, deflateSync, gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { stringify } from "yaml";
import { readRecords, rewriteSecrets } from "../../../test-support/traces.ts";
import { mayContainCalls, readTrace } from "./index.ts";

function createFrame(type: string, payload: object) {
  const headers = Buffer.from(`\x0b:event-type\x07\0${String.fromCharCode(type.length)}${type}`);
  const bytes = Buffer.concat([Buffer.alloc(12), headers, Buffer.from(JSON.stringify(payload)), Buffer.alloc(4)]);
  bytes.writeUInt32BE(bytes.length);
  bytes.writeUInt32BE(headers.length, 4);
  bytes.writeUInt32BE(crc32(bytes.subarray(0, 8)), 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(0, -4)), bytes.length - 4);
  return bytes;
}

const createHar = (content: object, headers: object[] = []) =>
  JSON.stringify(
    { log: { entries: [{ request: { method: "POST" }, response: { status: 200, headers, content } }] } },
    null,
    2,
  );

describe("recordings", () => {
  const body = '{"secret": "s3", "n": 12345678901234567890}';
  const toBase64 = (bytes: Buffer) => bytes.toString("base64");
  const createEncodingHeaders = (name: string) => [{ name: "Content-Encoding", value: name }];
  const createNock = (fields: object) => JSON.stringify([{ scope: "https://example.com", path: "/", ...fields }]);
  const createVcrpy = (value: string) =>
    `interactions:\n- request:\n    method: POST\n  response:\n    ${value}\n    status: 200 # ok\n`;

  it.each([
    ["HAR", createHar({ text: body }, createEncodingHeaders("gzip"))],
    ["HAR on one line", JSON.stringify(JSON.parse(createHar({ text: body })))],
    [
      "HAR with Brotli",
      createHar({ text: toBase64(brotliCompressSync(body)), encoding: "base64" }, createEncodingHeaders("br")),
    ],
    [
      "HAR with deflate",
      createHar({ text: toBase64(deflateSync(body)), encoding: "base64" }, createEncodingHeaders("deflate")),
    ],
    ["Polly's chunks", createHar({ text: JSON.stringify([toBase64(gzipSync(body))]), encoding: "base64" })],
    ["vcrpy", createVcrpy(`body:\n      string: '${body}'`)],
    ["vcrpy with gzip", createVcrpy(`body:\n      string: !!binary |\n        ${toBase64(gzipSync(body))}`)],
    ["a parsed body", createVcrpy("parsed_body:\n      secret: s3\n      n: 12345678901234567890")],
    ["go-vcr with a stream", createVcrpy(`body: |+\n      data: ${body}\n\n      data: [DONE]\n`)],
    [
      "Ruby's VCR",
      `---\nhttp_${createVcrpy(`body:\n      string: !binary |-\n        ${toBase64(Buffer.from(body))}`)}`,
    ],
    ["a closing quote that is not indented", createVcrpy(`body:\n      string: 'data: ${body}\n\n\n'`)],
    [
      "nock",
      createNock({
        response: gzipSync(body)
          .toString("hex")
          .match(/.{1,20}/g),
      }),
    ],
    [
      "nock with Brotli",
      createNock({
        response: [brotliCompressSync(body).toString("hex")],
        rawHeaders: ["Content-Encoding", "br"],
      }),
    ],
    ["WireMock", stringify({ request: { method: "POST" }, response: { base64Body: toBase64(gzipSync(body)) } })],
    [
      "a WebSocket in HAR",
      JSON.stringify({
        log: {
          entries: [{ request: { method: "GET" }, _webSocketMessages: [{ type: "receive", data: body }] }],
        },
      }),
    ],
    ["httpmock", `when:\n  path: /\nthen:\n  body: '${body}'\n---\nwhen: {}\nthen: {}\n`],
  ])("reads and rewrites %s", async (_, text) => {
    expect(await readRecords(text)).toMatchObject({
      records: [{ part: "response", value: { secret: "s3" } }],
      findings: [],
    });
    const written = await rewriteSecrets(text);
    const values = [];
    for await (const batch of readTrace(written, { exact: true }))
      values.push(...batch.records.filter(mayContainCalls));
    expect(values.map((record) => record.value)).toEqual([{ secret: "x", n: 12345678901234567890n }]);
    expect(written.includes("# ok")).toBe(text.includes("# ok"));
  });

  it("reads and rewrites Bedrock's binary events", async () => {
    const events = Buffer.concat([
      createFrame("messageStart", { role: "assistant" }),
      createFrame("chunk", { bytes: btoa(body) }),
    ]);
    const text = createVcrpy(`body:\n      string: !!binary |\n        ${toBase64(events)}`);
    expect((await readRecords(await rewriteSecrets(text))).values).toMatchObject([
      { messageStart: { role: "assistant" } },
      { secret: "x" },
    ]);
    expect((await readRecords(events.subarray(0, -3))).findings).toMatchObject([
      { id: "capture.undecodable", line: 2 },
    ]);
  });

  it("reports binary events that are truncated anywhere inside a frame", async () => {
    const frame = createFrame("messageStart", { role: "assistant" });
    for (let length = 1; length < frame.length; length++) {
      const { values, findings } = await readRecords(Buffer.concat([frame, frame.subarray(0, length)]));
      expect([values.length, findings.length]).toEqual([1, 1]);
    }
  });

  it("ignores an HTML page, but reports a truncated body that holds a call", async () => {
    expect((await readRecords(createHar({ text: "<html>\n{oops" }))).findings).toEqual([]);
    expect((await readRecords(createHar({ text: '{"tool_calls": [{"id' }))).findings).toMatchObject([
      { id: "capture.file-invalid-json" },
    ]);
  });

  it("fails when the response to a request with tools was not recorded", async () => {
    const body = { tools: [] };
    expect((await readRecords(createNock({ body, status: 200, response: "" }))).findings).toMatchObject([
      { id: "capture.body-unread", severity: "error" },
    ]);
    expect((await readRecords(createNock({ body, status: 500, response: "" }))).findings).toEqual([]);
  });

  it("refuses an alias bomb", async () => {
    const levels = Array.from({ length: 12 }, (_, n) => `k${n + 1}: &k${n + 1} [${`*k${n},`.repeat(9)}]`);
    const { findings } = await readRecords(`${stringify({ interactions: [] })}k0: &k0 x\n${levels.join("\n")}`);
    expect(findings).toMatchObject([{ id: "capture.limit-exceeded" }]);
  });
});
