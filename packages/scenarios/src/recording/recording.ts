import { CallpactError, type Finding } from "@callpact/core";
import { checkFormatVersion, createStoredFileFinding } from "@callpact/core/internal";
import { getOwnProperty, isArray, isObject } from "@callpact/utils";
import type { Judgement, TextQuestion } from "../matching/decision-cache.ts";
import { isMatcher } from "../matching/matcher.ts";
import { parseDate } from "../matching/parse-date.ts";
import { buildPrompt, type Model } from "../models/model.ts";
import type { ProviderModel } from "../models/model-spec.ts";
import { createRunFinding } from "../running/findings.ts";
import { hashValue, toSafeFileName } from "../running/hash.ts";
import type { DocumentStore, Overrides } from "../running/run-options.ts";
import { hasStringFields, isPositiveInteger } from "../scenario/check-fields.ts";
import type { Scenario } from "../scenario/scenario.ts";

/** `request` is the hash of the whole request. */
export type RecordedTurn = { request: string } & ({ reply: unknown } | { malformed: string });

/** The runs of one scenario on one model. Recording again replaces the whole document. */
export interface Recording {
  version: 1;
  kind: "recording";
  scenario: string;
  name: string;
  provider: string;
  model: string;
  /** The time that `"now"` resolves to in a replay. */
  recordedAt: string;
  overrides?: Overrides;
  /** Hashes that identify which part of the request changed after a replay miss. */
  parts: { tools: string; prompt: string };
  runs: RecordedTurn[][];
  /** The arguments that hold placeholders, and hashes of their expected values at recording time. */
  redacted?: { arguments: string[]; expected: string[] };
  /** The judge's results, keyed by the hash of the question. */
  judgements?: Record<string, Judgement>;
}

export const getRecordingName = (model: string, scenario: string): string =>
  `${toSafeFileName(model)}/${toSafeFileName(scenario)}`;

export const getQuestionKey = ({ expected, actual }: TextQuestion): string => hashValue([expected, actual]);

export function hashRequestParts(scenario: Scenario, model: Model, system?: string): Recording["parts"] {
  return { tools: hashValue(model.tools), prompt: hashValue(buildPrompt(scenario, system)) };
}

/** Hashes of the expected values of the arguments `keys`. `any` and `absent` ignore the value, and are skipped. */
export function hashExpectedValues({ expect }: Scenario, keys: readonly string[]): string[] {
  const expectedValues = (expect?.calls ?? []).flatMap(({ name, arguments: args }) =>
    keys.map((key) => ({ name, key, value: isMatcher(args) ? args : getOwnProperty(args, key) })),
  );
  const needsValue = (value: unknown): boolean =>
    isMatcher(value) ? !["any", "absent"].includes(value.$match) : value !== undefined;
  return [...new Set(expectedValues.filter(({ value }) => needsValue(value)).map(hashValue))];
}

const OVERRIDE_VALIDATORS: Record<keyof Overrides, (value: unknown) => boolean> = {
  strict: (value) => typeof value === "boolean",
  temperature: Number.isFinite,
  maxOutputTokens: isPositiveInteger,
  repeat: isPositiveInteger,
  minPassRate: Number.isFinite,
};

const isOverride = ([key, value]: [string, unknown]): boolean =>
  Object.hasOwn(OVERRIDE_VALIDATORS, key) && OVERRIDE_VALIDATORS[key as keyof Overrides](value);

const isRecordedTurn = (turn: unknown): boolean =>
  isObject(turn) && typeof turn.request === "string" && ("reply" in turn || typeof turn.malformed === "string");

/** Throws `CallpactError` when the recording is damaged, or from a later release. */
export function readRecording(store: DocumentStore, name: string): Recording | undefined {
  const stored = store.read(name);
  if (stored === undefined) return undefined;
  checkFormatVersion(`recording ${name}`, getOwnProperty(stored, "version"), 1);
  const recording = stored as Recording;
  const { runs, parts, overrides = {}, redacted = { arguments: [], expected: [] } } = recording;
  const isValid =
    isArray(runs) &&
    runs.length > 0 &&
    runs.every((run) => isArray(run) && run.every(isRecordedTurn)) &&
    hasStringFields(recording, ["name", "provider", "model", "recordedAt"]) &&
    isObject(overrides) &&
    Object.entries(overrides).every(isOverride) &&
    ["arguments", "expected"].every((key) => isArray(getOwnProperty(redacted, key)));
  if (isValid && isObject(parts) && parseDate(recording.recordedAt).length === 1) return recording;
  const details = { message: `The recording ${name} is damaged.`, suggestion: "Record it again." };
  throw new CallpactError(createStoredFileFinding("file.damaged", details));
}

/** The provider models of the recordings `names`, oldest first. Agents are omitted: only the config defines them. */
export function listRecordedModels(store: DocumentStore, names: readonly string[]): ProviderModel[] {
  const namesByDirectory = new Map(names.map((name) => [name.split("/")[0], name]));
  return [...namesByDirectory.values()]
    .flatMap((name) => readRecording(store, name) ?? [])
    .filter(({ provider }) => provider !== "function")
    .sort((left, right) => Date.parse(left.recordedAt) - Date.parse(right.recordedAt))
    .map(({ name, provider, model }) => ({ name, provider, model }));
}

/** An error for each recording in `directory` whose scenario is not in `ids`. */
export function findUnusedRecordings(
  directory: DocumentStore & { path: string; names(): string[] },
  ids: readonly string[],
): Finding[] {
  const fileNames = new Set(ids.map(toSafeFileName));
  return directory
    .names()
    .filter((name) => !fileNames.has(name.split("/").at(-1) ?? ""))
    .filter((name) => getOwnProperty(directory.read(name), "kind") === "recording")
    .map((name) =>
      createRunFinding("replay.unused-recording", {
        message: "The config lists no scenario for this recording, so it was not replayed.",
        suggestion: 'Add the scenario to the config, as in `scenarios: ["scenarios/"]`, or delete the recording.',
        file: `${directory.path}/${name}.json`,
      }),
    );
}
