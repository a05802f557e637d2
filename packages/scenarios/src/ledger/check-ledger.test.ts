import { describe, expect, it } from "vitest";
import { createScriptedModel, providers, refundScenario, shopContracts } from "../__fixtures__/scripted-provider.ts";
import { checkLedger, createLedgerEntry, createLedgerKeyGetter, parseLedgerEntry, prepareModels } from "../index.ts";

const baseOptions = { contracts: shopContracts, providers };
const { model: spec } = createScriptedModel(() => expect.unreachable());

function createEntry(verdict, second = 0, fields = {}) {
  const [model] = prepareModels([spec], baseOptions);
  const key = createLedgerKeyGetter(model, baseOptions)(refundScenario);
  const entry = createLedgerEntry({ id: refundScenario.id, verdict }, model, key);
  return { ...entry, at: new Date(Date.UTC(2027, 0, 1, 0, 0, second)).toISOString(), ...fields };
}

function checkEntries(entries, { scenario = refundScenario, settings = {}, ...overrides } = {}) {
  const options = { ...baseOptions, ...overrides };
  const [model] = prepareModels([{ ...spec, ...settings }], options);
  const [{ verdict, findings }] = checkLedger([{ scenario }], model, entries, options);
  return [verdict, ...findings.map(({ id, message }) => `${id}: ${message}`)].join(" ");
}

describe("checkLedger", () => {
  it.each([
    [["fail", "pass"], /^pass$/],
    [["pass", "fail"], /^fail ledger.not-passed: .* failed/],
    [["pass", "inconclusive"], /^inconclusive ledger.inconclusive/],
    [["pass", "error"], /^pass$/],
    [["error"], /^fail ledger.not-passed: .* ended in an error/],
    [[], /^fail ledger.missing/],
  ])("uses the latest verdict of %j, in any file order", (verdicts, expected) => {
    const entries = verdicts.map((verdict, index) => createEntry(verdict, index));
    expect(checkEntries(entries)).toMatch(expected);
    expect(checkEntries(entries.toReversed())).toMatch(expected);
  });

  it("prefers a failure to a pass with the same timestamp", () => {
    const entries = [createEntry("fail"), createEntry("pass")];
    expect(checkEntries(entries)).toMatch(/^fail/);
    expect(checkEntries(entries.toReversed())).toMatch(/^fail/);
  });

  it("ignores the entries of other models and scenarios", () => {
    const entries = [{ model: "other" }, { provider: "other" }, { scenario: "other" }].map((fields) =>
      createEntry("pass", 0, fields),
    );
    expect(checkEntries(entries)).toMatch(/^fail ledger.missing/);
  });

  it.each([
    ["the scenario", { scenario: { ...refundScenario, expect: { calls: [] } } }],
    ["the scenario or its system prompt", { system: "New." }],
    ["the tools", { contracts: shopContracts.slice(0, 1) }],
    ["the settings", { settings: { temperature: 1 } }],
    ["the settings", { nullAsAbsent: true }],
  ])("reports a pass as stale after %s changed (%#)", (part, overrides) => {
    expect(checkEntries([createEntry("pass")], overrides)).toMatch(new RegExp(`^fail ledger.stale: .*, ${part}`));
  });

  it("keeps a pass when only the order of the tools changed", () => {
    expect(checkEntries([createEntry("pass")], { contracts: shopContracts.toReversed() })).toBe("pass");
  });

  it("applies repeat and minPassRate to the entry", () => {
    const entries = [createEntry("pass", 0, { runs: 4, passed: 3 })];
    expect(checkEntries(entries, { repeat: 4, minPassRate: 0.75 })).toBe("pass");
    expect(checkEntries(entries, { repeat: 5 })).toContain("had 4 repeats, not 5");
    expect(checkEntries(entries, { minPassRate: 0.8 })).toContain("passed 3 of 4");
  });
});

describe("parseLedgerEntry", () => {
  const parseValue = (value) => parseLedgerEntry({ value, file: "a.jsonl", line: 3 });

  it("reads the JSON of a created entry", () => {
    const entry = createEntry("pass");
    expect(parseValue(JSON.parse(JSON.stringify(entry)))).toEqual(entry);
  });

  it.each([{ at: "soon" }, { verdict: "ok" }, { runs: "1" }, { model: 1 }, { key: null }, { key: { tools: "a" } }])(
    "rejects an entry with %j",
    (fields) => {
      expect(() => parseValue(createEntry("pass", 0, fields))).toThrow("not a ledger entry");
    },
  );

  it("rejects a line that is not JSON, and an entry from a later release", () => {
    expect(() => parseValue(undefined)).toThrow("not a ledger entry");
    expect(() => parseValue(createEntry("pass", 0, { version: 2 }))).toThrow("Upgrade callpact");
  });
});
