import type { ToolCall } from "@callpact/core";
import type { CallOccurrence, ScanEvent } from "@callpact/core/internal";
import type { Slot } from "@callpact/core/provider";
import { getOwnProperty, getValueAtPath, isObject } from "@callpact/utils";
import type { CallRedactor } from "../calls/call-redactor.ts";
import { DataWalker, Scope } from "../data-walker.ts";
import { WITHHELD_TEXT } from "../placeholders/generators.ts";
import type { RedactionSession } from "../redaction-session.ts";
import { type BufferedRecord, type Fragment, rewriteFragments } from "./buffered-record.ts";

type LeafSlot = CallOccurrence["slots"]["leaves"][number];

interface PendingFragment extends Fragment {
  stream: string;
  /** For a text fragment, identifies its call within the stream. */
  channelKey: string | undefined;
}

/** Writes redacted arguments back to a call's slots, which for a stream are in earlier records. */
export class CallSlotWriter {
  readonly #session: RedactionSession;
  readonly #calls: CallRedactor;
  /** The slots of unfinished streams, oldest first. */
  readonly #pending = new Map<Slot, PendingFragment>();

  constructor(session: RedactionSession, calls: CallRedactor) {
    this.#session = session;
    this.#calls = calls;
  }

  get oldestPending(): PendingFragment | undefined {
    return this.#pending.values().next().value;
  }

  addDelta({ slots, stream, index, id }: ScanEvent & { kind: "delta" }, buffered: BufferedRecord): void {
    for (const slot of Object.values(slots ?? {})) {
      const channelKey = slot === slots?.text ? `${stream} ${index ?? id}` : undefined;
      if (slot) this.#pending.set(slot, { slot, buffered, stream, channelKey });
    }
  }

  rewriteCall({ call, slots, skipped }: CallOccurrence, current: BufferedRecord): void {
    const takeFragment = (slot: Slot): Fragment => {
      const pending = this.#pending.size > 0 ? this.#pending.get(slot) : undefined;
      if (pending) this.#pending.delete(slot);
      return pending ?? { slot, buffered: current };
    };
    const redact = (raw: unknown): unknown =>
      skipped && typeof raw === "string" ? this.#redactFreeText(raw) : this.#calls.redactRaw(call.name, raw);
    const isSingleSlot = !call.fault && slots.whole.length === 1 && slots.fragments.length + slots.leaves.length === 0;
    for (const slot of slots.whole) {
      const raw = getOwnProperty(slot.holder, slot.key);
      const redacted = isSingleSlot && typeof raw === "string" ? this.#patchArguments(raw, call) : redact(raw);
      takeFragment(slot).buffered.write(slot, redacted);
    }
    if (slots.fragments.length > 0) rewriteFragments(slots.fragments.map(takeFragment), redact);
    if (slots.leaves.length > 0) this.#rewriteLeaves(call, slots.leaves, takeFragment);
  }

  /** Redacts the slots that belong to no call: the input of provider-executed tools, which may also hold secrets. */
  rewriteRemaining(streamId?: string): void {
    if (this.#pending.size === 0) return;
    const channels = new Map<string, Fragment[]>();
    for (const pending of this.#pending.values()) {
      const { slot, buffered, stream, channelKey } = pending;
      if (streamId !== undefined && stream !== streamId) continue;
      this.#pending.delete(slot);
      if (channelKey === undefined)
        buffered.write(slot, this.#redactHostedInput(getOwnProperty(slot.holder, slot.key)));
      else channels.getOrInsert(channelKey, []).push(pending);
    }
    for (const fragments of channels.values()) rewriteFragments(fragments, (text) => this.#redactHostedInput(text));
  }

  #redactHostedInput(raw: unknown): unknown {
    const isArguments = isObject(raw) || (typeof raw === "string" && raw.trimStart().startsWith("{"));
    return isArguments ? this.#calls.redactRaw("", raw) : this.#redactFreeText(raw);
  }

  #redactFreeText(raw: unknown): unknown {
    return new DataWalker(this.#session).visit(raw, this.#session.rules.start, Scope.data);
  }

  #patchArguments(raw: string, call: ToolCall): string {
    return this.#calls.patchText(call.name, raw, call.arguments, this.#calls.redactArguments(call));
  }

  #rewriteLeaves(call: ToolCall, leaves: readonly LeafSlot[], takeFragment: (slot: Slot) => Fragment): void {
    const redacted = this.#calls.redactArguments(call);
    for (const group of Map.groupBy(leaves, ({ path }) => path.join("\0")).values()) {
      const { path } = group[0] as LeafSlot;
      const fragments = group.map(({ slot }) => takeFragment(slot));
      const [before, after] = [getValueAtPath(call.arguments, path), getValueAtPath(redacted, path)];
      const isUnresolved = before === undefined && this.#session.rules.getToolRules(call.name).hasSelectors;
      if (before === after && !isUnresolved) continue;
      const value = after ?? this.#session.replacement ?? WITHHELD_TEXT;
      if (typeof value === "string") rewriteFragments(fragments, () => value);
      else for (const { slot, buffered } of fragments) buffered.write(slot, value);
    }
  }
}
