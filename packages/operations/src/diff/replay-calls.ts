import type { Finding } from "@callpact/core";
import { type CaptureFile, createCaptureFinding, type OpenCapture } from "@callpact/project";
import type { DiffSummary } from "@callpact/report";
import type { CallReplayer } from "./call-replayer.ts";
import { createDiffFinding } from "./findings.ts";

/** Attributes each recorded call that is now invalid to the change that breaks it. Stores no captured value. */
export async function replayCalls(
  capture: OpenCapture<CaptureFile>,
  replayer: CallReplayer,
): Promise<{ counts: NonNullable<DiffSummary["replay"]>; findings: Finding[] }> {
  const counts = { calls: 0, broken: 0, alreadyInvalid: 0 };
  const readFindings: Finding[][] = [];
  for (const source of capture.sources) {
    const outcome = await capture.readCalls(source, async (calls) => {
      for (const { call, line } of calls) {
        const verdict = await replayer.replayCall(call, { file: source.file.path, line });
        counts.calls++;
        if (verdict === "broken" || verdict === "alreadyInvalid") counts[verdict]++;
      }
    });
    readFindings.push(outcome.findings);
  }
  const findings = await capture.redactFindings(readFindings.flat());
  if (counts.calls === 0) {
    const message = "No tool call was found, so nothing was replayed.";
    findings.push(createCaptureFinding("capture.no-calls", { message }));
  } else if (counts.alreadyInvalid === counts.calls) {
    const message = "Every recorded call was invalid already, so the replay shows nothing.";
    findings.push(createDiffFinding("diff.nothing-replayed", { message }));
  }
  return { counts, findings };
}
