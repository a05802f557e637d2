import type { Finding } from "@callpact/core";
import { getOwnProperty, isObject, patchJson, tryParseJson } from "@callpact/utils";
import { createUndecodableFinding } from "./findings.ts";
import { loadZlib } from "./node-builtins.ts";
import { isExactMode, type TraceBatch, type TraceOptions, type TraceRecord } from "./trace.ts";

// AWS's binary event stream. A frame is: total length, header length, CRC of those, headers, payload, CRC.

interface ParsedFrame {
  record: TraceRecord;
  render(): Buffer;
}

const PRELUDE_LENGTH = 12;
const EVENT_TYPE_PATTERN = /:(?:event|exception)-type.{3}(\w+)/s;

export function isFrameStart(bytes: Buffer, offset: number): boolean {
  if (bytes.length < offset + PRELUDE_LENGTH || bytes[offset] !== 0) return false;
  return loadZlib().crc32(bytes.subarray(offset, offset + 8)) === bytes.readUInt32BE(offset + 8);
}

function encodeFrame(headers: Buffer, payload: string): Buffer {
  const frame = Buffer.concat([Buffer.alloc(PRELUDE_LENGTH), headers, Buffer.from(payload), Buffer.alloc(4)]);
  frame.writeUInt32BE(frame.length, 0);
  frame.writeUInt32BE(headers.length, 4);
  frame.writeUInt32BE(loadZlib().crc32(frame.subarray(0, 8)), 8);
  frame.writeUInt32BE(loadZlib().crc32(frame.subarray(0, -4)), frame.length - 4);
  return frame;
}

/** A frame's record is `{<event type>: payload}`, or for InvokeModel the model's own event, unwrapped. */
function readFrame(frame: Buffer, line: number, exact: boolean): ParsedFrame | undefined {
  const headers = frame.subarray(PRELUDE_LENGTH, PRELUDE_LENGTH + frame.readUInt32BE(4));
  const type = EVENT_TYPE_PATTERN.exec(headers.toString("latin1"))?.[1] ?? "event";
  const text = frame.toString("utf8", PRELUDE_LENGTH + headers.length, frame.length - 4) || "{}";
  const payload = tryParseJson(text, exact);
  if (!isObject(payload)) return undefined;
  const inner = typeof payload.bytes === "string" ? Buffer.from(payload.bytes, "base64").toString() : undefined;
  const record: TraceRecord = {
    value: inner === undefined ? { [type]: payload } : tryParseJson(inner, exact),
    line,
  };
  const getPayload = (): unknown =>
    inner === undefined
      ? getOwnProperty(record.value, type)
      : { ...payload, bytes: Buffer.from(patchJson(inner, record.value)).toString("base64") };
  if (record.value === undefined) return undefined;
  return {
    record,
    render: () => (record.changed ? encodeFrame(headers, patchJson(text, getPayload())) : frame),
  };
}

/** Each frame counts as one line. */
export function parseEventStream(bytes: Buffer, options: TraceOptions): TraceBatch {
  const frames: ParsedFrame[] = [];
  const findings: Finding[] = [];
  let offset = 0;
  while (offset < bytes.length) {
    const length = isFrameStart(bytes, offset) ? bytes.readUInt32BE(offset) : 0;
    const isComplete = length >= PRELUDE_LENGTH + 4 && offset + length <= bytes.length;
    const line = frames.length + 1;
    const frame = isComplete && readFrame(bytes.subarray(offset, offset + length), line, isExactMode(options));
    if (!frame) {
      findings.push(createUndecodableFinding("The binary event stream is damaged or cut off.", { line }));
      break;
    }
    frames.push(frame);
    offset += length;
  }
  return {
    records: frames.map((frame) => frame.record),
    findings,
    render: () => Buffer.concat([...frames.map((frame) => frame.render()), bytes.subarray(offset)]),
  };
}
