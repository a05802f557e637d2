import { formatIssue } from "@callpact/core";
import { formatCount, formatNumber } from "@callpact/utils";
import type { FailureGroup, LocatedResult, ValidationSummary } from "../model/validation-report.ts";
import { type Block, type Cell, createNote, type ItemBlock, type ReportSection, type TestCase } from "../section.ts";

/** Display limits. The JSON report is not truncated. */
const MAX_GROUP_COUNT = 50;
const MAX_BAR_COUNT = 10;
const MAX_TOOL_COUNT = 50;

const formatGroupTitle = ({ contractName, path }: FailureGroup): string =>
  `${contractName || "(no name)"}${path ? ` › ${path}` : ""}`;

function createGroupBlock(group: FailureGroup): ItemBlock {
  const { code, count, message, received, places } = group;
  const details: ItemBlock["details"] = [{ text: message }];
  if (received !== undefined) details.push({ label: "received", text: received, tone: "bad" });
  return { kind: "item", tone: "bad", title: formatGroupTitle(group), code, count, details, places };
}

const createOverflowBlocks = (count: number, noun: string): Block[] =>
  createNote(count > 0 && `And ${formatCount(count, noun)}, listed by --json.`);

/** In order of name. When there are too many, those with most failures, and then most calls. */
function selectVisibleTools({ contracts }: ValidationSummary): ValidationSummary["contracts"] {
  const ranked = contracts.toSorted((a, b) => b.invalidResults - a.invalidResults || b.validResults - a.validResults);
  const selected = new Set(ranked.slice(0, MAX_TOOL_COUNT));
  return contracts.filter((contract) => selected.has(contract));
}

function createChart(title: string, counts: [label: string, count: number][]): Block {
  const totals = new Map<string, number>();
  for (const [label, count] of counts) if (count > 0) totals.set(label, (totals.get(label) ?? 0) + count);
  const bars = [...totals].map(([label, value]) => ({ label, value })).sort((left, right) => right.value - left.value);
  const suffix = bars.length > MAX_BAR_COUNT ? ` (top ${MAX_BAR_COUNT} of ${formatNumber(bars.length)})` : "";
  return { kind: "chart", title: title + suffix, bars: bars.slice(0, MAX_BAR_COUNT) };
}

function createCharts({ contracts, groups }: ValidationSummary): Block[] {
  if (groups.length === 0) return [];
  return [
    createChart(
      "Invalid calls by tool",
      contracts.map(({ name, invalidResults }) => [name || "(no name)", invalidResults]),
    ),
    createChart(
      "Failures by cause",
      groups.map(({ code, count }) => [code, count]),
    ),
  ];
}

function createCountsTable(contracts: ValidationSummary["contracts"]): Block {
  const createCell = (count: number, tone?: "bad" | "warn"): Cell => ({
    text: formatNumber(count),
    tone: count === 0 ? "muted" : tone,
  });
  const hasUnknownResults = contracts.some((contract) => contract.unknownResults > 0);
  const rows = contracts.map(({ name, validResults, invalidResults, unknownResults }) => [
    name || "(no name)",
    createCell(validResults),
    createCell(invalidResults, "bad"),
    ...(hasUnknownResults ? [createCell(unknownResults, "warn")] : []),
  ]);
  const columns = ["Tool", "Valid", "Invalid", ...(hasUnknownResults ? ["Unknown"] : [])];
  return { kind: "table", columns, rows };
}

function toTestCase(result: LocatedResult): TestCase {
  const { file, line } = result;
  const name = `${result.contractName ?? result.call?.name ?? "call"} (line ${line})`;
  const message = result.ok ? undefined : result.issues.map(formatIssue).join("\n");
  return { suite: file, name, status: result.ok ? "passed" : "failed", message, file, line };
}

function* iterateSummaryTestCases({ groups, contracts }: ValidationSummary): Iterable<TestCase> {
  for (const group of groups) {
    const suffix = group.count > 1 ? ` (one of ${formatCount(group.count, "call")})` : "";
    const message = `${group.path ? `${group.path}: ` : ""}${group.message}${suffix}`;
    for (const { file, line } of group.places) {
      const name = `${formatGroupTitle(group)} (line ${line})`;
      yield { suite: file, name, status: "failed", message, file, line };
    }
  }
  for (const contract of contracts.filter(({ validResults }) => validResults > 0)) {
    const name = `${contract.name}: ${formatCount(contract.validResults, "valid call")}`;
    yield { suite: "validate", name, status: "passed" };
  }
}

export const validationSection: ReportSection = {
  createBlocks({ validation }) {
    if (!validation || validation.contracts.length === 0) return [];
    const selected = validation.groups.slice(0, MAX_GROUP_COUNT);
    // Failures are grouped by tool, starting with the tool that has the largest group.
    const groupsByTool = Map.groupBy(selected, ({ contractName }) => contractName);
    const blocks = [...groupsByTool.values()].flat().map(createGroupBlock);
    return [
      ...createCharts(validation),
      ...blocks,
      ...createOverflowBlocks(validation.groups.length - MAX_GROUP_COUNT, "smaller group"),
      createCountsTable(selectVisibleTools(validation)),
      ...createOverflowBlocks(validation.contracts.length - MAX_TOOL_COUNT, "more tool"),
    ];
  },

  formatSummary({ validation, summary: { validResults, invalidResults } }) {
    if (!validation) return undefined;
    const validatedCount = validResults + invalidResults;
    const uncheckedCount = validation.contracts.reduce(
      (sum, contract) => sum + Math.max(0, contract.unknownResults - contract.invalidResults),
      0,
    );
    const verdict =
      invalidResults > 0
        ? `${formatNumber(invalidResults)} of ${formatCount(validatedCount, "call")} invalid`
        : `${formatCount(validatedCount, "call")} valid`;
    const unknown = uncheckedCount > 0 ? `, ${formatNumber(uncheckedCount)} to unknown tools not checked` : "";
    return `${validatedCount === 0 ? "no calls checked" : verdict} in ${formatCount(validation.files.length, "file")}${unknown}`;
  },

  *listTestCases({ validation, results }) {
    if (results) for (const result of results) yield toTestCase(result);
    else if (validation) yield* iterateSummaryTestCases(validation);
  },
};
