import type { Report } from "./model/report.ts";

export type Tone = "good" | "bad" | "warn" | "muted";

export type Cell = string | { text: string; tone?: Tone };

/** Plain text throughout. Each renderer escapes it for its own format. */
export type Block =
  /** A major heading starts a step, which may have headings of its own. */
  | { kind: "heading"; text: string; major?: boolean }
  | { kind: "text"; text: string; tone?: Tone }
  | { kind: "table"; columns: string[]; rows: Cell[][] }
  | { kind: "chart"; title: string; bars: { label: string; value: number; tone?: Tone }[] }
  | ItemBlock;

/** One problem or change: a headline, then labelled details such as "expected" and "received". */
export interface ItemBlock {
  kind: "item";
  tone: Tone;
  title: string;
  /** A finding id, an issue code or a rule id. */
  code?: string;
  /** The number of occurrences, when the item represents a group. */
  count?: number;
  details: { label?: string; text: string; tone?: Tone }[];
  places?: { file: string; line?: number }[];
}

/** A muted text block, or no block when `text` is false or undefined. */
export const createNote = (text: string | false | undefined): Block[] =>
  text ? [{ kind: "text", tone: "muted", text }] : [];

/** One row of a JUnit report, and one annotation when it fails. */
export interface TestCase {
  suite: string;
  name: string;
  status: "passed" | "failed" | "error" | "skipped";
  message?: string;
  file?: string;
  line?: number;
}

/** Renders one feature's report fields. Each method returns an empty result when the report lacks those fields. */
export interface ReportSection {
  /** For the terminal, Markdown and HTML. The report's `findings` are rendered separately. */
  createBlocks(report: Report): Block[];
  /** Its part of the verdict line, such as "3 of 40 calls invalid". */
  formatSummary?(report: Report): string | undefined;
  listTestCases?(report: Report): Iterable<TestCase>;
}
