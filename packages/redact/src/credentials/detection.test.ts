import { describe, expect, it } from "vitest";
import { createRedactor } from "../redactor.ts";
import * as development from "./__fixtures__/development-table.ts";
import * as heldOut from "./__fixtures__/held-out-table.ts";
import { isChanged, isMissed, redactRow } from "./__fixtures__/measure.ts";

describe("the development table", () => {
  it("misses only the rows in which no name labels the secret", () => {
    expect(development.credentials.filter(isMissed).map(([template]) => template)).toEqual([
      "db:5432:shop:app:§",
      "Log in with ada / §",
      "https://hooks.test/services/catch/§",
      "net use Z: \\\\host\\share /user:ada §",
    ]);
  });

  it("has false alarms only on password-like values after a credential-like name", () => {
    expect(development.ordinaryValues.filter(isChanged)).toEqual([
      "grep -rn password src/auth2",
      { experiment_key: expect.any(String) },
      "Mountain pass: Route66",
    ]);
  });

  it("is unchanged by a second redaction", () => {
    expect(development.credentials.map((row) => redactRow(row) as object).filter(isChanged)).toEqual([]);
  });
});

it("has the figures that docs/redaction.md states", () => {
  const figures = [development, heldOut].map(({ credentials, ordinaryValues }) => ({
    misses: `${credentials.filter(isMissed).length} of ${credentials.length}`,
    falseAlarms: `${ordinaryValues.filter(isChanged).length} of ${ordinaryValues.length}`,
  }));
  expect(figures).toEqual([
    { misses: "4 of 336", falseAlarms: "3 of 202" },
    { misses: "11 of 59", falseAlarms: "1 of 60" },
  ]);
});

describe("a default password", () => {
  it.each(["redis", "shopfront"])("%s is removed from a URL and stays as a word", (word) => {
    const redactor = createRedactor();
    expect(redactor.redactText(`redis://shopfront:${word}@cache/0`)).toBe("redis://shopfront:redacted-1@cache/0");
    expect(redactor.redactText(`Restart ${word} now`)).toBe(`Restart ${word} now`);
  });

  it("is removed after a credential noun", () => {
    const redactor = createRedactor();
    redactor.redactCall({ name: "t", arguments: { password: "admin" }, source: "" });
    expect(redactor.redactText("The admin password is admin.")).toBe("The admin password is redacted-1.");
  });
});
