import { resolve } from "node:path";
import { CallpactError, type Finding } from "@callpact/core";
import { type Conversation, type OpenCapture, openCapture, readConversations } from "@callpact/project";
import { createRunFinding, findIncompleteReply, type Observation, splitChoices } from "@callpact/scenarios";
import type { OperationContext } from "../context.ts";
import type { ScenarioSuite } from "./open-suite.ts";

export interface TraceObservations {
  capture: OpenCapture;
  notices: Finding[];
  /** False when every scenario is given the whole trace. */
  isLabelled: boolean;
  getObservations: (scenarioId: string) => Observation[];
}

const toObservations = (conversation: Conversation): Observation[] =>
  splitChoices(conversation).map((choice) => ({
    calls: choice.calls,
    stopFinding: findIncompleteReply(choice),
  }));

/** A header record has no call, and its only end reason is `no-reply`. */
const hasCallsOrIncompleteReply = ({ calls, ends }: Conversation): boolean =>
  calls.length > 0 || ends.some(({ reason }) => reason !== "complete" && reason !== "no-reply");

/**
 * What one `--trace` holds for each scenario: the conversations that name it, in a field or by their file's
 * name. Where none names any scenario, the trace is one conversation, and each scenario is judged against it.
 */
export async function readTraceObservations(
  trace: string,
  { project, ids, runOptions }: ScenarioSuite,
  context: OperationContext,
): Promise<TraceObservations> {
  const { files, findings, notices } = await context.resolveCaptures({ inputs: [trace] });
  if (findings[0]) throw new CallpactError(findings[0]);
  const capture = openCapture(project, files, { exact: true });
  const parts: Conversation[][] = [];
  for (const source of capture.sources) {
    const fileConversations = await readConversations(source, runOptions);
    // Skipping these records could hide a forbidden call, or the error that ended a conversation.
    if (
      fileConversations.length > 1 &&
      fileConversations.some((part) => part.label === undefined && hasCallsOrIncompleteReply(part))
    ) {
      const message = "Some records name their scenario, and others that hold calls or an incomplete reply do not.";
      throw new CallpactError(createRunFinding("run.not-in-trace", { message, file: source.file.path }));
    }
    parts.push(fileConversations.filter(({ label }) => fileConversations.length === 1 || label !== undefined));
  }
  const conversations = parts.flat();
  const isDirectoryOrGlob = files.length > 1 || files[0]?.absolutePath !== resolve(context.cwd, trace);
  const byId = Map.groupBy(conversations, ({ label, stem }) => label ?? (isDirectoryOrGlob ? stem : undefined));
  const isLabelled =
    byId.keys().some((id) => id !== undefined && ids.has(id)) ||
    conversations.some(({ label, hasScenarioField }) => hasScenarioField || label !== conversations[0]?.label);
  const getObservations = (id: string): Observation[] => {
    const matching = isLabelled ? byId.get(id) : conversations;
    if (matching) return matching.flatMap(toObservations);
    const stopFinding = createRunFinding("run.not-in-trace", {
      message: `No conversation is labelled ${id}.`,
      suggestion: "Give its records a scenario field with that id, or name its file after it.",
    });
    return [{ calls: [], stopFinding }];
  };
  return { capture, notices, isLabelled, getObservations };
}
