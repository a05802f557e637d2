import type { Finding, Path } from "@callpact/utils";
import { computeFingerprint } from "./fingerprint.ts";
import type { ToolCall } from "./tool-call.ts";
import type { ReplyEnd, Slot } from "./trace-format.ts";

// The events of one record, before stream assembly and deduplication. Without `node` and the slots,
// events are plain data that a worker thread can send.

export interface ViewMark {
  /** A number is local to the record. */
  scope: string | number;
  name: string | number;
  derived: boolean;
}

export interface HistoryMark {
  /** A hash of the conversation and of the call's position in it. */
  positionHash: number;
  /** How many messages follow the call. It grows each time that a conversation is sent again. */
  tail: number;
  inRequest: boolean;
}

/** The fingerprints and context by which a call is deduplicated. */
export interface CallMark {
  /** Name and arguments. */
  content: number;
  /** Name alone. */
  tool: number;
  /** Name and id; 0 without an id. */
  identity: number;
  /** The id is one that no other call would have. */
  distinctive: boolean;
  history: HistoryMark | undefined;
  /** Innermost first. */
  views: readonly ViewMark[] | undefined;
}

export interface CallEvent {
  kind: "call";
  call: ToolCall;
  /** Absent where a call cannot be a duplicate. */
  mark: CallMark | undefined;
  copy: boolean;
  skipped: string | undefined;
  node: object | undefined;
  slot: Slot | undefined;
}

export interface DeltaEvent {
  kind: "delta";
  stream: string;
  source: string;
  index: string | number | undefined;
  id: string;
  name: string;
  text: string;
  whole: unknown;
  derived: boolean;
  leaf: { path: Path; value: unknown; continues: boolean } | undefined;
  opens: boolean;
  closes: boolean;
  hosted: boolean;
  invalid: boolean;
  copy: boolean;
  skipped: string | undefined;
  views: readonly ViewMark[] | undefined;
  choice: number;
  node: object | undefined;
  slots: { text: Slot | undefined; whole: Slot | undefined; leaf: Slot | undefined } | undefined;
}

export type ScanEvent =
  | CallEvent
  | DeltaEvent
  /** Without `end`, the stream stopped with no finish reason. */
  | { kind: "end"; stream: string; end: ReplyEnd | undefined }
  /** A call that was left out because it is what a data set expects. */
  | { kind: "expectation" }
  | { kind: "finding"; finding: Finding };

/** Ids this long come from a generator. Shorter ones, such as `call_0`, recur across conversations. */
const MIN_UNIQUE_ID_LENGTH = 20;

/** Name, arguments and id. */
export const getCallKey = (mark: CallMark): number => Math.abs(mark.content - mark.identity);

export function createCallMark(call: ToolCall, views: readonly ViewMark[] | undefined): CallMark {
  const name = computeFingerprint(0, call.name);
  return {
    content: computeFingerprint(name, call.arguments),
    tool: name,
    identity: call.id === undefined ? 0 : computeFingerprint(name, call.id),
    distinctive: call.id !== undefined && call.id.length >= MIN_UNIQUE_ID_LENGTH,
    history: undefined,
    views,
  };
}
