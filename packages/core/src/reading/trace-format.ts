import type { JsonObject, Path, PathSegment } from "@callpact/utils";
import type { ToolDefinition } from "../contracts/tool-definition.ts";

/**
 * Locates the calls in one vendor's or framework's records. A format keeps no state and parses no
 * argument text: core parses, assembles streams, reports truncation and deduplicates.
 *
 * Core walks each record from the top, through envelopes, arrays and JSON held in strings, and offers every
 * object to the formats. The one that recognises an object owns it: core looks inside only where the format
 * calls `visit`. So recognise the smallest distinctive thing (a response, an event, a message, a content
 * block) and leave requests and message lists to core. By itself, core recognises `{role, content | parts}`
 * messages, never enters user turns, tool results or `tools`, and treats calls in a list that also holds such
 * turns as history, which counts only if no earlier reply or history held the same call.
 */
export interface TraceFormat {
  /** The value of `--format`, and of each call's `source`. */
  readonly name: string;
  /** The format reports each reply by `end` or `progress`. Otherwise all that it recognises is a whole reply. */
  readonly reportsEnds?: boolean;
  /**
   * Runs on most objects of a log, so it only tests a few properties. The first format that is `"sure"` wins,
   * else the first `"maybe"`, which is for shapes that vendors share. Recognise events and replies that hold
   * no call too: a record that nothing recognises is reported.
   */
  recognise(node: JsonObject): "sure" | "maybe" | false;
  /** Reports what a recognised object holds. Any field may be missing or of the wrong type. */
  locate(node: JsonObject, sink: TraceSink): void;
  /**
   * The tools that this very object defines, or `undefined` to let core look inside it. Core walks requests,
   * arrays and JSON strings, so matching one definition is enough. `within` runs that walk on a value, and
   * `rejectEntry` reports an entry of the object's own list that is not a tool.
   */
  tools?(
    node: JsonObject,
    within: (value: unknown) => ToolDefinition[],
    rejectEntry: (entry: unknown, index: number) => void,
  ): ToolDefinition[] | undefined;
}

/** A location in a record: the value is `holder[key]`. Redaction writes there, so never pass a copy. */
export interface Slot {
  holder: object;
  key: PathSegment;
}

interface CallIdentity {
  /** As found. Core reports a name that is missing or not a string. */
  name?: unknown;
  id?: unknown;
  /** It only duplicates a call reported elsewhere (or is a partial parse of one): redacted, never counted. */
  copy?: boolean;
  /** Set for a client-run tool that is not a function call: its kind, such as "free-text custom tool". */
  skipped?: string;
}

export interface LocatedCall extends CallIdentity {
  /** JSON text or a parsed value. No slot, no value or an empty string means `{}`; `null` is a fault. */
  arguments?: Slot;
  /** The reply was cut off in or right after this call. It is truncated unless its text is whole JSON. */
  cutOff?: boolean;
  /** The framework says that the arguments were unusable, so the call fails even if they now parse. */
  invalid?: boolean;
  /** The receiver takes the arguments as a value and parses nothing, so JSON text is a fault. */
  valueOnly?: boolean;
}

/**
 * One step of a streamed call. It goes to the newest call at `index`, else to the one with `id`, else to the
 * latest. Core opens a new call when none fits, and copes with missing, stuck or repeated indexes and ids.
 */
export interface CallDelta extends CallIdentity {
  /** Tells apart this format's streams that interleave in one log: a response id and choice. Default "". */
  stream?: string;
  index?: unknown;
  /** This event always starts a new call. */
  opens?: boolean;
  /** The provider runs this tool itself, so it and its later deltas are ignored. */
  hosted?: boolean;
  /** A piece of argument text to append. */
  text?: Slot;
  /** All the arguments, as text or a value. Unless empty, they replace what came before. */
  whole?: Slot;
  /** `whole` is a framework's parse (keys stripped, defaults filled in), so text that was streamed wins. */
  derived?: boolean;
  /** One value at a path in the arguments. With `continues`, the next string at that path is appended. */
  leaf?: { path: Path; value: unknown; slot?: Slot; continues?: boolean };
  /** The call is complete. It is still reported only when its stream ends. */
  closes?: boolean;
  /** As in `LocatedCall`. */
  invalid?: boolean;
}

/** Only `complete` is evidence of a whole reply. */
export type EndReason =
  /** The finish reason is on the format's allowlist. */
  | "complete"
  | "token-limit"
  /** The provider withheld a call that it could not use. */
  | "malformed"
  /** A filter or guardrail blocked the prompt or stopped the reply. */
  | "refused"
  /** An error or a cancellation part-way. */
  | "interrupted"
  /** The provider expects another request to continue the turn. */
  | "paused"
  /** A finish reason that the format does not list. */
  | "unknown"
  /** No finish reason where the format always has one, as in a cut stream. */
  | "missing"
  /** An API error in place of a reply. */
  | "error"
  /** A request or conversation with no reply. */
  | "no-reply";

/**
 * What an object says of a reply, besides its calls and its finish reason.
 *
 * - `request`: a request that core cannot recognise by its message list. `error`: an API error.
 * - `message`: a whole reply in a shape that has no finish reason.
 * - `start`, `content`: a stream's first event, and a later one. The stream is cut unless it ends.
 * - `empty`: a chunk without content, which may also follow the finish reason.
 * - `stop`: the last event of a stream that has no finish reason.
 */
export type ReplyProgress = "request" | "error" | "message" | "start" | "content" | "empty" | "stop";

export interface ReplyEnd {
  reason: EndReason;
  /** The provider's finish reason, such as `max_tokens`. Never captured text. */
  detail?: string;
}

/**
 * One of several listings of the same calls. The nth call with some name, id and arguments in one view is
 * the nth in every other view of the scope, so identical calls within a view all count, and duplicates across views do not.
 * A call without an id matches on name and arguments.
 */
export interface CallView {
  /** Shared across records, such as a trace id. Default: the object being located. */
  scope?: string;
  /** Views of one name add up, such as the outputs of all model spans. Default: a view of its own. */
  name?: string;
  /** Its arguments may have been altered (defaults filled in), so an earlier call's name, and id if both have one, is enough. */
  derived?: boolean;
  /** Everything in it only duplicates what is reported elsewhere: redacted, never counted. */
  copy?: boolean;
}

export interface TraceSink {
  call(call: LocatedCall): void;
  delta(delta: CallDelta): void;
  /** A new reply starts on this stream, so whatever is still open there was left unfinished. */
  begin(stream?: string): void;
  /** A reply ended, streamed or whole. Reports the stream's calls in the order that they opened. */
  end(end: ReplyEnd, stream?: string): void;
  /** Reports a reply's progress, so that a cut stream or an unanswered request is not taken as complete. */
  progress(progress: ReplyProgress, stream?: string): void;
  /** What is reported next belongs to the choice or candidate at `index`, until `locate` returns. */
  choice(index: unknown): void;
  /** Marks the object as a turn that is not the model's. Pass the content of a user's turn. */
  turn(userContent?: unknown): void;
  /** Has core walk `holder[key]` with every format. It may be an object, an array or JSON text. */
  visit(holder: object, key: PathSegment): void;
  /** Parses the JSON text at `holder[key]` so that slots inside it can be rewritten. Other values pass through. */
  embedded(holder: object, key: PathSegment): unknown;
  /** Calls reported inside `locate`, by any format, belong to the view and take this format as their source. */
  view(view: CallView, locate: () => void): void;
  /** Reports a call that cannot be read. The message must not quote captured values. */
  unreadable(message: string): void;
}
