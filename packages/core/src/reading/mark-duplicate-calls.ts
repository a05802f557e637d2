import { type CallMark, getCallKey, type ScanEvent } from "./scan-event.ts";

/** The index range of the events under one key of an envelope. */
export interface MemberRange {
  /** The key is one such as `tool_calls`. */
  listsCalls: boolean;
  from: number;
  to: number;
}

/**
 * Marks as copies the calls that an envelope holds twice: under two keys with one distinctive id (a raw and a
 * parsed response), or in a list of calls beside the reply that they were taken from.
 */
export function markDuplicateCalls(events: readonly ScanEvent[], members: readonly MemberRange[]): void {
  const hasCallList = members.some((member) => member.listsCalls);
  const listKeys = (mark: CallMark): number[] =>
    mark.identity === 0 ? [mark.content] : [getCallKey(mark), mark.content];
  const earlierCounts = new Map<number, number>();
  for (const { listsCalls, from, to } of members.toSorted((a, b) => +a.listsCalls - +b.listsCalls)) {
    const memberCounts = new Map<number, number>();
    for (const event of events.slice(from, to)) {
      if (event.kind !== "call" || event.copy || !event.mark) continue;
      const { mark } = event;
      if (mark.history && !hasCallList) continue;
      for (const key of listKeys(mark)) memberCounts.set(key, (memberCounts.get(key) ?? 0) + 1);
      const key = getCallKey(mark);
      const mayDuplicate = !mark.history && (listsCalls || mark.distinctive);
      event.copy = mayDuplicate && (memberCounts.get(key) ?? 0) <= (earlierCounts.get(key) ?? 0);
    }
    for (const [key, count] of memberCounts) earlierCounts.set(key, Math.max(count, earlierCounts.get(key) ?? 0));
  }
}
