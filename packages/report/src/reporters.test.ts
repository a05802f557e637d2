import { type Finding, finishReport } from "@callpact/core";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { type ReporterName, reporters } from "./index.ts";
import type { Report } from "./model/report.ts";

const renderReport = (name: ReporterName, report: Report) => [...reporters[name](report)].join("");

function createReportWithText(text: string) {
  const finding: Finding = {
    id: "a.b",
    severity: "error",
    title: "T",
    message: text,
    contractName: text,
    file: text,
    line: 2,
  };
  const group = {
    contractName: text,
    code: "c",
    path: text,
    message: text,
    received: text,
    count: 1,
    places: [{ file: text, line: 1 }],
  };
  const contracts = [{ name: text, validResults: 0, invalidResults: 1, unknownResults: 0 }];
  return finishReport("validate", {
    findings: [finding],
    counts: { validResults: 0, invalidResults: 1 },
    validation: { suites: [], files: [], contracts, groups: [group] },
  });
}

const unsafeTextArbitrary = fc
  .array(
    fc.constantFrom(
      "<b>",
      "</script>",
      "]]>",
      "&",
      '"',
      "\n",
      "\r",
      "\x1b[2J",
      "\0",
      "\u202e",
      "\ud800",
      "::set-env",
      "##[x]",
      "|",
      "`",
      "@all",
      "%0A",
      ",",
      " ",
    ),
    { minLength: 1, maxLength: 6 },
  )
  .map((parts) => parts.join(""));

it("keeps a user's text as text in every format", async () => {
  const listTags = (markup: string) => markup.match(/<\/?[a-z!?]+/gi);
  const property = fc.asyncProperty(unsafeTextArbitrary, (text) => {
    const [report, plain] = [createReportWithText(text), createReportWithText("x")];
    for (const name of Object.keys(reporters) as ReporterName[]) {
      expect(renderReport(name, report)).not.toMatch(/[^\P{Cc}\n]|\u202e|\p{Surrogate}/u);
    }
    expect(JSON.parse(renderReport("json", report))).toEqual(report);
    expect(listTags(renderReport("junit", report))).toEqual(listTags(renderReport("junit", plain)));
    expect(listTags(renderReport("html", report))).toEqual(listTags(renderReport("html", plain)));
    expect(renderReport("terminal", report)).not.toMatch(/^\s*::|##\[/m);
    expect(renderReport("github", report)).toMatch(/^(::error [^\n:]*::[^\n]*\n){2}$/);

    const markdown = renderReport("markdown", report);
    expect(markdown.split("\n")).toHaveLength(renderReport("markdown", plain).split("\n").length);
    const outsideCode = markdown.replaceAll("\\`", "").replace(/^- at .*$/gm, "");
    expect(outsideCode).not.toMatch(/<(?!br>)|@all/);
  });
  await fc.assert(property, { seed: 9, numRuns: 200 });
});

it("gives JUnit a failing case whenever the run did not pass", () => {
  expect(renderReport("junit", finishReport("diff", { findings: [], exitCode: 1 }))).toContain(
    'tests="1" failures="1"',
  );
  expect(renderReport("junit", finishReport("diff", { findings: [] }))).toContain('tests="1" failures="0"');
});

it("keeps Markdown short enough for a comment, and counts the omitted entries", () => {
  const findings = Array.from({ length: 2000 }, (_, index) => ({
    id: `a.${index}`,
    severity: "error" as const,
    title: "T",
    message: "x".repeat(100),
  }));
  const markdown = renderReport("markdown", finishReport("check", { findings }));
  expect(markdown.length).toBeLessThan(65_536);
  expect(markdown).toMatch(/and [\d,]+ more entries/);
});

it("annotates files by their path from the repository's root", () => {
  expect([...reporters.github(createReportWithText("log.json"), { pathPrefix: "apps/bot" })][0]).toMatch(
    /^::error file=apps\/bot\/log\.json,line=2,/,
  );
});

const createStaleReport = (count: number) =>
  finishReport("artifacts", {
    findings: Array.from({ length: count }, (_, index) => ({
      id: "artifact.stale",
      severity: "error" as const,
      title: "Out of date",
      message: `${index}.md is stale.`,
      suggestion: "Generate.",
      file: `${index}.md`,
    })),
  });

it("lists files with one problem under one heading", () => {
  expect(renderReport("terminal", createStaleReport(2))).toContain(
    "✗ Out of date  ×2  artifact.stale\n    0.md is stale.\n    1.md is stale.\n    fix  Generate.\n\n",
  );
  expect(renderReport("terminal", createStaleReport(30))).toContain("and 5 more artifact.stale");
});

it("gives every step an annotation before any step a second", () => {
  const steps = [createStaleReport(60), createReportWithText("late")].map((report) => ({
    name: report.command,
    report,
  }));
  const lines = [...reporters.github(finishReport("ci", { findings: [], steps }))];
  expect(lines).toHaveLength(11);
  expect(lines[1]).toContain("file=late");
  expect(lines[10]).toContain("52 more errors");
});

it("annotates a distinct problem before the repeats of another", () => {
  const [finding] = createStaleReport(1).findings;
  const repeats = Array.from({ length: 30 }, (_, line) => ({ ...finding!, line: line + 1 }));
  const report = finishReport("check", {
    findings: [...repeats, { ...finding!, line: 99, message: "Rare." }],
  });
  const lines = [...reporters.github(report)];
  expect(lines.filter((line) => line.startsWith("::error"))).toHaveLength(10);
  expect(lines[1]).toContain("Rare.");
});

it.each([3, 30_000])("gives every JUnit case a unique name, with %i findings in each step", (count) => {
  const findings = createStaleReport(count).findings.map((finding) => ({ ...finding, file: "a.md" }));
  const steps = ["a", "b"].map((name) => ({ name, report: finishReport(name, { findings }) }));
  const xml = renderReport("junit", finishReport("ci", { findings: [], steps }));
  const names = xml.match(/<testcase classname="[^"]*" name="[^"]*"/g);
  expect([names?.length, new Set(names).size]).toEqual([count * 2, count * 2]);
});
