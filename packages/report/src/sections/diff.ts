import type { Change, Mention } from "@callpact/diff";
import { formatCount, formatNumber, stringifyJson } from "@callpact/utils";
import { type DiffSummary, failsRun, needsWaiver } from "../model/diff-report.ts";
import { type Block, createNote, type ItemBlock, type ReportSection, type TestCase } from "../section.ts";

const GROUP_HEADINGS = {
  breaking: "Breaking",
  undecided: "Undecided",
  behavior: "May change behavior",
  waived: "Waived",
  safe: "Safe",
};
type ChangeGroup = keyof typeof GROUP_HEADINGS;
const CHANGE_GROUPS = Object.keys(GROUP_HEADINGS) as ChangeGroup[];

/** Display limits. The JSON report is not truncated. */
const MAX_CHANGES_PER_GROUP = 100;
const MAX_MENTION_COUNT = 10;
const MAX_VALUE_LENGTH = 400;

const getChangeGroup = ({ level, waived, undecided }: Change): ChangeGroup =>
  waived !== undefined ? "waived" : undecided ? "undecided" : level;

/** The non-empty groups, in display order. */
const groupChanges = (changes: readonly Change[]): [ChangeGroup, Change[]][] =>
  [...Map.groupBy(changes, getChangeGroup)].sort(
    ([left], [right]) => CHANGE_GROUPS.indexOf(left) - CHANGE_GROUPS.indexOf(right),
  );

function formatChangeTitle({ tool, side, path }: Change): string {
  return [tool, side === "output" && "output", path].filter(Boolean).join(" › ");
}

function formatValue(value: unknown): string {
  const text = stringifyJson(value);
  return text.length > MAX_VALUE_LENGTH ? `${text.slice(0, MAX_VALUE_LENGTH)}… (whole in --json)` : text;
}

function formatMentions(mentions: readonly Mention[]): string {
  const locations = mentions.slice(0, MAX_MENTION_COUNT).map(({ where, file, line }) => where ?? `${file}:${line}`);
  const omittedCount = mentions.length - locations.length;
  return `${locations.join(", ")}${omittedCount > 0 ? ` and ${formatNumber(omittedCount)} more` : ""}`;
}

function createChangeDetails(change: Change, failOn: DiffSummary["failOn"]): ItemBlock["details"] {
  const { message, witness, outputWitness, rename, brokenCalls, waived, fingerprint } = change;
  const details: ItemBlock["details"] = [{ text: message }];
  if (witness !== undefined) details.push({ label: "now fails", text: formatValue(witness), tone: "bad" });
  if (outputWitness !== undefined) details.push({ label: "may return", text: formatValue(outputWitness), tone: "bad" });
  if (brokenCalls)
    details.push({
      label: change.undecided ? "refuses" : "breaks",
      text: formatCount(brokenCalls.count, "recorded call"),
    });
  if (rename?.mentions.length) details.push({ label: "old name in", text: formatMentions(rename.mentions) });
  if (waived !== undefined) details.push({ label: "waived", text: waived });
  if (needsWaiver(change, failOn)) details.push({ label: "fingerprint", text: fingerprint, tone: "muted" });
  return details;
}

function createChangeItem(change: Change, failOn: DiffSummary["failOn"]): ItemBlock {
  const isWarning = ["undecided", "behavior"].includes(getChangeGroup(change));
  const tone = failsRun(change, failOn) ? "bad" : isWarning ? "warn" : "muted";
  const [title, details] = [formatChangeTitle(change), createChangeDetails(change, failOn)];
  return { kind: "item", tone, title, code: change.id, details, ...change.brokenCalls };
}

function createFooterLines(
  changes: readonly Change[],
  { baseline, tools, bump, replay, failOn }: DiffSummary,
): string[] {
  const lines = [`Compared ${formatCount(tools.after, "tool")} with ${baseline}.`];
  if (replay) {
    const invalid =
      replay.alreadyInvalid > 0
        ? `, and ${formatNumber(replay.alreadyInvalid)} did not honour the baseline either`
        : "";
    lines.push(
      `Replayed ${formatCount(replay.calls, "recorded call")}: ${formatNumber(replay.broken)} would break${invalid}.`,
    );
  }
  if (bump !== "none") lines.push(`Suggested version bump: ${bump}.`);
  const failing = changes.find((change) => needsWaiver(change, failOn));
  if (failing) {
    lines.push(
      `If a change is intended, add it to the config: waivers: [{ fingerprint: "${failing.fingerprint}", reason: "…" }]`,
    );
  }
  return lines;
}

export const diffSection: ReportSection = {
  createBlocks({ changes, diff }) {
    if (!changes || !diff) return [];
    const groups = groupChanges(changes).flatMap(([group, members]): Block[] => {
      const omittedCount = members.length - MAX_CHANGES_PER_GROUP;
      return [
        { kind: "heading", text: GROUP_HEADINGS[group] },
        ...members.slice(0, MAX_CHANGES_PER_GROUP).map((change) => createChangeItem(change, diff.failOn)),
        ...createNote(omittedCount > 0 && `And ${formatNumber(omittedCount)} more, listed by --json.`),
      ];
    });
    return [...groups, ...createFooterLines(changes, diff).flatMap(createNote)];
  },

  formatSummary({ changes }) {
    if (!changes) return undefined;
    const counts = groupChanges(changes).map(([group, { length }]) => formatCount(length, `${group} change`));
    return counts.join(", ") || "no changes";
  },

  *listTestCases({ changes = [], diff }): Iterable<TestCase> {
    if (!diff) return;
    for (const change of changes) {
      const details = createChangeDetails(change, diff.failOn).map(({ label, text }) =>
        label ? `${label}: ${text}` : text,
      );
      yield {
        suite: change.id,
        name: formatChangeTitle(change),
        status: needsWaiver(change, diff.failOn) ? "failed" : change.waived === undefined ? "passed" : "skipped",
        message: details.join("\n"),
        ...change.brokenCalls?.places[0],
      };
    }
  },
};
