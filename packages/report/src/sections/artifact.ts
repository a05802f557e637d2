import { formatCount, formatNumber } from "@callpact/utils";
import type { Report } from "../model/report.ts";
import type { Block, Cell, ReportSection, Tone } from "../section.ts";

const MAX_PATH_COUNT = 20;

interface PathGroup {
  state: string;
  paths: string[];
  /** Without a tone, the group is only counted. */
  tone?: Tone;
}

function groupPathsByState({ artifacts, artifactInspection }: Report): PathGroup[] {
  if (!artifacts) return [];
  if (artifactInspection) {
    const { checked, missing, stale, cleanable } = artifactInspection;
    // With `--check`, findings name the files.
    const tone = checked ? undefined : "warn";
    return [
      { state: "fresh", paths: artifacts.unchanged },
      { state: "missing", paths: missing, tone },
      { state: "stale", paths: stale, tone },
      { state: "cleanable", paths: cleanable, tone },
    ];
  }
  const prefix = artifacts.dryRun ? "would be " : "";
  return [
    { state: `${prefix}created`, paths: artifacts.created, tone: "good" },
    { state: `${prefix}updated`, paths: artifacts.updated, tone: "good" },
    { state: `${prefix}deleted`, paths: artifacts.deleted, tone: "warn" },
    { state: "unchanged", paths: artifacts.unchanged },
  ];
}

function createGroupRows({ state, paths, tone }: PathGroup): Cell[][] {
  if (!tone) return [];
  const omittedCount = paths.length - MAX_PATH_COUNT;
  const visiblePaths = [
    ...paths.slice(0, MAX_PATH_COUNT),
    ...(omittedCount > 0 ? [`… and ${formatNumber(omittedCount)} more`] : []),
  ];
  return visiblePaths.map((path) => [{ text: state, tone }, path]);
}

export const artifactSection: ReportSection = {
  createBlocks(report) {
    const rows = groupPathsByState(report).flatMap(createGroupRows);
    if (rows.length === 0) return [];
    const table: Block = { kind: "table", columns: ["State", "File"], rows };
    if (!report.artifactInspection) return [table];
    const command = `callpact generate${report.artifactInspection.cleanable.length > 0 ? " --clean" : ""}`;
    return [table, { kind: "text", text: `Run \`${command}\` to bring them up to date.` }];
  },

  formatSummary(report) {
    const counts = groupPathsByState(report)
      .filter(({ paths }) => paths.length > 0)
      .map(
        ({ state, paths }, index) =>
          `${index === 0 ? formatCount(paths.length, "file") : formatNumber(paths.length)} ${state}`,
      );
    return counts.length > 0 ? counts.join(", ") : undefined;
  },
};
