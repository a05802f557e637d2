import { BoundedCache } from "@callpact/utils";
import { FingerprintCache } from "./fingerprint-cache.ts";
import { READING_LIMITS } from "./limits.ts";
import { type CallMark, getCallKey, type HistoryMark, type ViewMark } from "./scan-event.ts";

/** The calls of one scope that share a key, and each view's cursor into them. */
interface CallBucket {
  calls: { views: Set<string> }[];
  cursors: Map<string, number>;
}

const createBucket = (): CallBucket => ({ calls: [], cursors: new Map() });

/** A sentinel `tail`: the call was in a reply, so any history with it at this position is a duplicate. */
const REPLY_TAIL = -1;

/** How a call arrived: as deltas, whole, or whole while a stream was open. */
export type DeliveryMode = "streamed" | "whole" | "mid-stream";

/** Decrements the count of `key` if it is positive, and returns whether it was. */
function decrementCount(counts: FingerprintCache, key: number): boolean {
  const count = counts.get(key);
  if (count) counts.set(key, count - 1);
  return Boolean(count);
}

const incrementCount = (counts: FingerprintCache, key: number): void => counts.set(key, (counts.get(key) ?? 0) + 1);

/** Detects occurrences of a call that was already counted. An ambiguous occurrence counts as a new call. */
export class CallDeduplicator {
  /** How many calls of each key were seen in a reply and not yet in a history. */
  readonly #replies = new FingerprintCache(READING_LIMITS.cachedCalls);
  readonly #histories = new FingerprintCache(READING_LIMITS.cachedCalls);
  /** Calls with a distinctive id that were counted in one delivery mode, and may recur in another. */
  readonly #streamed = new FingerprintCache(READING_LIMITS.cachedCalls);
  readonly #midStream = new FingerprintCache(READING_LIMITS.cachedCalls);
  readonly #historyFirst = new FingerprintCache(READING_LIMITS.cachedCalls);
  readonly #buckets = new BoundedCache<string, CallBucket>(READING_LIMITS.cachedCalls / 4);
  /** Calls in the last message of this record's history, which may be its reply, appended. */
  #trailingKeys: number[] = [];
  #recordIndex = 0;

  startRecord(): void {
    this.#recordIndex++;
    if (this.#trailingKeys.length > 0) this.#trailingKeys = [];
  }

  isDuplicate(mark: CallMark, delivery: DeliveryMode): boolean {
    if (mark.views?.some((view) => this.#matchOtherView(mark, view))) {
      if (mark.history) this.#matchEarlierRecord(mark, mark.history);
      return true;
    }
    if (mark.history) return this.#matchEarlierRecord(mark, mark.history);
    const key = getCallKey(mark);
    if (this.#trailingKeys[0] === key) {
      this.#trailingKeys.shift();
      return true;
    }
    if (mark.distinctive && this.#matchOtherDelivery(key, delivery)) return true;
    incrementCount(this.#replies, key);
    return false;
  }

  /** A log may hold a stream and the message made from it, and an export may put the newest request first. */
  #matchOtherDelivery(key: number, delivery: DeliveryMode): boolean {
    if (decrementCount(delivery === "streamed" ? this.#midStream : this.#streamed, key)) return true;
    if (decrementCount(this.#historyFirst, key)) return true;
    if (delivery !== "whole") incrementCount(delivery === "streamed" ? this.#streamed : this.#midStream, key);
    return false;
  }

  #matchEarlierRecord(mark: CallMark, { positionHash, tail, inRequest }: HistoryMark): boolean {
    const previousTail = this.#histories.get(positionHash);
    // A client may add an id of its own to a call that came without one.
    const matchesReply =
      (previousTail === undefined || (previousTail !== REPLY_TAIL && tail <= previousTail)) &&
      (decrementCount(this.#replies, getCallKey(mark)) || decrementCount(this.#replies, mark.content));
    if (matchesReply || previousTail === REPLY_TAIL) {
      this.#histories.set(positionHash, REPLY_TAIL);
      return true;
    }
    this.#histories.set(positionHash, tail);
    const tailGrowth = previousTail === undefined ? undefined : tail - previousTail;
    if (tailGrowth !== undefined && (tailGrowth > 0 || (mark.distinctive && (inRequest || tailGrowth < 0))))
      return true;
    if (mark.distinctive) incrementCount(this.#historyFirst, getCallKey(mark));
    else if (tail === 0 && mark.identity !== 0) this.#trailingKeys.push(getCallKey(mark));
    return false;
  }

  #matchOtherView(mark: CallMark, view: ViewMark): boolean {
    const formatLabel = (part: string | number): string =>
      typeof part === "number" ? `${this.#recordIndex}.${part}` : `"${part}`;
    const name = formatLabel(view.name);
    const scope = formatLabel(view.scope);
    const getBucket = (key: string): CallBucket => this.#buckets.getOrInsertComputed(`${key} ${scope}`, createBucket);
    const claimCall = ({ calls, cursors }: CallBucket): boolean => {
      let index = cursors.get(name) ?? 0;
      while (calls[index]?.views.has(name)) index++;
      if (index > 0) cursors.set(name, index);
      return calls[index]?.views.add(name) !== undefined;
    };

    const contentBucket = getBucket(`content${mark.content}`);
    const exactBucket = getBucket(`exact${getCallKey(mark)}`);
    const idBucket = mark.identity === 0 ? undefined : getBucket(`id${mark.identity}`);
    const isDuplicate = idBucket
      ? claimCall(exactBucket) ||
        claimCall(getBucket(`exact${mark.content}`)) ||
        (view.derived && (claimCall(idBucket) || claimCall(getBucket(`noId${mark.tool}`))))
      : claimCall(contentBucket) || (view.derived && claimCall(getBucket(`tool${mark.tool}`)));
    if (isDuplicate) return true;
    const entry = { views: new Set([name]) };
    const buckets = [contentBucket, exactBucket, idBucket ?? getBucket(`noId${mark.tool}`)];
    for (const bucket of [...buckets, getBucket(`tool${mark.tool}`)]) bucket.calls.push(entry);
    return false;
  }
}
