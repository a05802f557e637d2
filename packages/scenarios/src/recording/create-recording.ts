import { CallpactError } from "@callpact/core";
import type { Judge, Judgement } from "../matching/decision-cache.ts";
import type { Model, ModelResponse } from "../models/model.ts";
import { createScenarioRedactors, type ScenarioRedactors } from "../redaction/scenario-redactors.ts";
import { createRunFinding } from "../running/findings.ts";
import { hashValue } from "../running/hash.ts";
import { redactMalformedMessage } from "../running/incomplete-reply.ts";
import { type JudgedRun, judgeObservation } from "../running/judge-observation.ts";
import type { RunOptions } from "../running/run-options.ts";
import { runScenarioTurns } from "../running/run-scenario-turns.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { findPlaceholders, type Placeholder, restoreScenarioValues } from "./placeholders.ts";
import {
  getQuestionKey,
  hashExpectedValues,
  hashRequestParts,
  type RecordedTurn,
  type Recording,
} from "./recording.ts";

type JudgementsByKey = Record<string, Judgement>;

/** Wraps `judge`, and stores each result in `judgements`. */
export function createRecordingJudge(judge: Judge, judgements: JudgementsByKey): Judge {
  return async (question) => (judgements[getQuestionKey(question)] = await judge(question));
}

export interface LiveRuns {
  runs: readonly JudgedRun[];
  judgements: JudgementsByKey;
  startedAt: string;
}

/** A run judged from its redacted responses, as in a replay. */
interface SimulatedReplay extends JudgedRun {
  placeholders: Placeholder[];
  judgements: JudgementsByKey;
}

const getResponses = ({ observation }: JudgedRun): ModelResponse[] =>
  (observation.turns ?? []).map(({ response }) => response);

/** Redacts all runs together, so that each placeholder maps to one value throughout the recording. */
function redactResponses(
  runs: readonly JudgedRun[],
  model: Model,
  { redactor, replyRedactor }: ScenarioRedactors,
): ModelResponse[][] {
  const responses = runs.map(getResponses);
  const originals = responses.flat().flatMap((response) => ("reply" in response ? [response.reply] : []));
  const replies = model.redactReplies?.(originals, redactor) ?? replyRedactor.redactReplies(originals);
  const redactResponse = (response: ModelResponse): ModelResponse =>
    "malformed" in response
      ? { malformed: redactMalformedMessage(response.malformed, redactor) }
      : { reply: replies.shift() };
  return responses.map((turns) => turns.map(redactResponse));
}

/** Looks up the live judgement of a placeholder's original value. */
function createPlaceholderJudge(liveJudgements: JudgementsByKey, placeholders: Placeholder[]): Judge {
  const originals = new Map(placeholders.map(({ replacement, value }) => [replacement, value]));
  return (question) => {
    const actual = (originals.get(question.actual) ?? question.actual) as string;
    const judgement = liveJudgements[getQuestionKey({ ...question, actual })];
    if (judgement) return judgement;
    throw new Error("The live run has no judgement for this text.");
  };
}

const hashOutcome = ({ verdict, findings }: JudgedRun): string =>
  hashValue([verdict, findings.filter(({ severity }) => severity === "error").map(({ id, path }) => [id, path ?? ""])]);

function createNotRecordedError({ id }: Scenario, { placeholders }: SimulatedReplay): CallpactError {
  const keys = [...new Set(placeholders.map(({ key }) => key))].join(", ");
  const message = `${id} was not recorded: its verdict depends on a value that redaction removes${keys && ` (${keys})`}.`;
  const suggestion = "Match that argument with any or, unless it is a credential, write its value in the scenario.";
  return new CallpactError(createRunFinding("record.needs-redacted-value", { message, suggestion }));
}

/** Throws `CallpactError` when redaction would change a verdict. None of the runs may have ended in an error. */
export async function createRecording(
  scenario: Scenario,
  model: Model,
  { runs, judgements: liveJudgements, startedAt }: LiveRuns,
  options: RunOptions,
): Promise<Recording> {
  // A fixed `replacement` would change verdicts. Compiled rules are cached by the identity of `redaction`.
  const hasReplacement = options.redaction?.replacement !== undefined;
  const redaction = hasReplacement ? { ...options.redaction, replacement: undefined } : options.redaction;
  const captures = runs
    .flatMap(getResponses)
    .flatMap((response) => ("returned" in response ? [response.returned] : []));
  const redactors = await createScenarioRedactors([{ ...scenario, captures }], { ...options, redaction });
  const missingResponse = { failure: createRunFinding("replay.miss", { message: "" }) };
  async function simulateReplay(live: JudgedRun, responses: ModelResponse[]): Promise<SimulatedReplay> {
    const getResponse = (_: unknown, turn: number): ModelResponse => responses[turn] ?? missingResponse;
    const observation = await runScenarioTurns(scenario, model, options.system, getResponse);
    const [placeholders, judgements] = [findPlaceholders(live.observation.calls, observation.calls), {}];
    // Judgements are keyed by placeholder, so that not even a hash of the original value is recorded.
    const judge = createRecordingJudge(createPlaceholderJudge(liveJudgements, placeholders), judgements);
    const run = await judgeObservation(scenario, observation, { ...options, judge, now: startedAt });
    return { ...run, placeholders, judgements };
  }

  const recorded: SimulatedReplay[] = [];
  for (const [index, responses] of redactResponses(runs, model, redactors).entries()) {
    const live = runs[index] as JudgedRun;
    let run = await simulateReplay(live, responses);
    if (hashOutcome(run) !== hashOutcome(live)) {
      const calls = { live: live.observation.calls, redacted: run.observation.calls };
      const restored = restoreScenarioValues(responses, calls, scenario, redactors.replyRedactor);
      run = await simulateReplay(live, restored);
    }
    if (run.verdict !== live.verdict) throw createNotRecordedError(scenario, run);
    recorded.push(run);
  }

  const judgements = Object.fromEntries(recorded.flatMap((run) => Object.entries(run.judgements)));
  const keys = [...new Set(recorded.flatMap(({ placeholders }) => placeholders.map(({ key }) => key)))];
  const { overrides = {} } = options;
  return {
    version: 1,
    kind: "recording",
    scenario: scenario.id,
    name: model.name,
    provider: model.provider,
    model: model.id,
    recordedAt: startedAt,
    ...(Object.keys(overrides).length > 0 && { overrides }),
    parts: hashRequestParts(scenario, model, options.system),
    runs: recorded.map(({ observation: { turns = [] } }) =>
      turns.map(({ request, response }) => ({ request: hashValue(request), ...response }) as RecordedTurn),
    ),
    ...(keys.length > 0 && { redacted: { arguments: keys, expected: hashExpectedValues(scenario, keys) } }),
    ...(Object.keys(judgements).length > 0 && { judgements }),
  };
}
