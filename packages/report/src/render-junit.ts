import { escapeMarkup } from "./escape-text.ts";
import type { Report } from "./model/report.ts";
import { formatLocation } from "./report-blocks.ts";
import type { TestCase } from "./section.ts";
import { flattenReports, iterateTestCases, listFindingTestCases } from "./test-cases.ts";

type TestCounts = Record<"tests" | "failures" | "errors" | "skipped", number>;

const STATUS_ATTRIBUTES = { failed: "failures", error: "errors", skipped: "skipped" } as const;
/** Bounds memory. Past it, every name gets a serial number. */
const MAX_TRACKED_NAME_COUNT = 50_000;
const STATUS_ELEMENTS = { failed: "failure", error: "error", skipped: "skipped" };

function formatAttributes(values: Record<string, string | number | undefined>): string {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => ` ${name}="${escapeMarkup(String(value)).replaceAll("\n", "&#10;")}"`)
    .join("");
}

function countTestCases(report: Report, total: TestCounts): TestCounts {
  const counts: TestCounts = { tests: 0, failures: 0, errors: 0, skipped: 0 };
  for (const { status } of iterateTestCases(report)) {
    for (const counter of [counts, total]) {
      counter.tests++;
      if (status !== "passed") counter[STATUS_ATTRIBUTES[status]]++;
    }
  }
  return counts;
}

function formatFailureText({ message = "", file, line }: TestCase): string {
  return file === undefined ? message : `${message}\nat ${formatLocation({ file, line })}`;
}

function renderTestCase(testCase: TestCase): string {
  const { suite, name, status, message = "", file, line } = testCase;
  const startTag = `    <testcase${formatAttributes({ classname: suite, name, file, line })}`;
  if (status === "passed") return `${startTag}/>\n`;
  const element = STATUS_ELEMENTS[status];
  const outcome = `<${element}${formatAttributes({ message: message.split("\n")[0] })}>${escapeMarkup(formatFailureText(testCase))}</${element}>`;
  return `${startTag}>\n      ${outcome}\n    </testcase>\n`;
}

/**
 * GitLab identifies a test by its class name and name, across suites, and keeps only one of each. The returned
 * function adds an ordinal to a repeated name.
 */
function createNameDeduplicator(): (testCase: TestCase) => TestCase {
  const counts = new Map<string, number>();
  let untrackedCount = 0;
  return function deduplicate(testCase): TestCase {
    const { suite, name } = testCase;
    if (counts.size >= MAX_TRACKED_NAME_COUNT) return { ...testCase, name: `${name} #${++untrackedCount}` };
    const key = escapeMarkup(`${suite}_${name}`);
    const ordinal = (counts.get(key) ?? 0) + 1;
    counts.set(key, ordinal);
    return ordinal === 1 ? testCase : deduplicate({ ...testCase, name: `${name} (${ordinal})` });
  };
}

export function* renderJunit(report: Report): Iterable<string> {
  const total: TestCounts = { tests: 0, failures: 0, errors: 0, skipped: 0 };
  // The counts come first in the file, so the cases are read twice rather than held.
  const suites = flattenReports(report).map((suite) => ({
    ...suite,
    counts: countTestCases(suite.report, total),
  }));
  yield `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites${formatAttributes({ name: "callpact", ...total })}>\n`;
  const deduplicateName = createNameDeduplicator();
  for (const { name, report: stepReport, counts } of suites) {
    const warnings = listFindingTestCases(stepReport, "warning");
    if (counts.tests === 0 && warnings.length === 0) continue;
    yield `  <testsuite${formatAttributes({ name, ...counts })}>\n`;
    for (const testCase of iterateTestCases(stepReport)) yield renderTestCase(deduplicateName(testCase));
    const notes = warnings.map((warning) => `warning ${warning.suite}: ${warning.name}: ${formatFailureText(warning)}`);
    if (notes.length > 0) yield `    <system-out>${escapeMarkup(notes.join("\n"))}</system-out>\n`;
    yield "  </testsuite>\n";
  }
  yield "</testsuites>\n";
}
