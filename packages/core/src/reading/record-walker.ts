import { exceedsNestingLimit, isArray, type JsonObject, type PathSegment } from "@callpact/utils";
import { isEncodedGzip, mayContainJson } from "./embedded-json.ts";
import { READING_LIMITS } from "./limits.ts";
import { type MemberRange, markDuplicateCalls } from "./mark-duplicate-calls.ts";
import { computeTurnFingerprint, type ListScan, markHistory } from "./mark-history.ts";
import {
  hasArguments,
  hasMalformedArguments,
  hasOnlyCallKeys,
  isPlainCall,
  isWellFormedCall,
} from "./normalized-format.ts";
import {
  CALL_FREE_KEYS,
  CALL_KEYS,
  CALL_KEYWORD_PATTERN,
  isApiError,
  isExpectationKey,
  isModelTurn,
  isNonModelTurn,
  isToolResult,
  looksLikeCall,
} from "./record-heuristics.ts";
import { applyEnvelopeSignals, hasRequestParameters, toRequestSignal } from "./reply-signals.ts";
import { ScanEventSink } from "./scan-event-sink.ts";
import type { TraceFormat } from "./trace-format.ts";

export interface WalkOptions {
  /** The formats that may recognise the outermost object, and those for the objects nested in it. */
  rootFormats: readonly TraceFormat[];
  allFormats: readonly TraceFormat[];
  normalized: boolean;
  exact: boolean;
  tracksReplies: boolean;
}

/** A sentinel `parentKey`: the value is the record, or an item of it. */
const ROOT_KEY = "";
const HISTORY_KEYS = new Set(["messages", "contents", "history", "chat_history"]);
const PROMPT_KEYS = new Set([...HISTORY_KEYS, "input", "prompt"]);
/** A plain call's own arguments and result. */
const CALL_PAYLOAD_KEYS = new Set(["arguments", "args", "result", "output"]);
const REQUEST_KEYS = new Set(["request", "req", "request_body", "requestBody"]);

/** The word that opens a tuple, as in LangGraph's `["updates", state]`. */
const isTupleTag = (items: unknown[], index: number): boolean => index === 0 && typeof items[0] === "string";

/** A live SDK object may have a getter that throws, as the AI SDK's `output` does after a tool call. */
function tryRecognise(format: TraceFormat, node: JsonObject): ReturnType<TraceFormat["recognise"]> {
  try {
    return format.recognise(node);
  } catch (error) {
    if (Object.getPrototypeOf(node) === Object.prototype) throw error;
    return false;
  }
}

/** Walks one record, through envelopes and embedded JSON, and passes each object to its format. */
export class RecordWalker extends ScanEventSink {
  /** How many objects were recognised. */
  recognisedCount = 0;
  /** How many items of an array at the top, or of a list of calls, held none. */
  unrecognisedItems = 0;
  tooDeep = false;

  readonly #options: WalkOptions;
  #inExpectation = false;
  #depth = 0;
  #inMessage = false;
  #inRequest = false;
  /** Set by `turn`, for the list that holds the object. */
  #turnDepth = -1;
  #turnContent: unknown;
  #listDepth = 0;

  constructor(record: unknown, options: WalkOptions) {
    super(record, options.exact, options.tracksReplies);
    this.#options = options;
  }

  turn(userContent?: unknown): void {
    this.#turnDepth = this.#listDepth;
    this.#turnContent = userContent;
    if (!this.inCopy) this.signals?.push({ kind: "turn", conversation: computeTurnFingerprint(userContent) });
  }

  visit(holder: object, key: PathSegment): void {
    this.#walkValue(holder, key, typeof key === "string" ? key : ROOT_KEY);
  }

  /** `parentKey` is the nearest object key above the value. */
  #walkValue(holder: object, key: PathSegment, parentKey: string): void {
    const value = (holder as JsonObject)[key];
    if (typeof value === "string") {
      if (!this.#inMessage && mayContainJson(value)) this.#walkText(holder, key, parentKey);
    } else if (typeof value === "object" && value !== null && !this.tooDeep) {
      if (++this.#depth > READING_LIMITS.depth) this.tooDeep = true;
      else if (isArray(value)) this.#walkList(value, parentKey);
      else this.#walkObject(value as JsonObject, parentKey);
      this.#depth--;
    }
  }

  #walkText(holder: object, key: PathSegment, parentKey: string): void {
    if (isEncodedGzip((holder as JsonObject)[key] as string)) return this.reportEncodedBody(parentKey);
    const { values, isMalformed = false, text } = this.parseDocument(holder, key);
    const outer = this.anchor;
    this.anchor ??= holder;
    for (const index of values.keys()) this.#walkValue(values, index, parentKey);
    this.anchor = outer;
    this.tooDeep ||= isMalformed && exceedsNestingLimit(text);
    if (isMalformed && CALL_KEYWORD_PATTERN.test(text))
      this.unreadable("A body that is logged as text holds a tool call, but is not whole JSON.");
  }

  #walkList(items: unknown[], parentKey: string): void {
    if (items.length === 0) {
      if (parentKey === ROOT_KEY || CALL_KEYS.has(parentKey) || HISTORY_KEYS.has(parentKey)) this.recognisedCount++;
      if (this.ownerId === 0 && (this.#depth === 1 || CALL_KEYS.has(parentKey))) this.progress("message");
      return;
    }
    const list: ListScan = { length: items.length, userTurns: [], ranges: [] };
    let isHistory = HISTORY_KEYS.has(parentKey) || (this.#inRequest && parentKey === "input");
    const depth = ++this.#listDepth;
    let listsCalls: boolean | undefined;
    for (let index = 0; index < items.length; index++) {
      const from = this.events.length;
      const previousCount = this.recognisedCount;
      this.#walkValue(items, index, parentKey);
      const isUnread = this.events.length === from && this.recognisedCount === previousCount;
      if (
        isUnread &&
        this.#options.normalized &&
        hasMalformedArguments(items[index]) &&
        (listsCalls ??= items.some(isWellFormedCall))
      )
        this.addUnanchoredCall(items[index] as JsonObject, this.#inExpectation);
      if (this.events.length > from) list.ranges.push({ index, from, to: this.events.length });
      else if (
        this.recognisedCount === previousCount &&
        !this.inCopy &&
        (CALL_KEYS.has(parentKey) || (this.#depth === 1 && !isTupleTag(items, index)))
      )
        this.unrecognisedItems++;
      if (this.#turnDepth === depth) {
        isHistory = true;
        if (this.#turnContent !== undefined) list.userTurns.push({ index, content: this.#turnContent });
      }
      this.#turnDepth = -1;
    }
    this.#listDepth--;
    if (isHistory && !this.#inMessage && list.ranges.length > 0) markHistory(this.events, list, this.#inRequest);
  }

  #walkObject(node: JsonObject, parentKey: string): void {
    if (node.role !== undefined && isNonModelTurn(node) && !this.#wrapsExchange(node)) {
      this.recognisedCount++;
      this.turn(node.role === "user" ? (node.content ?? node.parts) : undefined);
      return;
    }
    const isCallPosition = parentKey === ROOT_KEY || CALL_KEYS.has(parentKey);
    const expectsCall = this.#options.normalized && !this.#inExpectation && isCallPosition;
    if (expectsCall && parentKey === ROOT_KEY && this.ownerId === 0 && hasOnlyCallKeys(node))
      return this.#readPlainCall(node, parentKey);
    const format = this.#detectFormat(node);
    if (format) return this.#locateCalls(format, node);
    if (isToolResult(node)) {
      this.recognisedCount++;
      return this.turn();
    }
    if (this.#options.normalized && isPlainCall(node)) return this.#walkPlainCall(node, parentKey, expectsCall);
    if (expectsCall && parentKey === "calls" && hasOnlyCallKeys(node)) return this.#readPlainCall(node, parentKey);
    const previousCount = this.events.length;
    this.#walkMembers(node, parentKey);
    if (this.events.length === previousCount && looksLikeCall(node, parentKey)) {
      if (this.#inExpectation) return this.#skipExpectation();
      const suggestion = "Check --format and the providers in use, or describe the shape in normalization.generic.";
      this.unreadable("An object resembles a tool call, but no enabled format reads its shape.", suggestion);
    }
  }

  #wrapsExchange(node: JsonObject): boolean {
    if ((node.response ?? node.request ?? node.messages) !== undefined) return true;
    return node.role === "user" && (node.output ?? node.completion ?? node.result ?? node.reply) !== undefined;
  }

  #walkMembers(node: JsonObject, parentKey: string, excludedKeys?: ReadonlySet<string>): void {
    if (ArrayBuffer.isView(node))
      return this.#depth > 1 && !this.#inMessage ? this.reportEncodedBody(parentKey) : undefined;
    const wasInMessage = this.#inMessage;
    const wasInExpectation = this.#inExpectation;
    const signalStart = this.signals?.length ?? 0;
    if (isApiError(node)) this.recognisedCount++;
    if (isModelTurn(node)) {
      this.recognisedCount++;
      this.progress("message");
      this.#inMessage = true;
    }
    // A request comes before its response, whatever order the keys were written in.
    if (node.request !== undefined) this.#walkRequest(node, "request", signalStart);
    let members: MemberRange[] | undefined;
    for (const key in node) {
      const value = node[key];
      const mayContainCalls = typeof value === "object" || (typeof value === "string" && mayContainJson(value));
      if (!mayContainCalls || key === "request" || CALL_FREE_KEYS.has(key) || excludedKeys?.has(key)) continue;
      this.#inExpectation = wasInExpectation || isExpectationKey(key);
      const from = this.events.length;
      const memberSignalStart = this.signals?.length ?? 0;
      if (REQUEST_KEYS.has(key)) this.#walkRequest(node, key, signalStart);
      else this.#walkValue(node, key, key || " ");
      // Neither a system instruction in the model's role nor an expected answer is a reply.
      if (this.signals && (this.#inExpectation || key.startsWith("system"))) this.signals.splice(memberSignalStart);
      // A request's message list ends in the turn that the model is to answer.
      if (this.signals?.at(-1)?.kind === "turn" && PROMPT_KEYS.has(key) && hasRequestParameters(node))
        this.#signalRequest(memberSignalStart, signalStart);
      if (this.events.length === from) continue;
      members ??= [];
      members.push({ listsCalls: CALL_KEYS.has(key), from, to: this.events.length });
    }
    if (members && members.length > 1) markDuplicateCalls(this.events, members);
    if (this.signals && !this.inCopy && !wasInMessage) applyEnvelopeSignals(node, this.signals, signalStart);
    this.#inExpectation = wasInExpectation;
    this.#inMessage = wasInMessage;
  }

  #walkRequest(node: JsonObject, key: string, envelopeSignalStart: number): void {
    const wasInRequest = this.#inRequest;
    const signalStart = this.signals?.length ?? 0;
    this.#inRequest = true;
    this.#walkValue(node, key, key);
    this.#inRequest = wasInRequest;
    this.#signalRequest(signalStart, envelopeSignalStart);
  }

  /** Replaces a history's signals by one `request`, ahead of any reply that its envelope holds. */
  #signalRequest(historyStart: number, envelopeStart: number): void {
    const request = this.signals && toRequestSignal(this.signals.slice(historyStart));
    if (!request) return;
    this.signals?.splice(historyStart);
    this.signals?.splice(envelopeStart, 0, request);
  }

  #detectFormat(node: JsonObject): TraceFormat | undefined {
    let candidate: TraceFormat | undefined;
    for (const format of this.ownerId === 0 ? this.#options.rootFormats : this.#options.allFormats) {
      const confidence = tryRecognise(format, node);
      if (confidence === "sure") return format;
      if (confidence) candidate ??= format;
    }
    return candidate;
  }

  #locateCalls(format: TraceFormat, node: JsonObject): void {
    const { format: outerFormat, ownerId: outerClaim, choiceIndex: outerChoiceIndex } = this;
    const signalStart = this.signals?.length ?? 0;
    const wasInMessage = this.#inMessage;
    this.recognisedCount++;
    this.outermost ??= node;
    this.format = format.name;
    this.ownerId = ++this.lastId;
    this.#inMessage ||= node.role === "assistant";
    format.locate(node, this);
    if (this.signals && !this.inCopy) {
      const isBareMessage = node.role === "assistant" && this.signals.length === signalStart;
      if (isBareMessage || !format.reportsEnds) this.progress("message");
      if (format.reportsEnds && !wasInMessage) applyEnvelopeSignals(node, this.signals, signalStart);
    }
    this.choiceIndex = outerChoiceIndex;
    this.format = outerFormat;
    this.ownerId = outerClaim;
    this.#inMessage = wasInMessage;
  }

  /** For an object with a name and arguments, which may also be a logger's record around a body. */
  #walkPlainCall(node: JsonObject, parentKey: string, expectsCall: boolean): void {
    const previousCount = this.recognisedCount + this.events.length;
    this.#walkMembers(node, parentKey, CALL_PAYLOAD_KEYS);
    const wrapsRecord = this.recognisedCount + this.events.length > previousCount;
    const hasCallKey = node.arguments !== undefined || node.toolName !== undefined;
    if (expectsCall && !wrapsRecord && (hasCallKey || hasArguments(node))) return this.#readPlainCall(node, parentKey);
    if (!hasArguments(node) || (wrapsRecord && !hasCallKey)) return;
    this.recognisedCount++;
    this.addUnanchoredCall(node, this.#inExpectation);
    if (this.#inExpectation) this.#skipExpectation();
  }

  #skipExpectation(): void {
    if (!this.inCopy) this.events.push({ kind: "expectation" });
  }

  #readPlainCall(node: JsonObject, parentKey: string): void {
    this.recognisedCount++;
    this.addPlainCall(node, parentKey !== ROOT_KEY && parentKey !== "calls");
  }
}
