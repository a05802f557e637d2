import type { Finding } from "@callpact/core";
import { formatCount, getOwnProperty } from "@callpact/utils";
import type { Judge } from "../matching/decision-cache.ts";
import { parseJudgement } from "../models/create-judge.ts";
import { buildPrompt, type Model } from "../models/model.ts";
import { createRunFinding } from "../running/findings.ts";
import { hashValue } from "../running/hash.ts";
import { type JudgedRun, judgeObservation } from "../running/judge-observation.ts";
import type { RunOptions } from "../running/run-options.ts";
import { type Observation, runScenarioTurns } from "../running/run-scenario-turns.ts";
import type { Scenario } from "../scenario/scenario.ts";
import {
  getQuestionKey,
  hashExpectedValues,
  hashRequestParts,
  type RecordedTurn,
  type Recording,
} from "./recording.ts";

const createMissFinding = (message: string): Finding =>
  createRunFinding("replay.miss", { message, suggestion: "Run `callpact run --record` with a live model." });

function describeChangedParts(recording: Recording, currentParts: Recording["parts"]): string {
  const changed = [
    recording.parts.tools !== currentParts.tools && "the tools",
    recording.parts.prompt !== currentParts.prompt && "the prompt or tool results",
  ].filter(Boolean);
  return `Since it was recorded, ${changed.join(" and ") || "the model's settings"} changed.`;
}

/** Replays and judges the recorded runs, with the member of `variants` whose first request has the recorded hash. */
export async function replayRuns(
  scenario: Scenario,
  variants: readonly [Model, ...Model[]],
  recording: Recording | undefined,
  options: RunOptions,
): Promise<JudgedRun[]> {
  const { system, repeat } = options;
  const judge = recording && createReplayJudge(recording);
  const judgeRun = (run: Observation): Promise<JudgedRun> => judgeObservation(scenario, run, { ...options, judge });
  const reportMiss = async (reason: string): Promise<JudgedRun[]> => [
    await judgeRun({ calls: [], stopFinding: createMissFinding(reason) }),
  ];
  if (!recording) return reportMiss(`It was never recorded on ${variants[0].name}.`);
  const { runs, recordedAt, redacted } = recording;
  const { arguments: keys = [], expected = [] } = redacted ?? {};
  // A placeholder could match an expectation that the original value fails, or the reverse.
  if (hashExpectedValues(scenario, keys).some((hash) => !expected.includes(hash)))
    return reportMiss(`Since it was recorded, what is expected of a redacted value (${keys.join(", ")}) changed.`);
  if (repeat !== undefined && repeat > runs.length)
    return reportMiss(`Only ${formatCount(runs.length, "run")} of ${repeat} are recorded.`);
  const [prompt, firstHash] = [buildPrompt(scenario, system), runs[0]?.[0]?.request];
  const model = variants.find((variant) => hashValue(variant.buildRequest(prompt)) === firstHash) ?? variants[0];
  const replayRun = async (turns: RecordedTurn[]): Promise<JudgedRun> => {
    const observation = await runScenarioTurns(scenario, model, system, (request, index) => {
      const turn = turns[index];
      if (turn?.request === hashValue(request))
        return "reply" in turn ? { reply: turn.reply } : { malformed: turn.malformed };
      const cause = turn
        ? describeChangedParts(recording, hashRequestParts(scenario, model, system))
        : "It now takes more turns than were recorded.";
      return { failure: createMissFinding(cause) };
    });
    return judgeRun({ ...observation, observedAt: recordedAt, redacted: redacted !== undefined });
  };
  return Promise.all(runs.slice(0, repeat).map(replayRun));
}

/** A judge that returns the recorded judgements, and calls no model. */
function createReplayJudge({ judgements }: Recording): Judge | undefined {
  if (!judgements) return undefined;
  return (question) => {
    const judgement = parseJudgement(getOwnProperty(judgements, getQuestionKey(question)));
    if (judgement) return judgement;
    throw new Error("The recording has no judgement for this text.");
  };
}
