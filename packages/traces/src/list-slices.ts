import { countLines, toBuffer } from "./spans.ts";
import type { TraceBatch } from "./trace.ts";

// A large JSON array or YAML cassette is parsed a slice of whole items at a time, so that memory stays flat.

/** The size from which a slice ends at its next item. */
const JSON_SLICE_BYTES = 2 ** 20;
const YAML_SLICE_BYTES = 2 ** 19;
const COMMA_BYTE = 0x2c;

/** The text that makes a slice a document of its own. A comma that starts the slice stays outside it. */
export interface SliceFrame {
  prefix: string;
  suffix: string;
}

export interface ListSlice {
  bytes: Buffer;
  frame: SliceFrame;
}

/** Finds split offsets in a top-level JSON array incrementally. */
export class ArrayScanner {
  readonly #minSliceBytes: number;
  #depth = 0;
  #inString = false;
  #escaped = false;
  #sliceByteCount = 0;
  /** The array has closed. */
  isClosed = false;

  constructor(minSliceBytes = JSON_SLICE_BYTES) {
    this.#minSliceBytes = minSliceBytes;
  }

  /** The offsets in `chunk` of the commas that start a new slice. */
  findSplitOffsets(chunk: Buffer): number[] {
    const splitOffsets: number[] = [];
    let [depth, inString, escaped] = [this.#depth, this.#inString, this.#escaped];
    let sliceStart = -this.#sliceByteCount;
    for (let offset = 0; offset < chunk.length && !this.isClosed; offset++) {
      const byte = chunk[offset] as number;
      if (inString) {
        inString = escaped || byte !== 0x22;
        escaped = !escaped && byte === 0x5c;
      } else if (byte === 0x22) inString = true;
      // With this bit set, a square bracket is a curly one.
      else if ((byte | 0x20) === 0x7b) depth++;
      else if ((byte | 0x20) === 0x7d) this.isClosed = --depth === 0;
      else if (byte === COMMA_BYTE && depth === 1 && offset - sliceStart >= this.#minSliceBytes) {
        splitOffsets.push(offset);
        sliceStart = offset;
      }
    }
    [this.#depth, this.#inString, this.#escaped] = [depth, inString, escaped];
    this.#sliceByteCount = chunk.length - sliceStart;
    return splitOffsets;
  }
}

const FIRST_INTERACTION_PATTERN = /^((?:http_)?interactions:)\r?\n( *- +\w+:)/m;
const YAML_ALIAS_PATTERN = /[:-] \*[\w-]+\r?$/m;

/** A cassette's slices. One with aliases has none, since an alias may refer to any earlier interaction. */
export function sliceCassette(bytes: Buffer): ListSlice[] | undefined {
  if (bytes.length <= YAML_SLICE_BYTES) return undefined;
  const text = bytes.toString("latin1");
  const first = FIRST_INTERACTION_PATTERN.exec(text);
  if (!first || YAML_ALIAS_PATTERN.test(text)) return undefined;
  const [, listKey, itemStart] = first;
  const slices: ListSlice[] = [];
  for (let start = 0; start < bytes.length;) {
    const searchStart = Math.max(start, first.index) + YAML_SLICE_BYTES;
    const end = text.indexOf(`\n${itemStart}`, searchStart) + 1 || bytes.length;
    slices.push({
      bytes: bytes.subarray(start, end),
      frame: { prefix: start === 0 ? "" : `${listKey}\n`, suffix: "" },
    });
    start = end;
  }
  return slices;
}

/** Parses a slice that starts at `firstLine`. The batch renders as the slice, without its frame. */
export function parseSlice(
  { bytes, frame: { prefix, suffix } }: ListSlice,
  firstLine: number,
  parse: (document: Buffer) => TraceBatch,
): TraceBatch {
  const separator = bytes.subarray(0, bytes[0] === COMMA_BYTE ? 1 : 0);
  const batch = parse(Buffer.concat([Buffer.from(prefix), bytes.subarray(separator.length), Buffer.from(suffix)]));
  const lineOffset = firstLine - 1 - countLines(prefix, 0, prefix.length);
  const shiftLine = (line: number | undefined): number | undefined => line && line + lineOffset;
  for (const record of batch.records) {
    const { lineOf } = record;
    record.line += lineOffset;
    if (lineOf) record.lineOf = (node) => shiftLine(lineOf(node));
  }
  return {
    records: batch.records,
    findings: batch.findings.map((finding) => ({ ...finding, line: shiftLine(finding.line) ?? firstLine })),
    render() {
      const rendered = toBuffer(batch.render());
      return Buffer.concat([separator, rendered.subarray(prefix.length, rendered.length - suffix.length)]);
    },
  };
}
