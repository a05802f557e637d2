import { type Finding, isCallpactError } from "@callpact/core";
import { toCanonicalJson } from "@callpact/utils";
import { toContractRegistry } from "../matching/call-matcher.ts";
import type { Judge, Judgement } from "../matching/decision-cache.ts";
import { createJudge } from "../models/create-judge.ts";
import type { Model } from "../models/model.ts";
import type { ModelSpec } from "../models/model-spec.ts";
import { prepareModels, prepareReplayModels } from "../models/prepare-model.ts";
import { createModelError } from "../models/provider-model.ts";
import { createRecording, createRecordingJudge } from "../recording/create-recording.ts";
import { getRecordingName, readRecording } from "../recording/recording.ts";
import { replayRuns } from "../recording/replay-runs.ts";
import { collectRunSecrets } from "../redaction/scenario-redactors.ts";
import { isPositiveInteger } from "../scenario/check-fields.ts";
import type { LocatedScenario } from "../scenario/parse-scenario.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { createConcurrencyLimiter } from "./concurrency-limiter.ts";
import { createRunFinding } from "./findings.ts";
import { type JudgedRun, judgeObservation } from "./judge-observation.ts";
import type { Overrides, RunOptions } from "./run-options.ts";
import { type Observation, runScenarioTurns } from "./run-scenario-turns.ts";
import type { ScenarioResult } from "./scenario-result.ts";
import { summariseRuns } from "./summarise-runs.ts";

export interface ScenarioOutcome {
  result: ScenarioResult;
  /** Not redacted. */
  runs: JudgedRun[];
  recorded?: boolean;
  /** Why no recording was written, unless the verdict already explains it. */
  problem?: Finding;
}

type RunsOutcome = Omit<ScenarioOutcome, "result">;

const DEFAULT_CONCURRENCY = 4;

/** Runs scenarios on models, with one shared concurrency limit, one judge, and one connection per model. */
export class ScenarioRunner {
  readonly models: readonly Model[];
  readonly #options: RunOptions;
  readonly #specs: readonly ModelSpec[];
  #secrets: Promise<string[]> | undefined;
  readonly #judge: Judge | undefined;
  readonly #runLimited: ReturnType<typeof createConcurrencyLimiter>;
  /** Keyed by model name and recorded settings. */
  readonly #replayModelCache = new Map<string, Model[]>();

  /** Throws `CallpactError` when a model cannot be used. With `"none"`, it can only judge captured calls. */
  constructor(specs: readonly ModelSpec[] | "none", options: RunOptions) {
    const { judge, replay, repeat = 1, concurrency = DEFAULT_CONCURRENCY } = options;
    if (![repeat, concurrency].every(isPositiveInteger))
      throw createModelError("repeat and concurrency must be integers of at least 1.");
    this.#options = { ...options, contracts: toContractRegistry(options) };
    this.#specs = specs === "none" ? [] : specs;
    this.models = specs === "none" ? [] : prepareModels(specs, this.#options);
    this.#judge = judge && !replay ? createJudge(judge, options) : undefined;
    this.#runLimited = createConcurrencyLimiter(concurrency);
  }

  async run({ scenario, file }: LocatedScenario, model: Model): Promise<ScenarioOutcome> {
    const { replay, overrides } = this.#options;
    const recording = replay && readRecording(replay, getRecordingName(model.name, scenario.id));
    const settings = { ...recording?.overrides, ...overrides };
    const options = { ...this.#options, ...(replay && settings), secrets: await this.#getSecrets() };
    const outcome: RunsOutcome = replay
      ? { runs: await replayRuns(scenario, this.#getReplayModels(model, settings), recording, options) }
      : await this.#runLive(scenario, model, options);
    const subject = { id: scenario.id, model: model.name, provider: model.provider };
    const source = replay ? "replay" : "live";
    const result = summariseRuns({ ...subject, source, ...(file && { file }) }, outcome.runs, options);
    const { problem } = outcome;
    const isExplained = problem?.id === "record.run-failed" && ["error", "fail"].includes(result.verdict);
    return { ...outcome, result, problem: isExplained ? undefined : problem };
  }

  /** Judges previously captured calls. Each observation is one run. `redactor` is seeded from their capture. */
  async judge(
    { scenario, file }: LocatedScenario,
    label: string,
    observations: readonly Observation[],
    redactor = this.#options.redactor,
  ): Promise<ScenarioOutcome> {
    const options = { ...this.#options, redactor, secrets: await this.#getSecrets() };
    const judgeRun = (observation: Observation): Promise<JudgedRun> =>
      this.#runLimited(() => judgeObservation(scenario, observation, { ...options, judge: this.#judge }));
    const runs = await Promise.all(observations.map(judgeRun));
    const subject = { id: scenario.id, model: label, source: "trace", ...(file && { file }) } as const;
    return { runs, result: summariseRuns(subject, runs, options) };
  }

  #getSecrets(): Promise<string[]> {
    return (this.#secrets ??= collectRunSecrets(this.#options, [...this.#specs, this.#options.judge]));
  }

  #getReplayModels(model: Model, settings: Overrides): [Model, ...Model[]] {
    const spec = this.#specs[this.models.indexOf(model)] as ModelSpec;
    const prepare = (): Model[] => prepareReplayModels(spec, settings, this.#options);
    const key = toCanonicalJson([model.name, settings]);
    const [first = model, ...rest] = this.#replayModelCache.getOrInsertComputed(key, prepare);
    return [first, ...rest];
  }

  async #runLive(scenario: Scenario, model: Model, options: RunOptions): Promise<RunsOutcome> {
    const { system, record, repeat = 1, now } = options;
    const judgements: Record<string, Judgement> = {};
    const judge = this.#judge && createRecordingJudge(this.#judge, judgements);
    let startedAt = now === undefined ? undefined : new Date(now).toISOString();
    const runOnce = async (): Promise<JudgedRun> => {
      startedAt ??= new Date().toISOString();
      const observation = await runScenarioTurns(scenario, model, system, model.sendRequest);
      return judgeObservation(scenario, observation, { ...options, judge, now: startedAt });
    };
    const runs = await Promise.all(Array.from({ length: repeat }, () => this.#runLimited(runOnce)));
    if (!record) return { runs };
    const failedRun = runs.find(({ verdict }) => verdict === "error");
    if (failedRun) {
      const message = `${scenario.id} was not recorded: ${failedRun.findings[0]?.message}`;
      return { runs, recorded: false, problem: createRunFinding("record.run-failed", { message }) };
    }
    try {
      const liveRuns = { runs, judgements, startedAt: startedAt as string };
      const recording = await createRecording(scenario, model, liveRuns, options);
      await record.write(getRecordingName(model.name, scenario.id), recording);
      return { runs, recorded: true };
    } catch (error) {
      if (!isCallpactError(error)) throw error;
      return { runs, problem: error.finding };
    }
  }
}
