import { describe, expect, it } from "vitest";
import { defineScenario, match, parseScenarios } from "../index.ts";

const messages = [{ role: "user", content: "Hi" }];
const createParseThunk = (value) => () => parseScenarios([{ value, file: "a.json" }]);

describe("scenarios", () => {
  it("builds exactly the JSON of a file", () => {
    const expectedArguments = {
      ml: match.number(250, { tolerance: 20 }),
      at: match.date({ after: new Date(0) }),
      by: match.custom("x"),
    };
    const scenario = defineScenario({
      id: "a",
      contracts: [],
      prompt: "Hi",
      expect: { calls: [{ name: "log", arguments: expectedArguments }] },
    });
    const json = {
      ml: { $match: "number", value: 250, tolerance: 20 },
      at: { $match: "date", after: "1970-01-01T00:00:00.000Z" },
      by: { $match: "custom", name: "x" },
    };
    expect(scenario).toStrictEqual({
      version: 1,
      id: "a",
      messages,
      expect: { calls: [{ name: "log", arguments: json }] },
    });
  });

  it("refuses a pattern whose flags would be lost", () => {
    expect(() => match.pattern(/a/i)).toThrow("without its flags");
  });

  it.each([
    [{ id: "a", messages, expects: {} }, 'expects: Unknown key. Did you mean "expect"?'],
    [{ id: "a", messages, expect: {} }, "expect.calls: Missing"],
    [{ id: "a", messages, expect: { calls: [{ name: "t", args: {} }] } }, "expect.calls[0].args: Unknown key"],
    [{ id: "a", messages, expect: { calls: [{ name: "t" }], never: ["t"] } }, "both expected and"],
    [{ id: "a", messages: [] }, "at least one message from the user"],
    [{ id: "a", messages, toolResults: { t: { $sequence: [] } } }, "$sequence"],
    [{ id: "a", messages, version: 2 }, "Upgrade callpact"],
    [null, "Expected an object"],
  ])("reports the issue in %j", (value, expectedMessage) => {
    expect(createParseThunk(value)).toThrow(expectedMessage);
  });

  it("refuses nesting that would overflow the stack", () => {
    const deep = JSON.parse(`${'{"a":'.repeat(5000)}1${"}".repeat(5000)}`);
    expect(createParseThunk({ id: "a", messages, expect: { calls: [{ name: "t", arguments: deep }] } })).toThrow(
      "limit of 256",
    );
  });

  it("rejects a duplicate id", () => {
    const entries = ["a.json", "b.json"].map((file) => ({ value: { id: "x", messages }, file }));
    expect(() => parseScenarios(entries)).toThrow("The other is in a.json");
  });
});
