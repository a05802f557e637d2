import { defineToolContract } from "@callpact/core";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { toJsonl } from "./__fixtures__/captures.ts";
import { getVerdicts, normalizeCapture, redactCapture } from "./__fixtures__/harness.ts";

const pathOptions = { redaction: { paths: ["arguments.to"] } };
const createSendCall = (args: unknown) => ({ name: "send", arguments: args });
const createOptions = (input: z.ZodObject): any => ({
  ...pathOptions,
  contracts: [defineToolContract({ name: "send", description: "", input })],
});
const toBase64 = (text: string | Buffer) => Buffer.from(text).toString("base64");

/** Returns the redacted text, and asserts that a second run does not change it. */
async function redactIdempotently(text: string, options: object = pathOptions) {
  const result = await redactCapture(text, options);
  expect(result.refused).toBeUndefined();
  expect((await redactCapture(result.text, options)).changed).toBe(false);
  return result.text;
}

const createCassette = (to: string, extra = "") => `interactions:
- request:
    method: POST
${extra}  response:
    body:
      string: ${JSON.stringify(JSON.stringify(createSendCall({ to })))}
`;

describe("under a duplicate key", () => {
  const args = '{"to":"ada@corp.io","to":"user1@example.com"}';
  it.each([
    `{"name":"send","arguments":${args}}`,
    `{"toolName":"send","args":{"to":"ada@corp.io"},"args":{}}`,
    toJsonl(createSendCall(args)),
    toJsonl(createSendCall({}), { body: JSON.stringify(createSendCall(null)).replace("null", args) }),
    toJsonl(createSendCall({ note: '{"password":"ada@corp.io","password":""}' })),
    `{"name":"send","arguments":{},"headers":{"x-auth":"ada@corp.io","x-auth":""}}`,
    createCassette("", "    password: ada@corp.io\n    password: ''\n"),
  ])("drops the secret of %s", async (text) => {
    expect(await redactIdempotently(text)).not.toContain("ada@");
  });

  it("removes that value elsewhere, and keeps duplicate keys without secrets", async () => {
    const log = `{"level":1,"level":2,"said":"ada@corp.io"}\n{"name":"send","arguments":${args}}\n`;
    expect(await redactIdempotently(log)).not.toContain("ada@");
    const harmless = `{"name":"send","arguments":{"n":1,"n":2}}`;
    expect(await redactIdempotently(harmless)).toBe(harmless);
  });
});

it("removes secrets from YAML comments, and changes nothing else", async () => {
  const text = (to: string, old: string) =>
    `# Mails ${to}\r\n${createCassette(to, `    uri: a#b # was {"to": "${old}"}\n    note: |\n      # kept\n`)}`;
  expect(await redactIdempotently(text("ada@corp.io", "bob@corp.io"))).toBe(
    text("user2@example.com", "user1@example.com"),
  );
});

describe("in base64", () => {
  it.each(["To: #\r\n\r\nHello", "宛先 #", "#"])("rewrites %j", async (mail) => {
    const log = (to: string) =>
      toJsonl(createSendCall({ to }), { raw: `data:;base64,${toBase64(mail.replace("#", to))}` });
    expect(await redactIdempotently(log("ada@corp.io"))).toBe(log("user1@example.com"));
  });

  it("matches a Basic authentication password in encoded and decoded form", async () => {
    const headers = { Authorization: `Basic ${toBase64("ada:tulip-garden")}` };
    expect(
      await redactIdempotently(toJsonl({ said: "It is tulip-garden" }, { ...createSendCall({}), headers })),
    ).not.toContain("tulip");
    const log = (password: string) => toJsonl(createSendCall({ password }), { said: toBase64(`ada:${password}`) });
    expect(await redactIdempotently(log("tulip-garden"))).toBe(log("redacted-1"));
  });
});

it("refuses a binary body that holds a secret, and accepts one that holds none", async () => {
  const createUpload = (text: string) =>
    createCassette("ada@corp.io", `    body: !!binary ${toBase64(Buffer.from(`\xff\xd8\0${text}`, "latin1"))}\n`);
  const { refused, findings } = await redactCapture(createUpload("by ada@corp.io"), pathOptions);
  expect([refused, findings[0].id]).toEqual([true, "redaction.unsafe"]);
  expect(await redactIdempotently(createUpload("a picture"))).toBe(
    createUpload("a picture").replace("ada@corp.io", "user1@example.com"),
  );
});

it.each([
  (to: string) => toJsonl(createSendCall({ to, note: "café" })),
  (to: string) => createCassette(to, "    uri: café\n"),
])("refuses to rewrite Latin-1 text, and accepts it when it has no secret %#", async (capture) => {
  const redactLatin1 = (to: string) => redactCapture(Buffer.from(capture(to), "latin1"), pathOptions);
  expect((await redactLatin1("ada@corp.io")).refused).toBe(true);
  expect((await redactLatin1("user1@example.com")).refused).toBeUndefined();
});

it.each(["", "[]\n"])("has nothing to remove from %j", async (text) => {
  expect(await redactIdempotently(text, {})).toBe(text);
});

it("selects a misspelled field, but not a declared field with a similar name", async () => {
  const options = createOptions(z.object({ email: z.string(), emails: z.string() }));
  options.redaction = { paths: ["arguments.email"] };
  const log = (value: string) => toJsonl(createSendCall({ Email: value, emial: value, emails: "all" }));
  expect(await redactIdempotently(log("ada@corp.io"), options)).toBe(log("user1@example.com"));
});

it.each(['send {"to":"#"}', "send(to='#')"])("selects arguments in the tool name %s", async (name) => {
  const log = (to: string) => toJsonl({ name: name.replace("#", to), arguments: {} });
  expect(await redactIdempotently(log("ada@corp.io"))).toBe(log("user1@example.com"));
  expect(await normalizeCapture(log("ada@corp.io"), pathOptions)).not.toContain("ada@");
});

it.each([
  '<tool_call>{"name":"send","arguments":{"to":"#"}}</tool_call>',
  'Function send arguments:\n\n{"to": #, \n\nare not valid JSON.',
])("selects arguments in the text %j", async (content) => {
  const log = (to: string) => toJsonl(createSendCall({}), { content: content.replace("#", to) });
  expect(await redactIdempotently(log("ada@corp.io"))).toBe(log("user1@example.com"));
});

it("removes a value from the keys of a result", async () => {
  const log = (to: string) =>
    toJsonl(createSendCall({ to }), { role: "tool", content: JSON.stringify({ [to]: "sent" }) });
  expect(await redactIdempotently(log("ada.lovelace"))).toBe(log("redacted-1"));
});

describe("under a refinement", () => {
  const isInternal = (to: string) => to.endsWith("@corp.io");
  const log = toJsonl(
    { said: "Mail ada@corp.io" },
    createSendCall({ to: "ada@corp.io" }),
    createSendCall({ to: "eve@else.io" }),
  );

  it.each([isInternal, async (to: string) => isInternal(to)])(
    "uses an example, and removes the value's other occurrences %#",
    async (check) => {
      const options = createOptions(
        z.object({
          to: z
            .email()
            .refine(check)
            .meta({ examples: ["help@corp.io"] }),
        }),
      );
      for (const text of [await redactIdempotently(log, options), await normalizeCapture(log, options)]) {
        expect(text).not.toMatch(/ada@|eve@/);
        expect(await getVerdicts(text, options.contracts)).toEqual(await getVerdicts(log, options.contracts));
      }
    },
  );

  it("refuses a file whose asynchronous verdict would change", async () => {
    const { refused, findings } = await redactCapture(
      log,
      createOptions(z.object({ to: z.email().refine(async (to) => isInternal(to)) })),
    );
    expect([refused, findings.at(-1).id]).toEqual([true, "redaction.verdict-changed"]);
  });
});
