import type { Finding } from "@callpact/core";
import type { ScenarioFinding, ScenarioResult } from "@callpact/scenarios";
import { formatNumber } from "@callpact/utils";
import { type Block, createNote, type ItemBlock } from "../section.ts";
import { formatPassRate, VERDICT_TONES } from "./grid.ts";

type ItemDetail = ItemBlock["details"][number];

const MAX_FINDING_COUNT = 12;
const MAX_RESULT_COUNT = 100;
const CALL_LABELS = new Map([
  ["match.missing-call", "missing"],
  ["match.extra-call", "extra"],
  ["match.forbidden-call", "forbidden"],
]);

function createFindingDetails(finding: ScenarioFinding): ItemDetail[] {
  const { id, title, message, suggestion, contractName, path, expected, received, severity } = finding;
  const note = suggestion ? [{ label: " ", text: suggestion, tone: "muted" as const }] : [];
  const label = CALL_LABELS.get(id);
  if (label) return [{ label, text: expected ?? received ?? message, tone: expected ? "good" : "bad" }];
  if (expected === undefined || received === undefined) {
    const isInvalid = id === "match.invalid-call";
    return [
      { label: isInvalid ? "invalid" : "because", text: isInvalid ? `${contractName}: ${message}` : message },
      ...note,
    ];
  }
  const subject = [contractName, path].filter(Boolean).join(" › ");
  return [
    {
      label: severity === "error" ? "differs" : severity === "info" ? "judged" : "unsettled",
      text: subject || title,
    },
    { label: "  expected", text: expected, tone: "good" },
    { label: "  received", text: received, tone: severity === "error" ? "bad" : "warn" },
    ...note,
  ];
}

const formatOverflow = (count: number): string => `… and ${formatNumber(count)} more. --json lists them all.`;

type ResultText = Pick<ScenarioResult, "findings" | "text" | "passRate">;

function createResultDetails({ findings, text, passRate }: ResultText): ItemDetail[] {
  const details = findings.slice(0, MAX_FINDING_COUNT).flatMap(createFindingDetails);
  if (passRate)
    details.unshift({
      label: "passed",
      text: `${formatPassRate(passRate)}; the minimum is ${passRate.minimum}`,
    });
  const omittedCount = findings.length - MAX_FINDING_COUNT;
  if (omittedCount > 0) details.push({ text: formatOverflow(omittedCount), tone: "muted" });
  if (text) details.push({ label: "said", text, tone: "muted" });
  return details;
}

/** A result's findings, as plain-text lines. */
export function formatResultText(result: ResultText): string {
  return createResultDetails(result)
    .map(({ label = "", text }) => `${label.padEnd(10)}  ${text}`)
    .join("\n");
}

/** Expected and actual values for each result that has findings. Results with one cause share an item. */
export function createResultItems(results: readonly ScenarioResult[], reported: readonly Finding[]): Block[] {
  const reportedCauses = new Set(reported.map(({ id, message }) => `${id} ${message}`));
  const items = new Map<string, { ids: string[]; result: ScenarioResult }>();
  for (const result of results) {
    const [first] = result.findings;
    const cause = `${first?.id} ${first?.message}`;
    if (!first || reportedCauses.has(cause)) continue;
    const isShared = result.verdict === "error" || result.source === "ledger";
    const key = `${result.model}\n${isShared ? cause : result.id}`;
    items.getOrInsert(key, { ids: [], result }).ids.push(result.id);
  }
  const blocks = [...items.values()].slice(0, MAX_RESULT_COUNT).map(({ ids, result }): Block => {
    const { model, verdict, regressed, findings, file } = result;
    const subject = ids.length > 3 ? `${ids[0]} and ${formatNumber(ids.length - 1)} more` : ids.join(", ");
    return {
      kind: "item",
      tone: VERDICT_TONES[verdict],
      title: `${subject} on ${model}${regressed ? ": regressed" : ""}`,
      code: findings[0]?.id,
      details: createResultDetails(result),
      places: file && ids.length === 1 ? [{ file }] : [],
    };
  });
  const omittedCount = items.size - blocks.length;
  return [...blocks, ...createNote(omittedCount > 0 && formatOverflow(omittedCount))];
}
