import { formatNumber } from "@callpact/utils";
import { escapeMarkup } from "../escape-text.ts";
import type { Report } from "../model/report.ts";
import {
  createReportBlocks,
  normalizeCell,
  type ReportVerdict,
  summarizeLocations,
  TONE_SYMBOLS,
} from "../report-blocks.ts";
import type { Block, ItemBlock, Tone } from "../section.ts";

const MAX_FINDINGS_PER_ID = 500;
const MAX_LOCATION_COUNT = 20;

// A saved report is untrusted input, so even a tone is escaped.
const formatToneAttribute = (tone: Tone | undefined): string => (tone ? ` class="${escapeMarkup(tone)}"` : "");

function renderItem(block: ItemBlock): string {
  const { locations, suffix } = summarizeLocations(block, MAX_LOCATION_COUNT);
  const details = block.details.map(({ label, text, tone }) =>
    label
      ? `<dt>${escapeMarkup(label)}</dt><dd${formatToneAttribute(tone)}>${escapeMarkup(text)}</dd>`
      : `<dd class="wide ${escapeMarkup(tone ?? "")}">${escapeMarkup(text)}</dd>`,
  );
  if (locations.length > 0) details.push(`<dt>at</dt><dd>${escapeMarkup(locations.join(", ") + suffix)}</dd>`);
  const count =
    block.count && block.count > 1 ? `<span class="count">×${escapeMarkup(formatNumber(block.count))}</span>` : "";
  const code = block.code ? `<code>${escapeMarkup(block.code)}</code>` : "";
  return `<article class="item ${escapeMarkup(block.tone)}" data-row><h3><span><span class="mark">${TONE_SYMBOLS[block.tone]}</span> ${escapeMarkup(block.title)}</span>${count}${code}</h3><dl>${details.join("")}</dl></article>`;
}

export function renderBlockHtml(block: Block): string {
  switch (block.kind) {
    case "heading":
      return `<h2${block.major ? ' class="major"' : ""}>${escapeMarkup(block.text)}</h2>`;
    case "text":
      return `<p${formatToneAttribute(block.tone)}>${escapeMarkup(block.text)}</p>`;
    case "item":
      return renderItem(block);
    case "table": {
      const head = block.columns.map((column) => `<th>${escapeMarkup(column)}</th>`).join("");
      const rows = block.rows.map((row) =>
        row.map(normalizeCell).map(({ text, tone }) => `<td${formatToneAttribute(tone)}>${escapeMarkup(text)}</td>`),
      );
      const body = rows.map((cells) => `<tr data-row>${cells.join("")}</tr>`).join("");
      return `<div class="table" tabindex="0"><table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>`;
    }
    case "chart": {
      const maxValue = block.bars.reduce((maximum, { value }) => Math.max(maximum, value), 0) || 1;
      const bars = block.bars.map(
        ({ label, value, tone = "bad" }) =>
          `<span>${escapeMarkup(label)}</span><progress${formatToneAttribute(tone)} max="${Number(maxValue)}" value="${Number(value)}"></progress><b>${escapeMarkup(formatNumber(value))}</b>`,
      );
      return `<figure class="chart"><figcaption>${escapeMarkup(block.title)}</figcaption><div>${bars.join("")}</div></figure>`;
    }
  }
}

export function renderVerdictHtml({ tone, headline, detail }: ReportVerdict): string {
  return `<header class="verdict ${tone}"><span class="mark">${TONE_SYMBOLS[tone]}</span><div><h1>${escapeMarkup(headline)}</h1><p>${escapeMarkup(detail)}</p></div></header>`;
}

/** A report's body, without a page around it. Every piece of text in it is escaped. */
export function renderBlocksHtml(report: Report): string {
  return `<div class="blocks">${createReportBlocks(report, { findingsPerId: MAX_FINDINGS_PER_ID, expandsEveryStep: true }).map(renderBlockHtml).join("\n")}</div>`;
}
