import { CallpactError, type Finding, isCallpactError } from "@callpact/core";
import { openLedger, openRecordings } from "@callpact/project";
import type { ScenarioReportFields } from "@callpact/report";
import {
  createAcceptFinding,
  createLedgerEntry,
  createLedgerKeyGetter,
  createRunFinding,
  listRecordedModels,
  type ScenarioOutcome,
  ScenarioRunner,
} from "@callpact/scenarios";
import type { OperationContext } from "../context.ts";
import { createUsageError } from "../findings.ts";
import type { ScenarioSuite } from "./open-suite.ts";
import { readTraceObservations } from "./read-trace-observations.ts";
import { selectModels } from "./select-models.ts";

export interface SuiteOutcome extends Pick<ScenarioReportFields, "recordings"> {
  /** By model or trace, then by scenario. */
  outcomes: ScenarioOutcome[];
  findings: Finding[];
}

/** `accept` takes one source of calls, and writes no ledger entry because it verifies nothing. */
type RunPurpose = "run" | "accept";

type SuiteRunner = (suite: ScenarioSuite, context: OperationContext, purpose: RunPurpose) => Promise<SuiteOutcome>;

function requireSingleSource(count: number, purpose: RunPurpose): void {
  if (purpose === "accept" && count > 1)
    throw createUsageError("A baseline comes from one model or trace.", "Choose it with --model.");
}

const evaluateTraces: SuiteRunner = async (suite, context, purpose) => {
  const traces = [...new Set(suite.options.trace)];
  requireSingleSource(traces.length, purpose);
  const runner = new ScenarioRunner("none", suite.runOptions);
  const outcomes: ScenarioOutcome[][] = [];
  const findings: Finding[] = [];
  for (const trace of traces) {
    const { capture, notices, isLabelled, getObservations } = await readTraceObservations(trace, suite, context);
    if (purpose === "accept" && !isLabelled && suite.scenarios.length > 1) {
      const details = {
        message: `The trace names no scenario, and ${suite.scenarios.length} are selected.`,
        suggestion: "Select one with --filter, or give the trace's records a scenario field.",
        file: trace,
      };
      throw new CallpactError(createAcceptFinding("accept.unlabelled-trace", details));
    }
    findings.push(...notices);
    const redactor = await capture.prepareRedactor();
    outcomes.push(
      await Promise.all(
        suite.scenarios.map((located) => runner.judge(located, trace, getObservations(located.scenario.id), redactor)),
      ),
    );
  }
  return { outcomes: outcomes.flat(), findings };
};

/** The runner for the selected models, and the directory that it records to or replays from. */
export function createModelRunner(
  { project, options, runOptions }: ScenarioSuite,
  purpose: RunPurpose = "run",
): { runner: ScenarioRunner; directory: string } {
  const store = openRecordings(project, options.recordings);
  const [replay, record] = [options.replay, options.record].map((isSet) => (isSet ? store : undefined));
  const specs = selectModels(options, project, () => (replay ? listRecordedModels(replay, replay.names()) : []));
  if (replay && specs.length === 0) {
    const message = `${store.path} holds no recording.`;
    const suggestion = "Run `callpact run --record` first.";
    throw new CallpactError(createRunFinding("replay.miss", { message, suggestion }));
  }
  requireSingleSource(specs.length, purpose);
  return { runner: new ScenarioRunner(specs, { ...runOptions, replay, record }), directory: store.path };
}

const runModels: SuiteRunner = async (suite, context, purpose) => {
  const { project, scenarios, options, runOptions } = suite;
  const { replay, record } = options;
  const { runner, directory } = createModelRunner(suite, purpose);
  const ledger = replay || purpose === "accept" ? undefined : openLedger(project, options.ledger);
  // Keyed, because a model that cannot connect gives every scenario the same finding.
  const findings = new Map<string, Finding>();
  const addFinding = (finding: Finding): unknown => findings.set(`${finding.id} ${finding.message}`, finding);
  let completedCount = 0;

  const running = runner.models.flatMap((model) => {
    if (!replay) model.warnings.forEach(addFinding);
    const getLedgerKey = ledger && createLedgerKeyGetter(model, runOptions);
    return scenarios.map(async (located) => {
      const outcome = await runner.run(located, model);
      const { result, problem } = outcome;
      const [firstFinding] = result.findings;
      const neverRan =
        result.verdict === "error" &&
        firstFinding?.id.startsWith("model.") &&
        firstFinding.id !== "model.request-failed";
      if (firstFinding && neverRan) addFinding(firstFinding);
      if (problem) addFinding(problem);
      try {
        if (getLedgerKey && !neverRan)
          await ledger.append(createLedgerEntry(result, model, getLedgerKey(located.scenario)));
      } catch (error) {
        if (!isCallpactError(error)) throw error;
        addFinding(error.finding);
      }
      context.onProgress?.("Running scenarios", ++completedCount, scenarios.length * runner.models.length);
      return outcome;
    });
  });
  const outcomes = await Promise.all(running);
  const written = outcomes.filter(({ recorded }) => recorded).length;
  return {
    outcomes,
    findings: [...findings.values()],
    ...(record && { recordings: { folder: directory, written } }),
  };
};

/** Obtains each scenario's calls from live models, recordings or traces, and evaluates them. */
export const runSuite: SuiteRunner = (suite, context, purpose) =>
  (suite.options.trace ? evaluateTraces : runModels)(suite, context, purpose);
