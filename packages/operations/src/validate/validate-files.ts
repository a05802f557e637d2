import { createCaptureFinding, Spool } from "@callpact/project";
import { combineValidation, type LocatedResult } from "@callpact/report";
import { compareText } from "@callpact/utils";
import { findCaptures } from "../captures/find-captures.ts";
import { openOperationCapture } from "../captures/open-operation-capture.ts";
import type { Engine } from "../define-operation.ts";
import { CaptureValidator } from "./capture-validator.ts";
import { SPOOL_SUGGESTION, ValidationAggregator } from "./validation-aggregator.ts";

export const validateFiles: Engine<"validate"> = async (options, context) => {
  const { allowUnknown = false, format, threads } = options;
  const project = await context.loadProject();
  const resolved = await findCaptures(options, context, project);
  if (resolved.findings.some((finding) => finding.preventsRun)) return { findings: resolved.findings };
  // In order of name, so that the reports of any partition of the files merge into this one.
  const files = resolved.files.sort((left, right) => compareText(left.path, right.path));

  const resultDetail = options.summary ? "none" : (context.resultDetail ?? "values");
  const results = resultDetail === "none" ? undefined : new Spool<LocatedResult>(SPOOL_SUGGESTION);
  const aggregator = new ValidationAggregator({
    allowUnknown,
    results,
    listsValues: resultDetail === "values",
  });
  const capture = openOperationCapture(context, project, files, { format });
  // Each listed call is redacted in order on this thread, so workers would save no time.
  const settings = { project, aggregator, context, capture, threads: results ? 1 : threads };
  const captureFindings = await new CaptureValidator(settings).validateCapture();

  const { summary } = aggregator;
  const findings = [...project.findings, ...resolved.findings, ...resolved.notices, ...captureFindings];
  if (summary.contracts.length === 0 && !options.allowEmpty && files.length > 0) {
    const suggestion = "Pass --allow-empty if that is expected.";
    const message = "No tool call was found, so nothing was checked.";
    findings.push(createCaptureFinding("capture.no-calls", { message, suggestion }));
  }
  return { ...combineValidation([summary], findings), ...(results && { results }) };
};
