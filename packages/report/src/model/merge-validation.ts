import type { Finding } from "@callpact/core";
import { finishReport } from "@callpact/core";
import { EXIT_CODES, selectWorstExitCode } from "@callpact/core/internal";
import { compareText, toCanonicalJson } from "@callpact/utils";
import { type Report, type ReportDraft } from "./report.ts";
import type { FailureGroup, ResultCounts, ValidationSummary } from "./validation-report.ts";

export const MAX_LOCATIONS_PER_GROUP = 10;

export const getFailureGroupKey = (group: Pick<FailureGroup, "contractName" | "code" | "path" | "message">): string =>
  `${group.contractName}\0${group.path}\0${group.code}\0${group.message}`;

/** One item for each key, in key order. */
function mergeByKey<Item>(
  items: Item[],
  getKey: (item: Item) => string,
  mergeItems: (sum: Item, item: Item) => Item,
): Item[] {
  const groups = [...Map.groupBy(items, getKey)].sort(([left], [right]) => compareText(left, right));
  return groups.map(([, members]) => members.reduce(mergeItems));
}

const addCounts = (sum: ResultCounts, item: ResultCounts): ResultCounts => ({
  validResults: sum.validResults + item.validResults,
  invalidResults: sum.invalidResults + item.invalidResults,
});

const compareByFile = (left: { file?: string }, right: { file?: string }): number =>
  compareText(left.file ?? "", right.file ?? "");

const isNoCallsFinding = ({ id }: Finding): boolean => id === "capture.no-calls";

function mergeGroups(sum: FailureGroup, group: FailureGroup): FailureGroup {
  const first = compareByFile(sum.places[0] ?? {}, group.places[0] ?? {}) <= 0 ? sum : group;
  const places = [...sum.places, ...group.places].sort(compareByFile).slice(0, MAX_LOCATIONS_PER_GROUP);
  return { ...first, count: sum.count + group.count, places };
}

function summarizeSuites(files: ValidationSummary["files"]): ValidationSummary["suites"] {
  return [...new Set(files.flatMap((file) => file.suiteNames))].sort(compareText).map((name) => {
    const members = files.filter((file) => file.suiteNames.includes(name));
    const counts = members.reduce<ResultCounts>(addCounts, { validResults: 0, invalidResults: 0 });
    return { name, files: members.map((file) => file.path), ...counts };
  });
}

/** Sums and sorts partial summaries. A single run and a merge both use it, so their reports agree. */
export function combineValidation(
  parts: readonly Omit<ValidationSummary, "suites">[],
  findings: readonly Finding[],
): Required<Pick<ReportDraft, "validation" | "counts" | "findings">> {
  const files = mergeByKey(
    parts.flatMap((part) => part.files),
    (file) => file.path,
    (sum, file) => ({
      ...sum,
      suiteNames: [...new Set([...sum.suiteNames, ...file.suiteNames])],
      ...addCounts(sum, file),
    }),
  );
  const contracts = mergeByKey(
    parts.flatMap((part) => part.contracts),
    (contract) => contract.name,
    (sum, item) => ({
      ...sum,
      ...addCounts(sum, item),
      unknownResults: sum.unknownResults + item.unknownResults,
    }),
  );
  const groups = mergeByKey(
    parts.flatMap((part) => part.groups),
    getFailureGroupKey,
    mergeGroups,
  ).sort((left, right) => right.count - left.count);
  return {
    // `capture.no-calls` is a consequence of any other error, so it sorts last.
    findings: findings.toSorted(
      (left, right) => +isNoCallsFinding(left) - +isNoCallsFinding(right) || compareByFile(left, right),
    ),
    counts: files.reduce<ResultCounts>(addCounts, { validResults: 0, invalidResults: 0 }),
    validation: { suites: summarizeSuites(files), files, contracts, groups },
  };
}

/** The report that one `validate` run over the files of all these would have given. */
export function mergeValidationReports(reports: readonly Report[]): Report {
  const parts = reports.flatMap((report) => report.validation ?? []);
  const hasCalls = parts.some((part) => part.contracts.length > 0);
  // Deduplicates the project findings that every run repeats. A run without calls passes if another has calls.
  const seen = new Set<string>();
  const findings = reports.flatMap((report) => {
    const newFindings = report.findings.filter((finding) => !seen.has(toCanonicalJson(finding)));
    for (const finding of newFindings) seen.add(toCanonicalJson(finding));
    return newFindings.filter((finding) => !isNoCallsFinding(finding) || !hasCalls);
  });
  const completedReports = reports.filter((report) => report.validation);
  const hasAllResults = completedReports.length > 0 && completedReports.every((report) => report.results);
  return finishReport("validate", {
    ...combineValidation(parts, findings),
    ...(hasAllResults && {
      results: completedReports.flatMap((report) => [...(report.results ?? [])]).sort(compareByFile),
    }),
    exitCode: selectWorstExitCode(
      reports.map(({ exitCode }) => (exitCode === EXIT_CODES.violations ? undefined : exitCode)),
    ),
  });
}
