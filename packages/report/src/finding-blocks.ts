import type { Finding, Severity } from "@callpact/core";
import { formatNumber } from "@callpact/utils";
import { type Block, createNote, type ItemBlock, type Tone } from "./section.ts";

const SEVERITY_TONES: Record<Severity, Tone> = { error: "bad", warning: "warn", info: "muted" };
const SEVERITIES: Severity[] = ["error", "warning", "info"];
const MAX_LOCATION_COUNT = 20;

export function formatFindingTitle({ title, contractName, path, target }: Finding): string {
  const subject = [contractName, path].filter(Boolean).join(" › ");
  return `${subject ? `${subject}: ` : ""}${title}${target ? ` (${target})` : ""}`;
}

function createEmptyItem(finding: Finding): Required<ItemBlock> {
  const [title, tone] = [formatFindingTitle(finding), SEVERITY_TONES[finding.severity]];
  const details = finding.suggestion ? [{ label: "fix", text: finding.suggestion }] : [];
  return { kind: "item", tone, title, code: finding.id, count: 0, details, places: [] };
}

/** Such as "docs/a.md is stale.", which needs no location and is listed with similar messages. */
const startsWithFilePath = ({ message, file, line }: Finding): boolean =>
  file !== undefined && line === undefined && message.startsWith(`${file} `);

/** The findings of one id, with at most `maxMessageCount` distinct messages. */
function createBlocksForId(id: string, findings: readonly Finding[], maxMessageCount: number): Block[] {
  const items = new Map<string, Required<ItemBlock>>();
  const renderedKeys = new Set<string>();
  let omittedCount = 0;
  for (const finding of findings) {
    const { message, suggestion, file, line } = finding;
    const title = formatFindingTitle(finding);
    const messageKey = `${title}\n${message}`;
    if (renderedKeys.size >= maxMessageCount && !renderedKeys.has(messageKey)) {
      omittedCount++;
      continue;
    }
    const isListed = startsWithFilePath(finding);
    const key = isListed ? `${title}\0${suggestion}` : messageKey;
    const item = items.getOrInsertComputed(key, () => createEmptyItem(finding));
    if (item.count === 0 || !renderedKeys.has(messageKey))
      item.details.splice(item.details.findLastIndex(({ label }) => !label) + 1, 0, { text: message });
    renderedKeys.add(messageKey);
    item.count++;
    if (file !== undefined && !isListed && item.places.length < MAX_LOCATION_COUNT) item.places.push({ file, line });
  }
  const text = `… and ${formatNumber(omittedCount)} more ${id}. --json lists them all.`;
  return [...items.values(), ...createNote(omittedCount > 0 && text)];
}

/** Sorted by severity. Findings that differ only in location become one item. */
export function createFindingBlocks(findings: readonly Finding[], maxMessagesPerId: number): Block[] {
  const findingsBySeverity = Map.groupBy(findings, ({ severity }) => severity);
  return SEVERITIES.flatMap((severity) => {
    const byId = Map.groupBy(findingsBySeverity.get(severity) ?? [], ({ id }) => id);
    return [...byId].flatMap(([id, group]) => createBlocksForId(id, group, maxMessagesPerId));
  });
}
