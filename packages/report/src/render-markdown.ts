import { formatCount, formatNumber } from "@callpact/utils";
import { escapeControlCharacters, toSingleLine } from "./escape-text.ts";
import type { Report } from "./model/report.ts";
import { createReportBlocks, getReportVerdict, normalizeCell, summarizeLocations } from "./report-blocks.ts";
import type { Block, ItemBlock, Tone } from "./section.ts";

const TONE_ICONS: Record<Tone, string> = { good: "✅", bad: "❌", warn: "⚠️", muted: "ℹ️" };
// GitHub refuses a comment of more than 65,536 characters.
const MAX_MARKDOWN_LENGTH = 60_000;
const MAX_FINDINGS_PER_ID = 25;
const MAX_LOCATION_COUNT = 5;
const MAX_ROW_COUNT = 100;

/** A zero-width space stops GitHub from making a mention, a reference or a link, which a backslash does not. */
function escapeMarkdown(raw: string): string {
  return escapeControlCharacters(raw)
    .replace(/[\\`*_[\]|~$!#]/g, "\\$&")
    .replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/@|\\#|:(?=\/\/)|www(?=\.)/gi, "$&&#8203;")
    .replace(/^(\s*\d*)([-+=.)])/, "$1\\$2")
    .replaceAll("\n", "<br>")
    .trim();
}

function formatCodeSpan(raw: string): string {
  const content = toSingleLine(raw);
  const longestRun = (content.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  const fence = "`".repeat(longestRun + 1);
  return longestRun > 0 ? `${fence} ${content} ${fence}` : `${fence}${content}${fence}`;
}

function renderItem(block: ItemBlock): string {
  const { locations, suffix } = summarizeLocations(block, MAX_LOCATION_COUNT);
  const count = block.count && block.count > 1 ? ` ×${formatNumber(block.count)}` : "";
  return [
    `${TONE_ICONS[block.tone]} **${escapeMarkdown(block.title)}**${count}${block.code ? ` ${formatCodeSpan(block.code)}` : ""}`,
    ...block.details.map(
      (detail) => `- ${detail.label ? `${escapeMarkdown(detail.label)}: ` : ""}${escapeMarkdown(detail.text)}`,
    ),
    ...(locations.length > 0 ? [`- at ${locations.map(formatCodeSpan).join(", ")}${suffix}`] : []),
  ].join("\n");
}

function renderBlock(block: Block): string {
  switch (block.kind) {
    case "heading":
      return `${block.major ? "###" : "####"} ${escapeMarkdown(block.text)}`;
    case "text":
      return escapeMarkdown(block.text);
    case "item":
      return renderItem(block);
    case "chart":
      return "";
    case "table": {
      const rows = block.rows
        .slice(0, MAX_ROW_COUNT)
        .map((row) => row.map((cell) => escapeMarkdown(normalizeCell(cell).text)));
      const lines = [block.columns.map(escapeMarkdown), block.columns.map(() => "---"), ...rows];
      const omittedCount = block.rows.length - rows.length;
      const note = omittedCount > 0 ? `\n\n… and ${formatCount(omittedCount, "more row")}.` : "";
      return lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n") + note;
    }
  }
}

/** Short enough for a pull-request comment, with the verdict first. */
export function* renderMarkdown(report: Report): Iterable<string> {
  const { tone, headline, detail } = getReportVerdict(report);
  yield `## ${TONE_ICONS[tone]} callpact ${escapeMarkdown(headline)}\n${detail ? `\n${escapeMarkdown(detail)}\n` : ""}`;
  let [length, omittedCount] = [0, 0];
  for (const block of createReportBlocks(report, { findingsPerId: MAX_FINDINGS_PER_ID })) {
    const rendered = renderBlock(block);
    if (length + rendered.length > MAX_MARKDOWN_LENGTH) omittedCount++;
    else if (rendered !== "") {
      length += rendered.length + 2;
      yield `\n${rendered}\n`;
    }
  }
  if (omittedCount > 0)
    yield `\n… and ${formatCount(omittedCount, "more entry", "more entries")}. The JSON and HTML reports have them all.\n`;
}
