import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createRedactor } from "../redactor.ts";

// Every key here is fictitious, and is concatenated at run time so that secret scanners do not flag this file.
const createKeyText = (length: number) => "Zq7Xw3Lm9Kd".repeat(20).slice(0, length);
const redactText = (text: string) => createRedactor().redactText(text);
const redactArguments = (args: unknown) =>
  createRedactor().redactCall({ name: "t", arguments: args, source: "" }).arguments;

describe("credentials in text", () => {
  it.each([
    `sk-${createKeyText(48)}`,
    `sk-proj-${createKeyText(60)}`,
    `sk-ant-api03-${createKeyText(93)}AA`,
    `sk_${"live"}_${createKeyText(24)}`,
    `AIza${createKeyText(35)}`,
    `AKIA${createKeyText(16).toUpperCase()}`,
    `ghp_${createKeyText(36)}`,
    `github_pat_${createKeyText(82)}`,
    `hf_${createKeyText(34)}`,
    `npm_${createKeyText(36)}`,
    `xoxb-1234-${createKeyText(24)}`,
    `shpat_${createKeyText(32)}`,
    `lin_api_${createKeyText(40)}`,
    `SG.${createKeyText(22)}.${createKeyText(43)}`,
    `https://hooks.slack.com/services/T${createKeyText(8)}/B${createKeyText(8)}/${createKeyText(24)}`,
    `eyJ${createKeyText(20)}.eyJ${createKeyText(30)}.${createKeyText(43)}`,
    `-----BEGIN RSA ${"PRIVATE"} KEY-----\nMI${createKeyText(120)}\n-----END RSA ${"PRIVATE"} KEY-----`,
  ])("removes key form %#", (key) => {
    expect(redactText(`Use ${key} now`)).toBe("Use redacted-1 now");
    expect(redactText(`q=${encodeURIComponent(`a ${key}`)}`)).toBe("q=a%20redacted-1");
  });

  it.each([
    "curl -H 'Authorization: Bearer #' host",
    "Authorization: Basic #",
    "x-api-key: #",
    "postgres://app:#@db.test/shop",
    "https://api.test/v1?alt=sse&key=#",
    "grant_type=x&client_secret=#&scope=y",
    "SYNC_KEY=# ./sync",
    "curl -s -u admin:# host",
    "psql --password # shop",
    "Server=db;Pwd=#;AccountName=shop",
    "AccountName=shop;AccountKey=#",
    "{'api_key': '#'}",
  ])("keeps what surrounds %s", (template) => {
    const redacted = redactText(template.replace("#", createKeyText(20)));
    expect(redacted).toBe(template.replace("#", "redacted-1"));
    expect(redactText(redacted)).toBe(redacted);
  });

  it.each([
    "pip install sk-learn-extra-long-package-name",
    "a risk-free-and-very-long-hyphenated-2024-plan",
    "The bearer of bad news",
    "Order sk-1234-5678-9012-3456-7890",
    "docker run -u 1000:1000 --password-stdin",
    "connect(password=settings.db_password, token=get_token(1))",
    "https://shop.test/?key=color&pageToken=Zq7Xw3Lm9Kd",
    "Authorization: Bearer <YOUR_KEY>",
    "OPENAI_API_KEY=$OPENAI_API_KEY",
    "NEXT_PAGE_TOKEN=Zq7Xw3Lm9Kd SORT_KEY=order-2024-11",
  ])("does not change %s", (text) => {
    expect(redactText(text)).toBe(text);
  });

  it("is idempotent for any text", async () => {
    const tokens = [
      "sk-",
      "Bearer ",
      "?key=",
      "://a:",
      "@",
      "%20",
      "\\n",
      "\\",
      "%",
      "&",
      '"',
      " ",
      "password=",
      createKeyText(9),
      createKeyText(24),
    ];
    await fc.assert(
      fc.property(fc.array(fc.constantFrom(...tokens), { maxLength: 10 }), (parts) => {
        const redacted = redactText(parts.join(""));
        expect(redactText(redacted)).toBe(redacted);
      }),
      { seed: 3, numRuns: 1000 },
    );
  });
});

describe("credentials by field", () => {
  it("detects by field name, and keeps schemes and cookie names", () => {
    const headers = {
      Authorization: "Bearer abc",
      "X-Auth-Token": "t0",
      Cookie: "sid=s3cr3t; theme=dark",
      Accept: "*/*",
    };
    expect(redactArguments({ apiKey: "k", db_password: "pw", headers })).toEqual({
      apiKey: "redacted-1",
      db_password: "redacted-2",
      headers: {
        Authorization: "Bearer redacted-3",
        "X-Auth-Token": "redacted-4",
        Cookie: "sid=redacted-5; theme=redacted-6",
        Accept: "*/*",
      },
    });
  });

  it("uses the value or the parent key when the name is ambiguous", () => {
    expect(redactArguments({ signing_secret: createKeyText(20), auth: { token: "t0", user: "ada" } })).toEqual({
      signing_secret: "redacted-1",
      auth: { token: "redacted-2", user: "ada" },
    });
  });

  it("redacts the value of a wrapper object", () => {
    expect(redactArguments({ api_key: { value: "k", env: "KEY" } })).toEqual({
      api_key: { value: "redacted-1", env: "KEY" },
    });
  });

  it("keeps non-secret values under credential-like names, and placeholders", () => {
    const args = {
      cookie: "chocolate chip",
      authorization: "pending",
      token: "ETH",
      secret: "the butler did it",
      key: "C minor",
      api_key: "[FILTERED]",
      has_password: "maybe",
      minPassword: 8,
      reset_password: "yes",
      prior_authorization: "PA-2024-0012345678",
      visit: { authorization: "Basic plan only" },
      headers: { "X-Next-Page-Token": createKeyText(20), "Idempotency-Key": createKeyText(20) },
    };
    expect(redactArguments(args)).toBe(args);
  });
});
