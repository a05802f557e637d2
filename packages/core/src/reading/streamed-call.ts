import {
  getOwnProperty,
  isArray,
  isJsonEqual,
  isObject,
  type JsonObject,
  type Path,
  setOwnProperty,
} from "@callpact/utils";
import { buildCall, isBlank } from "./build-call.ts";
import { JsonProgress } from "./json-progress.ts";
import { exceedsDepth, READING_LIMITS } from "./limits.ts";
import type { DeltaEvent } from "./scan-event.ts";
import type { ToolCall } from "./tool-call.ts";
import type { EndReason, Slot } from "./trace-format.ts";

/** Every slot that holds a call's arguments, or a part of them. */
export interface ArgumentSlots {
  /** Each holds all the arguments, as text or a value. A stream may also open with an empty one. */
  whole: Slot[];
  /** Fragments of argument text, in order. */
  fragments: Slot[];
  /** Single values. Strings at one path are pieces of one value. */
  leaves: { path: Path; slot: Slot }[];
}

const isEmptyArguments = (value: unknown): boolean =>
  value === null || value === "{}" || isBlank(value) || (isObject(value) && Object.keys(value).length === 0);

/** One call of a stream, as its deltas arrive. */
export class StreamedCall<Origin> {
  readonly first: DeltaEvent;
  readonly origin: Origin;
  readonly slots: ArgumentSlots = { whole: [], fragments: [], leaves: [] };
  id = "";
  name = "";
  /** The name was repeated after the argument text, so further text may start another call. */
  #hasRepeatedName = false;
  #closed = false;
  #invalid = false;
  #text = "";
  readonly #progress = new JsonProgress();
  #whole: unknown;
  #leaves: JsonObject | undefined;
  #continuing = false;

  constructor(first: DeltaEvent, origin: Origin) {
    this.first = first;
    this.origin = origin;
  }

  get hasCompleteText(): boolean {
    return this.#progress.isClosed;
  }

  get awaitsText(): boolean {
    return !this.#closed && this.#whole === undefined && !this.#leaves && !this.hasCompleteText;
  }

  /** Whether a delta that points at this call in fact starts the next one. */
  isFollowedBy(delta: DeltaEvent): boolean {
    if (delta.name !== "") {
      if (delta.id !== "" && this.id !== "" && delta.id !== this.id) return true;
      if (this.name !== "" && delta.name !== this.name) return !this.#acceptsNameFragment(delta);
    }
    if (this.#hasDifferentArguments(delta)) return true;
    const announced = this.#hasRepeatedName || delta.name !== "";
    return announced && delta.text.trimStart().startsWith("{") && this.hasCompleteText;
  }

  /** With no index to go by, two finished calls that share an id differ only in their arguments. */
  #hasDifferentArguments({ index, closes, whole }: DeltaEvent): boolean {
    if (index !== undefined || !closes || !this.#closed || isEmptyArguments(whole)) return false;
    if (this.#whole === undefined) return false;
    return typeof whole === typeof this.#whole && (exceedsDepth(whole) || !isJsonEqual(whole, this.#whole));
  }

  #acceptsNameFragment(delta: DeltaEvent): boolean {
    return delta.id === "" && delta.index !== undefined && this.#text === "" && this.#whole === undefined;
  }

  addDelta(delta: DeltaEvent): void {
    this.id ||= delta.id;
    this.#hasRepeatedName = this.#text !== "" && delta.text === "" && (this.#hasRepeatedName || delta.name !== "");
    if (delta.name !== this.name) this.name += delta.name;
    this.#closed ||= delta.closes;
    this.#invalid ||= delta.invalid;
    if (delta.text !== "") {
      this.#text += delta.text;
      this.#progress.append(delta.text);
      if (this.#whole !== undefined && !isBlank(delta.text)) this.#whole = undefined;
    }
    if (!isEmptyArguments(delta.whole) && !(delta.derived && !isBlank(this.#text))) this.#whole = delta.whole;
    if (delta.leaf) this.#addLeaf(delta.leaf);

    const { text, whole, leaf } = delta.slots ?? {};
    if (text) this.slots.fragments.push(text);
    if (whole) this.slots.whole.push(whole);
    if (leaf && delta.leaf) this.slots.leaves.push({ path: delta.leaf.path, slot: leaf });
  }

  #addLeaf({ path, value, continues }: NonNullable<DeltaEvent["leaf"]>): void {
    this.#leaves ??= {};
    let holder: unknown = this.#leaves;
    this.#invalid ||= path.length === 0 || path.length > READING_LIMITS.depth;
    for (const [depth, key] of path.entries()) {
      const isValidKey = typeof key === "number" ? isArray(holder) && key <= holder.length : isObject(holder);
      this.#invalid ||= !isValidKey;
      if (this.#invalid) return;
      const previous = getOwnProperty(holder, key);
      const next = path[depth + 1];
      const appends = this.#continuing && typeof previous === "string" && typeof value === "string";
      const leaf = appends ? previous + value : value;
      const item = next === undefined ? leaf : (previous ?? (typeof next === "number" ? [] : {}));
      setOwnProperty(holder as JsonObject, String(key), item);
      holder = item;
    }
    this.#continuing = continues;
  }

  /** `isLast` means that no other call opened after this one. */
  buildCall(reason: EndReason | undefined, isLast: boolean, exact: boolean): ToolCall {
    const raw = this.#whole ?? this.#leaves ?? this.#text;
    const isInterrupted = reason !== "complete" && reason !== "malformed";
    // Some providers close the call that the token limit cut, so only its text shows the truncation.
    const cutByLimit = reason === "token-limit" && isLast && typeof raw === "string";
    const hasNoArguments = !isLast && isBlank(raw) && reason !== undefined;
    const cutOff = cutByLimit || (isInterrupted && !this.#closed && !hasNoArguments && !isObject(this.#whole));
    const fault = this.#invalid && !cutOff ? "call.invalid-json" : undefined;
    const { source, choice } = this.first;
    const call = buildCall({ name: this.name, id: this.id, raw, source, cutOff, fault }, exact);
    if (choice > 0) call.choice = choice;
    return call;
  }
}
