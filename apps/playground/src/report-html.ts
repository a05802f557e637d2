import { finishReport, isCallpactError } from "@callpact/core";
import type { Report } from "@callpact/report";
import { getReportVerdict, renderBlocksHtml, renderVerdictHtml } from "@callpact/report";
import { getErrorMessage } from "@callpact/utils";
import { createPlaygroundFinding } from "./findings.ts";
import type { PlaygroundMode } from "./playground-request.ts";

export const renderReportHtml = (report: Report): string =>
  renderVerdictHtml(getReportVerdict(report)) + renderBlocksHtml(report);

export function renderErrorHtml(mode: PlaygroundMode, error: unknown): string {
  const finding = isCallpactError(error)
    ? error.finding
    : createPlaygroundFinding("playground.stopped", { message: getErrorMessage(error) });
  return renderReportHtml(finishReport(mode, { findings: [finding] }));
}
