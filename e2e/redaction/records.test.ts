import { defineToolContract } from "@callpact/core";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { createChatChunks, createChatReply, toJsonl } from "./__fixtures__/captures.ts";
import { extractText, readCalls, redactCapture } from "./__fixtures__/harness.ts";

const createPathOptions = (...list: string[]) => ({ redaction: { paths: list } });
const createSendCall = (args: object) => ({ name: "send", arguments: args });
const allOffsets = Array.from({ length: 100 }, (_, index) => index);

describe("preserved content", () => {
  it("keeps every other byte", async () => {
    const text = (to: string) =>
      `\ufeff{ "name":"send",  "arguments":{"z":1.50, "to":"${to}","id":12345678901234567890,"s":"\\u00e9"}}\r\n\r\n{"level": "info"}\r\n`;
    expect((await redactCapture(text("ada@corp.io"), createPathOptions("arguments.to"))).text).toBe(
      text("user1@example.com"),
    );
  });

  it("excludes tool definitions, tool names and roles from paths and value matching", async () => {
    const parameters = { type: "object", properties: { name: { type: "string" } }, required: ["name"] };
    const request = {
      tools: [{ type: "function", function: { name: "other", parameters } }],
      messages: [{ role: "user", content: "Hi" }],
    };
    const record = (name: string) =>
      toJsonl({ request, response: createChatReply({ answer: "", argumentText: JSON.stringify({ name }) }) });
    expect((await redactCapture(record("send"), createPathOptions("name"))).text).toBe(record("redacted-1"));
  });

  it("gives new values numbers that the file does not use yet", async () => {
    const log = (to: string) => toJsonl(createSendCall({ to: "user1@example.com" }), createSendCall({ to }));
    expect((await redactCapture(log("bob@corp.io"), createPathOptions("to"))).text).toBe(log("user2@example.com"));
  });
});

describe("removed content", () => {
  it("removes headers, cookies and keys in URLs from a HAR file", async () => {
    const createHar = ([token, cookie, key]: string[]) => {
      const request = {
        method: "POST",
        url: `https://api.test/v1?key=${key}`,
        headers: [
          { name: "Authorization", value: `Bearer ${token}` },
          { name: "Accept", value: "*/*" },
        ],
        queryString: [{ name: "key", value: key }],
      };
      const response = {
        headers: [{ name: "set-cookie", value: `sid=${cookie}; Path=/; Domain=api.test` }],
        cookies: [{ name: "sid", value: cookie }],
        content: { text: JSON.stringify(createChatReply({ answer: "", argumentText: "{}" })) },
      };
      return JSON.stringify({ log: { entries: [{ request, response }] } }, null, 1);
    };
    expect((await redactCapture(createHar(["t0k", "c00", "0123456789abcdef"]))).text).toBe(
      createHar(["redacted-2", "redacted-3", "redacted-1"]),
    );
  });

  it("applies a path to a tool's result and a span's attributes", async () => {
    const log = (first: string, second: string) =>
      toJsonl(
        { messages: [{ role: "tool", content: JSON.stringify({ user: { ssn: first } }) }] },
        { attributes: [{ key: "user.ssn", value: { stringValue: second } }] },
      );
    expect((await redactCapture(log("078-05", "219-09"), createPathOptions("user.ssn"))).text).toBe(
      log("redacted-1", "redacted-2"),
    );
  });

  it("removes the marked fields of a tool's output from its results", async () => {
    const output = z.object({ iban: z.string().meta({ sensitive: true }) });
    const contracts = [defineToolContract({ name: "send", description: "", input: z.object({}), output })];
    const log = (iban: string) =>
      toJsonl([
        { role: "tool", content: JSON.stringify({ iban }) },
        { role: "assistant", content: `It is ${iban}.` },
      ]);
    expect((await redactCapture(log("DE8937040044"), { contracts })).text).toBe(log("redacted-1"));
  });

  it("redacts another service's cassette, and does not match a short cookie elsewhere", async () => {
    const createCassette = (cookie: string) =>
      `interactions:\n- request:\n    method: GET\n    uri: https://shop.test/dark\n    headers:\n      cookie:\n      - "theme=${cookie}"\n`;
    expect((await redactCapture(createCassette("dark"))).text).toBe(createCassette("redacted-1"));
  });

  it("registers a value from truncated arguments", async () => {
    const reply = createChatReply({
      answer: "Mailing ada@corp.io",
      argumentText: '{"to":"ada@corp.io","body":"He',
    });
    expect((await redactCapture(toJsonl(reply), createPathOptions("arguments.to"))).text).toBe(
      toJsonl(createChatReply({ answer: "Mailing user1@example.com", argumentText: "[withheld]" })),
    );
  });

  it("removes a value from the tokens of logprobs", async () => {
    const reply: any = createChatReply({ answer: "", argumentText: '{"to":"Grace Hopper"}' });
    const token = (text: string) => ({
      token: text,
      logprob: 0,
      bytes: [...Buffer.from(text)],
      top_logprobs: [{ token: text, logprob: 0 }],
    });
    reply.choices[0].logprobs = { content: ["Hi", " Grace", " Hopper"].map(token) };
    const { text } = await redactCapture(toJsonl(reply), createPathOptions("to"));
    expect(JSON.parse(text).choices[0].logprobs.content).toEqual([
      token("Hi"),
      { token: " redacted-1", logprob: 0, bytes: [], top_logprobs: [] },
      { token: "", logprob: 0, bytes: [], top_logprobs: [] },
    ]);
  });

  it("assembles streams that interleave over many batches, or that have a unique id per chunk", async () => {
    const stream = (id: string, to: string) =>
      createChatChunks({ answer: `For ${to}.`, argumentText: JSON.stringify({ to }), cuts: allOffsets }, id);
    const [first, second] = [stream("a", "ada@corp.io"), stream("b", "bob@corp.io")];
    const filler = { messages: [{ role: "user", content: "Hello ".repeat(3000) }] };
    const mixed = toJsonl(...first.flatMap((chunk, index) => [chunk, filler, second[index]]));
    const uniqueIds = toJsonl(...first.map((chunk, index) => ({ ...chunk, id: `${index}` })));
    for (const [log, count] of [
      [mixed, 2],
      [uniqueIds, 1],
    ] as const) {
      const { output } = await redactCapture(log, createPathOptions("to"));
      expect((await readCalls(output)).map((call) => call.arguments)).toEqual(
        [{ to: "user1@example.com" }, { to: "user2@example.com" }].slice(0, count),
      );
      expect(await extractText(output)).not.toMatch(/corp|ccoorrpp/);
    }
  });
});

describe("refusals", () => {
  const getRefusalId = async (bytes: string | Buffer, options: object) => {
    const { findings, refused } = await redactCapture(bytes, options);
    return refused && findings.map(({ id }) => id).at(-1);
  };

  it("refuses a file with a truncated line, or in an encoding that it cannot read", async () => {
    expect(
      await getRefusalId(
        `${toJsonl(createSendCall({ to: "ada@corp.io" }))}{"name":"send","argu`,
        createPathOptions("to"),
      ),
    ).toBe("redaction.unsafe");
    expect(await getRefusalId(Buffer.from(`\ufeff${toJsonl(createSendCall({}))}`, "utf16le"), {})).toBe(
      "redaction.unsafe",
    );
  });

  it("refuses when no placeholder preserves a verdict, unless the schema has an example", async () => {
    const options = (examples: string[]) => {
      const code = z
        .string()
        .refine((text) => ["alpha-7", "demo"].includes(text))
        .meta({ sensitive: true, examples });
      return {
        contracts: [defineToolContract({ name: "send", description: "", input: z.object({ code }) })],
      };
    };
    const log = toJsonl(createSendCall({ code: "alpha-7" }));
    expect(await getRefusalId(log, options([]))).toBe("redaction.verdict-changed");
    expect((await redactCapture(log, options(["demo"]))).text).toBe(toJsonl(createSendCall({ code: "demo" })));
  });
});

it("warns of a path that matches nothing, and suggests the nearest", async () => {
  const input = z.object({ rows: z.array(z.object({ ssn: z.string() })), phone: z.string() });
  const contracts = [defineToolContract({ name: "hire", description: "", input })];
  const redaction = { paths: ["arguments.emial", "rows.ssn", "phone", "email"], tools: { hrie: ["phone"] } };
  const { findings } = await redactCapture(toJsonl(createSendCall({ email: "ada@corp.io" })), {
    contracts,
    redaction,
  });
  expect(findings.map(({ path, suggestion }) => [path, suggestion])).toEqual([
    ["arguments.emial", 'Did you mean "arguments.email"?'],
    ["rows.ssn", 'Did you mean "arguments.rows[*].ssn"?'],
    ["phone", 'Did you mean "hire"?'],
  ]);
});
