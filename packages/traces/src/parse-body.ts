import type { Finding } from "@callpact/core";
import { CALL_KEYWORD_PATTERN } from "@callpact/core/internal";
import { coerceToString } from "@callpact/core/provider";
import { isArray } from "@callpact/utils";
import { decodeStoredBody, decompress, detectCompression } from "./body-codec.ts";
import { detectContainer } from "./detect-container.ts";
import type { RecordedBody } from "./exchanges.ts";
import { createSizeLimitFinding, createUndecodableFinding } from "./findings.ts";
import { findHeaderSlot } from "./headers.ts";
import { isUtf8 } from "./node-builtins.ts";
import { parseBytes } from "./parse-bytes.ts";
import { toBuffer } from "./spans.ts";
import type { TraceOptions, TraceRecord } from "./trace.ts";

interface ParsedBody {
  records: TraceRecord[];
  findings: Finding[];
  /** Encodes the body for storage, after one of its records changed. */
  serialize?(): unknown;
}

function updateContentLength({ message }: RecordedBody, oldLength: number, newLength: number): void {
  const slot = findHeaderSlot(message, "content-length");
  const header = slot?.holder[slot.key];
  if (slot && coerceToString(header) === String(oldLength))
    slot.holder[slot.key] = typeof header === "string" ? String(newLength) : newLength;
  if (message.content_length === oldLength) message.content_length = newLength;
}

function createDecompressionFinding(error: unknown, compression: string | undefined): Finding {
  if (error instanceof RangeError) return createSizeLimitFinding("What the bodies decompress to");
  const cause = error instanceof TypeError ? "this version of Node cannot decompress" : "is damaged";
  return createUndecodableFinding(`A body holds ${compression} data that ${cause}.`);
}

export function parseBody(body: RecordedBody, options: TraceOptions, budget: { bytes: number }): ParsedBody {
  const value = body.holder[body.key];
  if (typeof value !== "string" && !(value instanceof Uint8Array) && !(isArray(value) && body.encoding)) {
    const record: TraceRecord = { value, line: 1 };
    return { records: [record], findings: [], serialize: () => record.value };
  }
  const wire = decodeStoredBody(value, body.encoding);
  const compression = detectCompression(wire.bytes, body);
  let plain: ReturnType<typeof decompress>;
  try {
    plain = decompress(wire.bytes, compression, budget.bytes);
    if (compression) budget.bytes -= plain.bytes.length;
  } catch (error) {
    if (error instanceof RangeError) budget.bytes = 0;
    return { records: [], findings: [createDecompressionFinding(error, compression)] };
  }
  const container = detectContainer(plain.bytes);
  const isEvents = container === "event-stream";
  if (
    !isEvents &&
    (container === "binary" || !isUtf8(plain.bytes.subarray(0, plain.bytes.indexOf("\n") + 1 || undefined)))
  ) {
    const records: TraceRecord[] = [];
    if (options.rewrite) records.push({ value: plain.bytes.toString(), line: 1, part: "text", binary: true });
    return { records, findings: [], serialize: () => value };
  }
  const batch = parseBytes(plain.bytes, container, options);
  // Pages, scripts and forms are recorded too. Their syntax errors are reported only if a call may be lost.
  const mayLoseCalls =
    batch.findings.length > 0 && (isEvents || CALL_KEYWORD_PATTERN.test(plain.bytes.toString("latin1")));
  const findings = mayLoseCalls ? batch.findings.slice(0, 1) : [];
  return {
    records: batch.records,
    findings: findings.map((finding) => ({
      ...finding,
      message: `In a ${body.part} body: ${finding.message}`,
    })),
    serialize() {
      const bytes = plain.encode(toBuffer(batch.render()));
      updateContentLength(body, wire.bytes.length, bytes.length);
      return wire.encode(bytes);
    },
  };
}
