import type { CallReader } from "@callpact/core";
import type { ScannedRecord } from "@callpact/core/internal";
import type { TraceRecord } from "./trace.ts";

/** Ends the streams of `reader` if `record` is the last of its stream or body. */
export function endStreamsAfterRecord(reader: Pick<CallReader, "endStreams">, record: Pick<TraceRecord, "last">): void {
  if (record.last) reader.endStreams(record.last === "done" ? { reason: "complete" } : undefined);
}

export const mayContainCalls = ({ part }: Pick<TraceRecord, "part">): boolean => part !== "text" && part !== "envelope";

/** Passes `record` to `reader`. Returns the scan result, or undefined for a part that holds no calls. */
export function feedReader(
  reader: Pick<CallReader<TraceRecord>, "read" | "endStreams">,
  record: TraceRecord,
): ScannedRecord | undefined {
  const scanned = mayContainCalls(record) ? reader.read(record.value, record) : undefined;
  endStreamsAfterRecord(reader, record);
  return scanned;
}
