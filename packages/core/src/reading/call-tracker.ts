import { type Finding, formatCount } from "@callpact/utils";
import { CallDeduplicator, type DeliveryMode } from "./call-deduplicator.ts";
import { createReadingFinding } from "./findings.ts";
import { READING_LIMITS } from "./limits.ts";
import { OpenStream } from "./open-stream.ts";
import { type CallEvent, createCallMark, type DeltaEvent, type ScanEvent } from "./scan-event.ts";
import type { ArgumentSlots } from "./streamed-call.ts";
import type { ToolCall } from "./tool-call.ts";
import type { ReplyEnd } from "./trace-format.ts";

/** Where a record came from. Callers may pass a richer object, and get it back with each call. */
export interface RecordLocation {
  line?: number;
  /** Which side of a recorded HTTP exchange it is. */
  part?: string;
}

export interface CallOccurrence {
  call: ToolCall;
  slots: ArgumentSlots;
  /** Set when it is not a function call. */
  skipped: string | undefined;
}

export interface CallListener<Location> {
  /** Each call, once. `node` is the object of the record that holds it, or its first delta. */
  call?(call: ToolCall, location: Location, node: object | undefined): void;
  /** Each occurrence of a call, duplicates included. A streamed call is reported when its stream ends. */
  occurrence?(occurrence: CallOccurrence, location: Location): void;
  finding?(finding: Finding): void;
  end?(end: ReplyEnd): void;
}

type CallCandidate = Pick<CallEvent, "call" | "mark" | "copy" | "skipped" | "node">;

/** Stateful stage: assembles stream deltas and deduplicates calls. Use one instance per capture. */
export class CallTracker<Location extends RecordLocation = RecordLocation> {
  readonly #listener: CallListener<Location>;
  readonly #exact: boolean;
  readonly #streams = new Map<string, OpenStream<{ location: Location; node: object | undefined }>>();
  readonly #skippedCounts = new Map<string, { count: number; line: number | undefined }>();
  #deduplicator: CallDeduplicator | undefined;
  #latestStream = "";
  /** A finish reason that arrived in the middle of a call. Some servers send one on every chunk. */
  #deferredEnd: { key: string; end: ReplyEnd } | undefined;
  /** Calls that a recorded request makes, as to an MCP server. They count if no response has a call. */
  #requestCalls: [CallCandidate, Location][] | undefined = [];
  #expectationCount = 0;
  skippedCalls = 0;

  constructor(listener: CallListener<Location>, exact = false) {
    this.#listener = listener;
    this.#exact = exact;
  }

  /** Whether a streamed call is unfinished, so that records already pushed may still need rewriting. */
  get hasOpenStreams(): boolean {
    return this.#streams.size > 0;
  }

  /** Processes the events of one record. */
  push(events: readonly ScanEvent[], location: Location): void {
    this.#deduplicator?.startRecord();
    for (const event of events) {
      if (this.#deferredEnd) this.#flushDeferredEnd(event);
      if (event.kind === "call") this.#addCall(event, location);
      else if (event.kind === "delta") this.#addDelta(event, location);
      else if (event.kind === "finding") this.reportFinding(event.finding, location.line);
      else if (event.kind === "expectation") this.#expectationCount++;
      else this.#endStream(event.stream, event.end, location);
    }
  }

  /** Flushes every open stream, at the end of a body or of the capture. */
  endStreams(end?: ReplyEnd): void {
    this.#flushDeferredEnd();
    for (const key of this.#streams.keys()) this.#flushStream(key, end);
  }

  finish(): void {
    this.endStreams();
    for (const [candidate, location] of this.#requestCalls ?? [])
      this.#listener.call?.(candidate.call, location, candidate.node);
    for (const [description, { count, line }] of this.#skippedCounts) {
      const message = `Skipped ${formatCount(count, "call")} to ${description}, which has no JSON contract to check.`;
      this.reportFinding(createReadingFinding("capture.call-skipped", { message }), line);
    }
    if (this.#expectationCount === 0) return;
    const message = `Skipped ${formatCount(this.#expectationCount, "expected call")}, under keys such as "expected" or "ground_truth".`;
    this.reportFinding(createReadingFinding("capture.expectations-skipped", { message }));
  }

  protected reportFinding(finding: Finding, line?: number): void {
    this.#listener.finding?.(line === undefined ? finding : { ...finding, line });
  }

  /** Flushes the stream whose end was deferred, unless `next` continues it. */
  #flushDeferredEnd(next?: ScanEvent): void {
    const deferredEnd = this.#deferredEnd;
    if (!deferredEnd) return;
    if (next?.kind === "end" && next.stream === deferredEnd.key && next.end?.reason === "complete") return;
    const inStream = next?.kind === "delta" && next.stream === deferredEnd.key;
    const resumes = inStream && next.name === "" && !next.opens;
    if (resumes && next.text === "") return;
    this.#deferredEnd = undefined;
    if (!resumes) this.#flushStream(deferredEnd.key, deferredEnd.end);
  }

  #addCall(event: CallEvent, location: Location): void {
    if (event.mark?.history && this.#streams.size > 0) {
      // A stream with no finish reason must be counted before the history that repeats it.
      const calls = this.#streams.get(this.#latestStream)?.calls;
      if (calls?.every((call) => call.hasCompleteText && call.first.whole === undefined))
        this.#flushStream(this.#latestStream, undefined);
      this.#latestStream = "";
    }
    const { call, slot, skipped } = event;
    this.#listener.occurrence?.(
      { call, skipped, slots: { whole: slot ? [slot] : [], fragments: [], leaves: [] } },
      location,
    );
    this.#countCall(event, location, this.#streams.size > 0 ? "mid-stream" : "whole");
  }

  #addDelta(delta: DeltaEvent, location: Location): void {
    const streamKey = delta.copy ? `copy ${delta.stream}` : delta.stream;
    const key = this.#streams.has(streamKey) || !this.#continuesLatest(delta) ? streamKey : this.#latestStream;
    const stream = this.#streams.get(key) ?? new OpenStream();
    stream.addDelta(delta, { location, node: delta.node });
    if (stream.calls.length === 0) return;
    this.#streams.set(key, stream);
    this.#latestStream = key;
    if (this.#streams.size > READING_LIMITS.openStreams) {
      const [oldest = ""] = this.#streams.keys();
      this.#flushStream(oldest, undefined);
    }
  }

  /** Some servers give each chunk a new response id, so a text-only delta joins the latest stream. */
  #continuesLatest({ source, text, name, id, opens, copy }: DeltaEvent): boolean {
    const latest = this.#streams.get(this.#latestStream)?.calls.at(-1);
    const isTextOnly = text !== "" && name === "" && id === "" && !opens;
    return isTextOnly && latest?.first.source === source && latest.first.copy === copy && !latest.hasCompleteText;
  }

  #endStream(stream: string, end: ReplyEnd | undefined, location: Location): void {
    if (this.#streams.size > 0) {
      const defersEnd = end?.reason === "complete" && this.#streams.get(stream)?.calls.at(-1)?.awaitsText;
      if (defersEnd) this.#deferredEnd = { key: stream, end };
      else this.#flushStream(stream, end);
      this.#flushStream(`copy ${stream}`, end);
    }
    if (!end) return;
    this.#listener.end?.(end);
    if (end.reason !== "malformed") return;
    const message = `The model wrote a tool call that the provider could not use${end.detail ? ` (${end.detail})` : ""}.`;
    this.reportFinding(createReadingFinding("capture.reply-malformed", { message }), location.line);
  }

  #flushStream(key: string, end: ReplyEnd | undefined): void {
    const calls = this.#streams.get(key)?.calls ?? [];
    this.#streams.delete(key);
    for (const streamed of calls) {
      const { hosted, copy, skipped, views } = streamed.first;
      if (hosted) continue;
      const { location, node } = streamed.origin;
      const call = streamed.buildCall(end?.reason, streamed === calls.at(-1), this.#exact);
      this.#listener.occurrence?.({ call, skipped, slots: streamed.slots }, location);
      this.#countCall({ call, mark: createCallMark(call, views), copy, skipped, node }, location, "streamed");
    }
  }

  #countCall(candidate: CallCandidate, location: Location, delivery: DeliveryMode): void {
    const { call, mark, skipped } = candidate;
    if (candidate.copy || !this.#listener.call) return;
    if (location.part === "request") {
      if (!mark?.history && !skipped) this.#requestCalls?.push([candidate, location]);
    } else if (mark && (this.#deduplicator ??= new CallDeduplicator()).isDuplicate(mark, delivery)) {
      return;
    } else if (skipped) {
      const description = call.name ? `${call.name} (${skipped})` : skipped;
      this.#skippedCounts.getOrInsert(description, { count: 0, line: location.line }).count++;
      this.skippedCalls++;
    } else {
      this.#requestCalls = undefined;
      this.#listener.call(call, location, candidate.node);
    }
  }
}
