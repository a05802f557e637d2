import { computeFingerprint } from "./fingerprint.ts";
import { getCallKey, type ScanEvent } from "./scan-event.ts";

/** The result of walking the items of one array. */
export interface ListScan {
  length: number;
  /** For each item that is a user's turn, its content. */
  userTurns: { index: number; content: unknown }[];
  /** For each item that produced events, their index range. */
  ranges: { index: number; from: number; to: number }[];
}

/** The text of a turn, without cache markers and the like, which clients move between requests. */
function extractTurnText(content: unknown): string {
  if (typeof content === "string") return content.length > 256 ? content.slice(0, 128) + content.slice(-128) : content;
  if (!Array.isArray(content)) return "";
  return content
    .map((part: { text?: unknown } | null) => (typeof part?.text === "string" ? extractTurnText(part.text) : ""))
    .join("");
}

/** The fingerprint of a user turn's text, or 0 if it has none. */
export function computeTurnFingerprint(content: unknown): number {
  const text = extractTurnText(content);
  return text === "" ? 0 : computeFingerprint(0, text);
}

/** Marks the calls of a message list as history, each with a hash of its position in the conversation. */
export function markHistory(events: readonly ScanEvent[], list: ListScan, inRequest: boolean): void {
  const counts = new Map<number, number>();
  let nextTurn = 0;
  let lastTurn = 0;
  let allTurns = 0;
  for (const { index, from, to } of list.ranges) {
    for (let turn = list.userTurns[nextTurn]; turn && turn.index < index; turn = list.userTurns[++nextTurn]) {
      const turnFingerprint = computeTurnFingerprint(turn.content);
      if (turnFingerprint === 0) continue;
      lastTurn = turnFingerprint;
      allTurns = computeFingerprint(allTurns, lastTurn | 0);
    }
    for (let offset = from; offset < to; offset++) {
      const event = events[offset];
      if (event?.kind !== "call" || event.copy || !event.mark || event.mark.history) continue;
      // Old turns may have been trimmed away, so only a call with a weak id relies on all of them.
      const context = event.mark.distinctive ? (inRequest ? 0 : lastTurn) : allTurns;
      const key = Math.abs(getCallKey(event.mark) - context);
      const ordinal = counts.get(key) ?? 0;
      counts.set(key, ordinal + 1);
      const tail = list.length - 1 - index;
      event.mark.history = {
        positionHash: ordinal === 0 ? key : computeFingerprint(key, ordinal),
        tail,
        inRequest,
      };
    }
  }
}
