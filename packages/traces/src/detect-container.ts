import { tryParseJson } from "@callpact/utils";
import { isFrameStart } from "./event-stream.ts";
import { getBomLength } from "./spans.ts";

export type Container = "lines" | "document" | "yaml" | "event-stream" | "utf-16" | "binary";

/** The number of leading bytes from which the container is detected. */
export const DETECTION_BYTE_COUNT = 256 * 1024;

const CASSETTE_KEY_PATTERN =
  /^(?:(?:interactions|http_interactions|responses|when|mappings):|(?:-\s+)?(?:request|response):\r?\n +\w+:)/m;

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** Whether two consecutive lines are complete objects, which cannot happen in a single document. */
function hasRecordLines(text: string): boolean {
  const lines = text.split(/\s*\n/, 50).map((line) => line.startsWith("{") && tryParseJson(line) !== undefined);
  return lines.some((isRecord, index) => isRecord && lines[index + 1]);
}

/** Detects the container from the content only, never from a file name. */
export function detectContainer(bytes: Buffer): Container {
  if (isFrameStart(bytes, 0)) return "event-stream";
  if ((bytes[0] === 0xff && bytes[1] === 0xfe) || (bytes[0] === 0xfe && bytes[1] === 0xff)) return "utf-16";
  const head = bytes.toString("latin1", getBomLength(bytes), DETECTION_BYTE_COUNT).trimStart();
  if (head[0] !== "{" && head[0] !== "[") {
    if (CASSETTE_KEY_PATTERN.test(head)) return "yaml";
    return head.slice(0, 512).includes("\0") && !head.includes('\n{"') ? "binary" : "lines";
  }
  const newline = head.indexOf("\n");
  if (newline === -1) return "lines";
  const last = head.slice(0, newline).trimEnd().at(-1);
  const next = head.slice(newline).trimStart()[0] ?? "";
  if ((last === "}" || last === "]") && !/[,\]}]/.test(next)) return "lines";
  return head.includes("\n{") && hasRecordLines(head) ? "lines" : "document";
}
