import { formatNumber } from "@callpact/utils";
import picocolors from "picocolors";
import { escapeControlCharacters, toSingleLine } from "./escape-text.ts";
import type { Report } from "./model/report.ts";
import type { RenderOptions } from "./render-options.ts";
import {
  createReportBlocks,
  getReportVerdict,
  normalizeCell,
  summarizeLocations,
  TONE_SYMBOLS,
} from "./report-blocks.ts";
import type { Block, Cell, ItemBlock, Tone } from "./section.ts";

type Colors = ReturnType<typeof picocolors.createColors>;

const MAX_FINDINGS_PER_ID = 25;
const MAX_LOCATION_COUNT = 3;
const MAX_PADDED_CELL_WIDTH = 48;

function colorizeText(colors: Colors, tone: Tone | undefined, text: string): string {
  if (!tone) return text;
  return { good: colors.green, bad: colors.red, warn: colors.yellow, muted: colors.dim }[tone](text);
}

function renderItemLines(item: ItemBlock, colors: Colors): string[] {
  const { locations, suffix } = summarizeLocations(item, MAX_LOCATION_COUNT);
  const locationDetails =
    locations.length > 0 ? [{ label: "at", text: locations.map(toSingleLine).join(", ") + suffix }] : [];
  const details: ItemBlock["details"] = [...item.details, ...locationDetails];
  const width = Math.max(0, ...details.map(({ label = "" }) => toSingleLine(label).length));
  const head = [
    `${colorizeText(colors, item.tone, TONE_SYMBOLS[item.tone])} ${colors.bold(toSingleLine(item.title))}`,
    item.count && item.count > 1 ? colorizeText(colors, item.tone, `×${formatNumber(item.count)}`) : "",
    item.code ? colors.dim(toSingleLine(item.code)) : "",
  ];
  const body = details.flatMap(({ label, text, tone }) =>
    escapeControlCharacters(text)
      .split("\n")
      .map((line, index) => {
        const margin = label ? `${colors.dim(toSingleLine(index === 0 ? label : "").padEnd(width))}  ` : "";
        return `    ${margin}${colorizeText(colors, tone, line)}`;
      }),
  );
  return [head.filter(Boolean).join("  "), ...body];
}

function renderTableLines(columns: string[], rows: Cell[][], colors: Colors): string[] {
  const header = columns.some(Boolean) ? [columns.map((text): Cell => ({ text, tone: "muted" }))] : [];
  const grid = [...header, ...rows].map((row) =>
    row.map(normalizeCell).map(({ text, tone }) => ({ text: toSingleLine(text), tone })),
  );
  const widths = columns.map((_, index) =>
    grid.reduce(
      (maxWidth, row) => Math.max(maxWidth, Math.min(MAX_PADDED_CELL_WIDTH, row[index]?.text.length ?? 0)),
      0,
    ),
  );
  return grid.map((row) =>
    `  ${row.map(({ text, tone }, index) => colorizeText(colors, tone, text) + " ".repeat(Math.max(0, (widths[index] ?? 0) - text.length))).join("  ")}`.trimEnd(),
  );
}

function renderBlockLines(block: Block, colors: Colors): string[] {
  switch (block.kind) {
    case "heading":
      return [
        colors.bold(block.major ? `── ${toSingleLine(block.text)} ──` : colors.underline(toSingleLine(block.text))),
      ];
    case "text":
      return colorizeText(colors, block.tone, escapeControlCharacters(block.text)).split("\n");
    case "table":
      return renderTableLines(block.columns, block.rows, colors);
    case "item":
      return renderItemLines(block, colors);
    case "chart":
      // The items already carry these counts.
      return [];
  }
}

/** A CI runner executes a log line that starts with `::` or contains `##[` as a command. */
function escapeRunnerCommands(line: string): string {
  return line.replace(/^(\s*):(?=:)/, "$1: ").replace(/##(?=\w*\[)/g, "# #");
}

export function* renderTerminal(report: Report, options: RenderOptions = {}): Iterable<string> {
  const colors = picocolors.createColors(options.color === true);
  let previous: Block | undefined;
  for (const block of createReportBlocks(report, { findingsPerId: MAX_FINDINGS_PER_ID, stepsLast: true })) {
    const lines = renderBlockLines(block, colors);
    if (lines.length === 0) continue;
    const isContinuation = previous?.kind === "heading" || (previous?.kind === "text" && block.kind === "text");
    yield `${previous && !isContinuation ? "\n" : ""}${lines.map(escapeRunnerCommands).join("\n")}\n`;
    previous = block;
  }
  const { tone, headline, detail } = getReportVerdict(report);
  const verdictLine = colors.bold(colorizeText(colors, tone, `${TONE_SYMBOLS[tone]} ${toSingleLine(headline)}`));
  yield `${previous ? "\n" : ""}${escapeRunnerCommands(`${verdictLine}${detail ? `: ${toSingleLine(detail)}` : ""}`)}\n`;
}
