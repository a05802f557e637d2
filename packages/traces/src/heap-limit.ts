import type { Finding } from "@callpact/core";
import { createReadingFinding } from "@callpact/core/internal";
import { getHeapLimitBytes } from "./node-builtins.ts";

/** Anything smaller fits in every heap that callpact runs in. */
const MIN_CHECKED_BYTES = 4 * 2 ** 20;
/** The rest of the heap is for the contracts, the report and the garbage collector. */
const USABLE_HEAP_SHARE = 0.6;
const HEAP_BYTES_PER_YAML_BYTE = 40;
const HEAP_BYTES_PER_JSON_BYTE = 2;
/** An object or array, with its entry in the index of lines. */
const HEAP_BYTES_PER_JSON_CONTAINER = 120;
const HEAP_BYTES_PER_JSON_MEMBER = 16;

function estimateJsonHeapBytes(bytes: Uint8Array): number {
  let heapBytes = bytes.length * HEAP_BYTES_PER_JSON_BYTE;
  for (let offset = 0; offset < bytes.length; offset++) {
    const byte = bytes[offset];
    if (byte === 0x7b || byte === 0x5b) heapBytes += HEAP_BYTES_PER_JSON_CONTAINER;
    else if (byte === 0x2c) heapBytes += HEAP_BYTES_PER_JSON_MEMBER;
  }
  return heapBytes;
}

/** The finding for `bytes` whose parse would exhaust the heap, which aborts the process with no report. */
export function checkHeapLimit(bytes: Uint8Array, syntax: "json" | "yaml"): Finding | undefined {
  if (bytes.length < MIN_CHECKED_BYTES) return undefined;
  const heapBytes = syntax === "yaml" ? bytes.length * HEAP_BYTES_PER_YAML_BYTE : estimateJsonHeapBytes(bytes);
  const requiredBytes = heapBytes / USABLE_HEAP_SHARE;
  if (requiredBytes <= getHeapLimitBytes()) return undefined;
  const toMegabytes = (byteCount: number): number => Math.ceil(byteCount / 2 ** 20);
  return createReadingFinding("capture.limit-exceeded", {
    message: `Parsing ${toMegabytes(bytes.length)} MB in one piece needs a heap of about ${toMegabytes(requiredBytes)} MB, and the limit is ${toMegabytes(getHeapLimitBytes())} MB.`,
    suggestion: `Write one record a line, or set NODE_OPTIONS=--max-old-space-size=${toMegabytes(requiredBytes)}.`,
  });
}
