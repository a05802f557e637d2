import { CallpactError, describeContract } from "@callpact/core";
import { checkFormatVersion, createStoredFileFinding } from "@callpact/core/internal";
import { compareText, getOwnProperty } from "@callpact/utils";
import { toContractRegistry } from "../matching/call-matcher.ts";
import { buildPrompt, type Model } from "../models/model.ts";
import { hashValue } from "../running/hash.ts";
import type { RunOptions } from "../running/run-options.ts";
import type { ScenarioResult, ScenarioVerdict } from "../running/scenario-result.ts";
import { hasStringFields } from "../scenario/check-fields.ts";
import type { Scenario } from "../scenario/scenario.ts";

/** Hashes of every input that a verdict depends on, besides the provider and the model. */
export interface LedgerKey {
  scenario: string;
  tools: string;
  settings: string;
}

/** One live run of one scenario. It holds no prompt, call or URL. */
export interface LedgerEntry {
  version: 1;
  at: string;
  scenario: string;
  provider: string;
  model: string;
  verdict: ScenarioVerdict;
  runs: number;
  passed: number;
  servedModel?: string;
  key: LedgerKey;
}

const SCENARIO_VERDICTS: unknown[] = ["pass", "fail", "inconclusive", "error"];

/** Returns a function that computes a scenario's ledger key on `model`. The tools are hashed once. */
export function createLedgerKeyGetter(model: Model, options: RunOptions): (scenario: Scenario) => LedgerKey {
  // An export may loosen a schema, and calls are judged by the schema as written.
  const schemas = (toContractRegistry(options)?.contracts ?? []).map((contract) => [
    contract.name,
    describeContract(contract).inputSchema,
  ]);
  const tools = hashValue([...model.tools, ...schemas].map(hashValue).sort(compareText));
  const { undeclaredKeys = "error", nullAsAbsent = false } = options;
  const settings = hashValue([model.settings, undeclaredKeys, nullAsAbsent]);
  return (scenario) => {
    const { expect, maxTurns, now } = scenario;
    const prompt = buildPrompt(scenario, options.system);
    return { scenario: hashValue([prompt, expect, maxTurns, now]), tools, settings };
  };
}

export function createLedgerEntry(result: ScenarioResult, model: Model, key: LedgerKey): LedgerEntry {
  const { id, verdict, passRate, servedModel } = result;
  const { runs = 1, passed = Number(verdict === "pass") } = passRate ?? {};
  const subject = { scenario: id, provider: model.provider, model: model.id };
  return { version: 1, at: new Date().toISOString(), ...subject, verdict, runs, passed, servedModel, key };
}

/** Throws `CallpactError` for a damaged entry, because skipping it could make an older pass the latest entry. */
export function parseLedgerEntry(record: { value: unknown; file: string; line: number }): LedgerEntry {
  const { value, file, line } = record;
  if (value !== undefined) checkFormatVersion("ledger entry", getOwnProperty(value, "version"), 1, file);
  const entry = (value ?? {}) as LedgerEntry;
  const isValid =
    hasStringFields(entry, ["at", "scenario", "provider", "model"]) &&
    hasStringFields(entry.key, ["scenario", "tools", "settings"]) &&
    [entry.runs, entry.passed].every(Number.isInteger) &&
    SCENARIO_VERDICTS.includes(entry.verdict);
  if (isValid && !Number.isNaN(Date.parse(entry.at))) return entry;
  const details = { message: "This line is not a ledger entry.", suggestion: "Restore the file from git." };
  throw new CallpactError(createStoredFileFinding("file.damaged", { ...details, file, line }));
}
