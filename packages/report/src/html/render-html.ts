import { toUnicodeEscape } from "@callpact/utils";
import { escapeControlCharacters, escapeMarkup } from "../escape-text.ts";
import type { Report } from "../model/report.ts";
import { formatLocation, getReportVerdict } from "../report-blocks.ts";
import { flattenReports, iterateTestCases } from "../test-cases.ts";
import { PAGE_SCRIPT } from "./page-script.ts";
import { renderBlocksHtml, renderVerdictHtml } from "./render-blocks.ts";
import { REPORT_STYLES } from "./styles.ts";

const CONTENT_SECURITY_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

function* renderResultRows(report: Report): Iterable<string> {
  let separator = "";
  for (const { report: stepReport } of flattenReports(report)) {
    for (const { status, suite, name, message = "", file, line } of iterateTestCases(stepReport)) {
      const row = [status, name, file === undefined ? suite : formatLocation({ file, line }), message].map(
        escapeControlCharacters,
      );
      // No `<` may reach the parser inside a script element.
      yield separator + JSON.stringify(row).replaceAll("<", toUnicodeEscape);
      separator = ",\n";
    }
  }
}

/** One self-contained file. */
export function* renderHtml(report: Report): Iterable<string> {
  yield `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${CONTENT_SECURITY_POLICY}">
<link rel="icon" href="data:,">
<title>callpact ${escapeMarkup(getReportVerdict(report).headline)}</title>
<style>${REPORT_STYLES}</style>
</head>
<body>
<main>
<p class="brand">callpact</p>
${renderVerdictHtml(getReportVerdict(report))}
<input id="filter" type="search" placeholder="Filter by tool, cause or file" aria-label="Filter">
${renderBlocksHtml(report)}
<section id="results" hidden>
<div class="bar"><h2>Results <span class="count muted" id="shown"></span></h2>
<select id="status" aria-label="Status"><option value="">All</option><option value="bad">Failed</option><option value="good">Passed</option><option value="warn">Skipped</option></select></div>
<div class="table" tabindex="0"><table><thead><tr><th>Status</th><th>Name</th><th>Where</th><th>Detail</th></tr></thead><tbody id="rows"></tbody></table></div>
<button id="more" type="button">Show more</button>
</section>
</main>
<script type="application/json" id="data">[`;
  yield* renderResultRows(report);
  yield `]</script>\n<script>${PAGE_SCRIPT}</script>\n</body>\n</html>\n`;
}
