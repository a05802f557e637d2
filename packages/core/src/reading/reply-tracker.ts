import { type ReplySignal, toRequestSignal } from "./reply-signals.ts";
import type { ReplyEnd } from "./trace-format.ts";

/** Stateful stage: pairs requests with replies, and streams with their finish reasons. One for each capture. */
export class ReplyTracker {
  choiceCount = 1;
  readonly #ends: ReplyEnd[] = [];
  /** The number of events in each stream that has not ended. */
  readonly #openStreams = new Map<string, number>();
  readonly #endedStreams = new Set<string>();
  /** The conversations whose last request has no reply. A retry or a later turn replaces its predecessor. */
  #pendingRequests: number[] = [];
  #hasReply = false;
  /** An API error or a pause, which a later reply supersedes. */
  #provisionalEnd: ReplyEnd | undefined;

  /** Takes the signals of one record. `part` is its side of a recorded HTTP exchange. */
  push(signals: readonly ReplySignal[], part: string | undefined): void {
    const request = part === "request" ? toRequestSignal(signals) : undefined;
    let previous: ReplySignal | undefined;
    for (const signal of request ? [request] : signals) {
      if (signal.kind === "choice") this.choiceCount = Math.max(this.choiceCount, signal.index + 1);
      else if (signal.kind === "request") {
        this.#pendingRequests = this.#pendingRequests.filter((hash) => hash !== signal.conversation);
        this.#pendingRequests.push(signal.conversation);
      } else if (signal.kind === "error") {
        // A recording of HTTP traffic also holds the errors of other services.
        if (part === undefined || this.#pendingRequests.length > 0 || !this.#hasReply)
          this.#provisionalEnd = { reason: "error" };
      } else if (signal.kind === "end") this.#endReply(signal.stream, signal.end, previous);
      else if (signal.kind === "message") {
        // Some formats report a reply's calls after its finish reason.
        if (previous?.kind === "end") continue;
        this.#countReply(previous);
      } else if ("stream" in signal) this.#advanceStream(signal.kind, signal.stream);
      previous = signal;
    }
  }

  /** How each reply ended, followed by what the capture leaves unfinished. */
  finish(): ReplyEnd[] {
    const ends = [...this.#ends];
    if (this.#provisionalEnd) ends.push(this.#provisionalEnd);
    else if (this.#openStreams.size === 0 && (this.#pendingRequests.length > 0 || !this.#hasReply))
      ends.push({ reason: "no-reply" });
    if (this.#openStreams.size > 0) ends.push({ reason: "missing" });
    return ends;
  }

  /** A reply's calls and its finish reason are consecutive signals, and together answer one request. */
  #countReply(previous?: ReplySignal): void {
    if (previous?.kind !== "message") this.#pendingRequests.pop();
    this.#hasReply = true;
    this.#provisionalEnd = undefined;
  }

  #endReply(stream: string, end: ReplyEnd, previous: ReplySignal | undefined): void {
    // Some servers give each chunk a response id of its own, so the last chunk ends all such streams.
    if (this.#openStreams.get(stream) === 1)
      for (const [key, eventCount] of this.#openStreams) if (eventCount === 1) this.#openStreams.delete(key);
    this.#openStreams.delete(stream);
    this.#endedStreams.add(stream);
    this.#countReply(previous);
    if (end.reason === "paused") this.#provisionalEnd = end;
    else this.#ends.push(end);
  }

  #advanceStream(kind: "start" | "content" | "empty" | "stop", stream: string): void {
    if (kind === "stop") {
      this.#endedStreams.add(stream);
      if (this.#openStreams.delete(stream)) this.#countReply();
    } else if (kind !== "empty" || !this.#endedStreams.has(stream)) {
      const eventCount = this.#openStreams.get(stream) ?? 0;
      if (kind === "start" && eventCount > 0) this.#ends.push({ reason: "missing" });
      this.#openStreams.set(stream, eventCount + 1);
    }
  }
}
