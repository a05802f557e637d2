import { getOwnProperty, isObject, type JsonObject, type PathSegment } from "@callpact/utils";
import { buildCall, coerceToString } from "./build-call.ts";
import { type EmbeddedJson, getSlotValue, mayContainJson, parseEmbeddedJson } from "./embedded-json.ts";
import { createReadingFinding } from "./findings.ts";
import { READING_LIMITS } from "./limits.ts";
import { getRecordedFault } from "./normalized-format.ts";
import { MESSAGE_SIGNAL, type ReplySignal } from "./reply-signals.ts";
import { type CallEvent, createCallMark, type ScanEvent, type ViewMark } from "./scan-event.ts";
import type { CallDelta, CallView, LocatedCall, ReplyEnd, ReplyProgress, TraceSink } from "./trace-format.ts";

/** Converts what formats report about one record into events. The subclass implements the traversal. */
export abstract class ScanEventSink implements TraceSink {
  readonly events: ScanEvent[] = [];
  /** Outermost first. */
  readonly documents: EmbeddedJson[] = [];
  /** Absent unless replies are tracked. */
  readonly signals: ReplySignal[] | undefined;
  protected choiceIndex = 0;
  protected readonly exact: boolean;
  /** The format that is locating, and the number of the object that it recognised. */
  protected format = "generic";
  protected ownerId = 0;
  protected lastId = 0;
  /** The first object that a format recognised. */
  protected outermost: object | undefined;
  /** While inside embedded JSON, the object of the record that holds it. */
  protected anchor: object | undefined;
  #views: readonly ViewMark[] | undefined;
  #viewSource: string | undefined;
  protected inCopy = false;
  #unanchoredCalls: Set<CallEvent> | undefined;
  readonly #record: unknown;
  #documentCache: Map<object, Map<string, EmbeddedJson>> | undefined;

  constructor(record: unknown, exact: boolean, tracksReplies: boolean) {
    this.#record = record;
    this.signals = tracksReplies ? [] : undefined;
    this.exact = exact;
  }

  abstract turn(userContent?: unknown): void;
  abstract visit(holder: object, key: PathSegment): void;

  call(located: LocatedCall): void {
    const { name, id, arguments: slot, cutOff, skipped } = located;
    const copy = located.copy === true || this.inCopy;
    const encoded = located.valueOnly === true && typeof getSlotValue(slot) === "string";
    const fault = located.invalid ? "call.invalid-json" : encoded ? "call.double-encoded" : undefined;
    const source = this.#viewSource ?? this.format;
    const call = buildCall({ name, id, raw: getSlotValue(slot), source, cutOff }, this.exact);
    const finalCall = fault && !call.fault ? buildCall({ name, id, raw: getSlotValue(slot), source, fault }) : call;
    if (this.choiceIndex > 0) finalCall.choice = this.choiceIndex;
    if (!copy) this.signals?.push(MESSAGE_SIGNAL);
    const mark = copy ? undefined : createCallMark(finalCall, this.#views);
    const node = this.anchor ?? slot?.holder;
    this.events.push({ kind: "call", call: finalCall, mark, copy, skipped, node, slot });
  }

  delta(delta: CallDelta): void {
    const { index, leaf } = delta;
    const fragment = getSlotValue(delta.text);
    // Some servers put a parsed object in place of a text fragment.
    const parsed = typeof fragment === "object" && fragment !== null;
    const text = typeof fragment === "string" ? delta.text : undefined;
    const whole = parsed ? delta.text : delta.whole;
    this.events.push({
      kind: "delta",
      stream: this.#getStreamKey(delta.stream),
      source: this.#viewSource ?? this.format,
      index: typeof index === "number" || typeof index === "string" ? index : undefined,
      id: coerceToString(delta.id),
      name: typeof delta.name === "string" ? delta.name : "",
      text: typeof fragment === "boolean" ? String(fragment) : coerceToString(fragment),
      whole: getSlotValue(whole),
      derived: delta.derived === true,
      leaf: leaf && { path: leaf.path, value: leaf.value, continues: leaf.continues === true },
      opens: delta.opens === true,
      closes: delta.closes === true,
      hosted: delta.hosted === true,
      invalid: delta.invalid === true,
      copy: delta.copy === true || this.inCopy,
      skipped: delta.skipped,
      views: this.#views,
      choice: this.choiceIndex,
      node: this.anchor ?? (text ?? whole ?? leaf?.slot)?.holder,
      slots: { text, whole, leaf: leaf?.slot },
    });
  }

  begin(stream?: string): void {
    this.events.push({ kind: "end", stream: this.#getStreamKey(stream), end: undefined });
  }

  end(end: ReplyEnd, stream?: string): void {
    const key = this.#getStreamKey(stream);
    this.events.push({ kind: "end", stream: key, end: this.inCopy ? undefined : end });
    if (!this.inCopy) this.signals?.push({ kind: "end", stream: key, end });
  }

  progress(kind: ReplyProgress, stream?: string): void {
    if (!this.signals || this.inCopy) return;
    this.signals.push(kind === "request" ? { kind, conversation: 0 } : { kind, stream: this.#getStreamKey(stream) });
  }

  choice(index: unknown): void {
    if (!this.signals || this.inCopy) return;
    const parsedIndex = Math.trunc(Number(coerceToString(index))) || 0;
    this.choiceIndex = Math.min(Math.max(parsedIndex, 0), READING_LIMITS.choices - 1);
    if (this.choiceIndex > 0) this.signals.push({ kind: "choice", index: this.choiceIndex });
  }

  embedded(holder: object, key: PathSegment): unknown {
    const value = getOwnProperty(holder, key);
    if (typeof value !== "string" || !mayContainJson(value)) return value;
    const { values, isMalformed } = this.parseDocument(holder, key);
    return isMalformed ? value : values.length === 1 ? values[0] : values;
  }

  view({ scope, name, derived = false, copy = false }: CallView, locate: () => void): void {
    const wasInCopy = this.inCopy;
    this.inCopy ||= copy;
    const outer = this.#views;
    const outerSource = this.#viewSource;
    this.#views = [{ scope: scope ?? this.ownerId, name: name ?? ++this.lastId, derived }, ...(outer ?? [])];
    this.#viewSource ??= this.format;
    locate();
    this.#views = outer;
    this.#viewSource = outerSource;
    this.inCopy = wasInCopy;
  }

  unreadable(message: string, suggestion?: string): void {
    if (this.inCopy) return;
    const finding = createReadingFinding("capture.call-unreadable", {
      message,
      ...(suggestion && { suggestion }),
    });
    this.events.push({ kind: "finding", finding });
  }

  /** `key` holds the bytes. Under any but that of a body, they are probably an attachment. */
  protected reportEncodedBody(key: string): void {
    const message = "A body is stored compressed or as bytes, in a layout that callpact does not know.";
    const suggestion = "Record bodies decompressed, or as HAR.";
    const severity = !this.inCopy && /body|response/i.test(key) ? "error" : "warning";
    const finding = createReadingFinding("capture.body-unread", { message, suggestion, severity });
    this.events.push({ kind: "finding", finding });
  }

  /** A call in callpact's own shape. It is deduplicated only if `mayDuplicate`. */
  protected addPlainCall(node: JsonObject, mayDuplicate: boolean): void {
    const key = node.arguments === undefined ? "args" : "arguments";
    const name = node.name ?? node.toolName;
    const id = node.id ?? node.toolCallId;
    const slot = { holder: node, key };
    if (this.ownerId !== 0) return this.call({ name, id, arguments: slot });
    const raw = node[key];
    const source = typeof node.source === "string" && /^[\w-]{1,40}$/.test(node.source) ? node.source : "normalized";
    const fault = getRecordedFault(node) ?? (raw === undefined ? "call.arguments-missing" : undefined);
    const call = buildCall({ name, id, raw, source, fault }, this.exact);
    this.progress("message");
    const mark = mayDuplicate ? createCallMark(call, undefined) : undefined;
    const owner = this.anchor ?? node;
    this.events.push({ kind: "call", call, mark, copy: false, skipped: undefined, node: owner, slot });
  }

  /** A plain call outside `CALL_KEYS`. It counts unless the record has the same call in a known location. */
  protected addUnanchoredCall(node: JsonObject, copy: boolean): void {
    this.addPlainCall(node, true);
    const event = this.events.at(-1) as CallEvent;
    event.copy ||= copy;
    this.#unanchoredCalls ??= new Set();
    this.#unanchoredCalls.add(event);
  }

  markUnanchoredCopies(): void {
    const unanchoredCalls = this.#unanchoredCalls;
    if (!unanchoredCalls) return;
    const contentHashes = new Set<number>();
    for (const event of this.events) {
      if (event.kind === "call" && !unanchoredCalls.has(event))
        contentHashes.add((event.mark ?? createCallMark(event.call, undefined)).content);
    }
    for (const event of unanchoredCalls) event.copy ||= contentHashes.has(event.mark?.content ?? -1);
  }

  /** Parses each string once, so that all slots in it share one document. */
  protected parseDocument(holder: object, key: PathSegment): EmbeddedJson {
    this.#documentCache ??= new Map();
    return this.#documentCache.getOrInsert(holder, new Map()).getOrInsertComputed(String(key), () => {
      const document = parseEmbeddedJson({ holder, key }, this.exact);
      this.documents.push(document);
      return document;
    });
  }

  #getStreamKey(stream: string | undefined): string {
    // A log of concurrent streams identifies them in the envelope, since few events carry a stream id.
    const envelope = isObject(this.#record) && this.#record !== this.outermost ? this.#record : undefined;
    const request = coerceToString(
      envelope?.request_id ?? envelope?.requestId ?? envelope?.stream_id ?? envelope?.streamId,
    );
    return stream || request ? `${this.format} ${request} ${stream ?? ""}` : this.format;
  }
}
