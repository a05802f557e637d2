import { formatCount } from "@callpact/utils";
import { escapeControlCharacters } from "./escape-text.ts";
import type { Report } from "./model/report.ts";
import type { RenderOptions } from "./render-options.ts";
import type { TestCase } from "./section.ts";
import { flattenReports, isFailure, iterateTestCases, listFindingTestCases } from "./test-cases.ts";

type AnnotationLevel = "error" | "warning";

// GitHub shows 10 annotations of each level for a workflow step, and silently drops the rest.
const MAX_ANNOTATIONS_PER_LEVEL = 10;

const escapeData = (text: string): string =>
  escapeControlCharacters(text).replaceAll("%", "%25").replaceAll("\n", "%0A");
const escapeProperty = (text: string): string => escapeData(text).replaceAll(":", "%3A").replaceAll(",", "%2C");

function formatAnnotation(
  level: AnnotationLevel,
  { suite, name, message, file, line }: TestCase,
  prefix: string,
): string {
  const isInRepository = file !== undefined && !/^([/\\<-]|[A-Za-z]:)/.test(file);
  const properties = [
    isInRepository && `file=${escapeProperty(prefix + file)}`,
    isInRepository && line !== undefined && `line=${escapeProperty(String(line))}`,
    `title=${escapeProperty(suite === file ? name : `${name} (${suite})`)}`,
  ];
  return `::${level} ${properties.filter(Boolean).join(",")}::${escapeData(message ?? name)}\n`;
}

function* iterateProblems(report: Report, level: AnnotationLevel): Iterable<TestCase> {
  if (level === "warning") yield* listFindingTestCases(report, level);
  else for (const testCase of iterateTestCases(report)) if (isFailure(testCase)) yield testCase;
}

/** The first problems of one report, distinct ones before repeats, and the count of all. */
function selectProblems(problems: Iterable<TestCase>): { selected: TestCase[]; count: number } {
  const distinct = new Map<string, TestCase>();
  const repeated: TestCase[] = [];
  let count = 0;
  for (const problem of problems) {
    count++;
    if (distinct.size === MAX_ANNOTATIONS_PER_LEVEL) continue;
    const key = problem.message ?? problem.name;
    if (!distinct.has(key)) distinct.set(key, problem);
    else if (repeated.length < MAX_ANNOTATIONS_PER_LEVEL) repeated.push(problem);
  }
  return { selected: [...distinct.values(), ...repeated], count };
}

export function* renderGithub(report: Report, { pathPrefix = "" }: RenderOptions = {}): Iterable<string> {
  const prefix = pathPrefix === "" || pathPrefix.startsWith("..") ? "" : `${pathPrefix.replaceAll("\\", "/")}/`;
  for (const level of ["error", "warning"] as const) {
    const steps = flattenReports(report).map((step) => selectProblems(iterateProblems(step.report, level)));
    // Round-robin over the steps, so that a hundred stale files cannot displace a breaking change.
    const annotated = steps
      .flatMap(({ selected }) => selected.map((testCase, rank) => ({ testCase, rank })))
      .sort((left, right) => left.rank - right.rank)
      .slice(0, MAX_ANNOTATIONS_PER_LEVEL);
    for (const { testCase } of annotated) yield formatAnnotation(level, testCase, prefix);
    const omittedCount = steps.reduce((sum, { count }) => sum + count, 0) - annotated.length;
    if (omittedCount > 0)
      yield `::notice title=callpact::${formatCount(omittedCount, `more ${level}`)} without an annotation. See the log.\n`;
  }
}
