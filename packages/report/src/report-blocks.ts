import { EXIT_CODES } from "@callpact/core/internal";
import { formatCount } from "@callpact/utils";
import { createFindingBlocks } from "./finding-blocks.ts";
import type { Report } from "./model/report.ts";
import type { Block, Cell, ItemBlock, Tone } from "./section.ts";
import { REPORT_SECTIONS } from "./sections.ts";

export interface ReportVerdict {
  tone: Tone;
  /** Such as "validate failed". */
  headline: string;
  /** Such as "3 of 40 calls invalid, 1 warning". It can be empty. */
  detail: string;
}

export interface LayoutOptions {
  findingsPerId: number;
  /** Puts the step table last, where a terminal leaves it visible. */
  stepsLast?: boolean;
  /** If false, a step that passed without warnings has only its table row. */
  expandsEveryStep?: boolean;
}

export const TONE_SYMBOLS: Record<Tone, string> = { good: "✓", bad: "✗", warn: "!", muted: "·" };

const EXIT_CODE_OUTCOMES: Record<number, [Tone, string]> = {
  [EXIT_CODES.success]: ["good", "passed"],
  [EXIT_CODES.couldNotRun]: ["bad", "could not run"],
  [EXIT_CODES.bug]: ["bad", "hit a bug"],
  [EXIT_CODES.inconclusive]: ["warn", "is inconclusive"],
};

function formatStepSummary({ steps }: Report): string | undefined {
  if (!steps) return undefined;
  const stepReports = steps.flatMap(({ report }) => report ?? []);
  const passedCount = stepReports.filter(({ success }) => success).length;
  const skipped = steps.length - stepReports.length;
  return `${passedCount} of ${formatCount(stepReports.length, "step")} passed${skipped > 0 ? `, ${skipped} skipped` : ""}`;
}

export function getReportVerdict(report: Report): ReportVerdict {
  const [tone, outcome] = EXIT_CODE_OUTCOMES[report.exitCode] ?? ["bad", "failed"];
  const { errors, warnings } = report.summary;
  const parts = [
    formatStepSummary(report),
    ...REPORT_SECTIONS.map((section) => section.formatSummary?.(report)),
    errors > 0 && formatCount(errors, "error"),
    warnings > 0 && formatCount(warnings, "warning"),
  ];
  return {
    tone,
    headline: `${report.command || "callpact"} ${outcome}`,
    detail: parts.filter(Boolean).join(", "),
  };
}

function createStepBlocks(steps: NonNullable<Report["steps"]>, layout: LayoutOptions): Block[] {
  const rows = steps.map(({ name, skipped = "", report }): Cell[] => {
    if (!report) return [name, { text: "skipped", tone: "muted" }, { text: skipped, tone: "muted" }];
    const { tone, headline, detail } = getReportVerdict(report);
    return [name, { text: `${TONE_SYMBOLS[tone]} ${headline.slice(report.command.length + 1)}`, tone }, detail];
  });
  const detailBlocks = steps.flatMap(({ name, report }): Block[] => {
    const isExpanded = report && (layout.expandsEveryStep || !report.success || report.summary.warnings > 0);
    const blocks = isExpanded ? createReportBlocks(report, layout) : [];
    return blocks.length > 0 ? [{ kind: "heading", text: name, major: true }, ...blocks] : [];
  });
  const table: Block[] = [
    { kind: "heading", text: "Steps", major: true },
    { kind: "table", columns: ["Step", "Result", ""], rows },
  ];
  return layout.stepsLast ? [...detailBlocks, ...table] : [...table, ...detailBlocks];
}

/** A report as format-independent blocks. */
export function createReportBlocks(report: Report, layout: LayoutOptions): Block[] {
  return [
    ...REPORT_SECTIONS.flatMap((section) => section.createBlocks(report)),
    ...createFindingBlocks(report.findings, layout.findingsPerId),
    ...(report.steps ? createStepBlocks(report.steps, layout) : []),
  ];
}

export function normalizeCell(cell: Cell): { text: string; tone?: Tone } {
  return typeof cell === "string" ? { text: cell } : cell;
}

export function formatLocation({ file, line }: { file: string; line?: number }): string {
  return line === undefined ? file : `${file}:${line}`;
}

/** The first `maxCount` locations of an item, and a suffix that counts the others. */
export function summarizeLocations(
  { places = [], count = 0 }: ItemBlock,
  maxCount: number,
): { locations: string[]; suffix: string } {
  const locations = [...new Set(places.slice(0, maxCount).map(formatLocation))];
  const omittedCount = places.length === 0 ? 0 : Math.max(count, places.length) - Math.min(places.length, maxCount);
  return { locations, suffix: omittedCount > 0 ? ` and ${formatCount(omittedCount, "more", "more")}` : "" };
}
