import { exceedsNestingLimit, type Finding, tryParseJson } from "@callpact/utils";
import { createNestingLimitFinding, createReadingFinding } from "./findings.ts";
import { LineParser, type LineSpan } from "./line-parser.ts";
import type { RecordReader } from "./record-scanner.ts";

class LineFeeder extends LineParser {
  readonly malformedLines: number[] = [];
  hasRecords = false;
  readonly #reader: RecordReader;

  constructor(reader: RecordReader, exact: boolean) {
    super(exact);
    this.#reader = reader;
  }

  protected addValue(value: unknown, { line }: LineSpan): void {
    this.hasRecords = true;
    this.#reader.read(value, { line });
  }

  protected addText({ line }: LineSpan, malformed: string | undefined): void {
    if (malformed) this.malformedLines.push(line);
  }

  protected addDone(): void {
    this.#reader.endStreams({ reason: "complete" });
  }
}

/** The default `feedCapture`, which needs no Node module: reads a parsed value, or JSON, JSONL or SSE text. */
export function feedText(capture: unknown, reader: RecordReader, exact: boolean): Finding[] {
  const document = typeof capture === "string" ? tryParseJson(capture.trim(), exact) : capture;
  if (typeof capture !== "string" || document !== undefined) {
    reader.read(document, {});
    return [];
  }
  if (exceedsNestingLimit(capture)) return [createNestingLimitFinding()];
  const feeder = new LineFeeder(reader, exact);
  for (const [index, text] of capture.split("\n").entries())
    feeder.readLine({ line: index + 1, start: 0, end: 0, text: text.trim() });
  feeder.endEvent();
  const { hasRecords, malformedLines } = feeder;
  const message = `The ${hasRecords ? "line" : "text"} is not valid JSON.`;
  return (hasRecords ? malformedLines : malformedLines.slice(0, 1)).map((line) =>
    createReadingFinding("capture.file-invalid-json", { message, line }),
  );
}
