import { describe, expect, it } from "vitest";
import { createRedactor } from "../redactor.ts";
import { collectSecrets } from "./collect-secrets.ts";

describe("collectSecrets", () => {
  it("collects credential variables and passwords embedded in other variables", () => {
    const env = {
      ACME_API_KEY: "plain-words-only\n",
      DATABASE_URL: "postgres://app:w1nter-garden@db.test/shop",
      GIT_AUTHOR_NAME: "Ada",
      GOOGLE_APPLICATION_CREDENTIALS: "/home/ada/account.json",
      SSH_AUTH_SOCK: "/run/agent",
      PWD: "/home/ada",
      PARTITION_KEY: "customer_id",
      RUNNER_KEY: "linux-x64",
      MAX_TOKENS: "123456",
      UNSET_TOKEN: undefined,
    };
    expect(collectSecrets({ env })).toEqual(["plain-words-only", "w1nter-garden"]);
  });

  it("collects header values without their scheme or cookie names", () => {
    const headers = {
      Authorization: "Bearer first-value",
      "X-Tenant": "second-value",
      Cookie: "sid=third-value",
      "anthropic-version": "2023-06-01",
    };
    expect(collectSecrets({ headers })).toEqual(["first-value", "second-value", "third-value"]);
  });

  it("collects a URL's password, opaque path segments and credential parameters", () => {
    const url = "https://ada:p%40ss+1@a.test/s/Zq7Xw3Lm9KdZq7Xw3Lm9Kd/mcp?api-version=2024-10-21&key=fourth";
    expect(collectSecrets({ url })).toEqual(["p%40ss+1", "p@ss+1", "Zq7Xw3Lm9KdZq7Xw3Lm9Kd", "fourth"]);
    expect(collectSecrets({ url: "not a URL" })).toEqual([]);
  });
});

describe("the secrets option", () => {
  it("removes a value from text, values, keys and the tool name", () => {
    const redactor = createRedactor({ secrets: ["plain-words-only"] });
    expect(redactor.redactText("Rejected plain%2Dwords%2Donly.")).toBe("Rejected redacted-1.");
    const call = { name: "plain-words-only", arguments: { "plain-words-only": "a plain-words-only" } };
    expect(JSON.stringify(redactor.redactCall({ ...call, source: "" }))).not.toContain("words");
  });

  it.each(["anything", "ollama", "EMPTY", "lm-studio", "x"])(
    "removes the dummy key %s only after a credential noun",
    (key) => {
      const redactor = createRedactor({ secrets: [key] });
      expect(redactor.redactText(`Is ${key} the key to it?`)).toBe(`Is ${key} the key to it?`);
      expect(redactor.redactText(`Incorrect API key provided: ${key}.`)).toBe(
        "Incorrect API key provided: redacted-1.",
      );
    },
  );
});
