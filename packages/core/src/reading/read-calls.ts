import type { Finding } from "@callpact/utils";
import { feedText } from "./feed-text.ts";
import { type NormalizedCall, toNormalizedCall } from "./normalized-format.ts";
import type { ReadResult } from "./read-result.ts";
import type { ReadOptions } from "./record-scanner.ts";
import { ResultReader } from "./result-reader.ts";

/** Every call in a capture that is already in memory: a parsed value, or JSON, JSONL or SSE text. */
export function readCalls(capture: unknown, options: ReadOptions = {}): ReadResult {
  const reader = new ResultReader(options);
  const parseFindings = (options.feedCapture ?? feedText)(capture, reader, options.exact === true);
  const result = reader.finish(parseFindings.length > 0);
  return { ...result, findings: [...parseFindings, ...result.findings] };
}

export interface NormalizeOptions extends ReadOptions {
  /** Adds each call's `source` and `id`. */
  includeSource?: boolean;
}

/** The calls of any capture in the shape that `normalize` writes. Nothing is redacted. */
export function normalizeToolCallCaptures(
  capture: unknown,
  options: NormalizeOptions = {},
): { calls: NormalizedCall[]; findings: Finding[] } {
  const { calls, findings } = readCalls(capture, options);
  return { calls: calls.map((call) => toNormalizedCall(call, options)), findings };
}
