import type { EmbeddedJson, ScannedRecord } from "@callpact/core/internal";
import type { Slot } from "@callpact/core/provider";
import { findShadowedMembers, type JsonObject, type ShadowedMember, tryParseJson } from "@callpact/utils";
import { DataWalker, Scope } from "../data-walker.ts";
import { getKeyTraits, type KeyTraits } from "../key-traits.ts";
import type { PathState } from "../paths/path-state.ts";
import type { BufferedRecord } from "./buffered-record.ts";
import { TextStreamAssembler } from "./text-stream-assembler.ts";

/** A slot that holds arguments, or with a document, JSON text that the reader has parsed. */
interface ReservedSlot {
  slot: Slot;
  document?: EmbeddedJson;
}

/** Up to this many slots, a linear search is faster than a map. */
const MAX_LINEAR_SEARCH_COUNT = 8;
const MAX_TOOL_NAME_COUNT = 10_000;

function indexByHolder(reservedSlots: readonly ReservedSlot[]): Map<object, Map<string, ReservedSlot>> {
  const index = new Map<object, Map<string, ReservedSlot>>();
  for (const reserved of reservedSlots)
    index.getOrInsert(reserved.slot.holder, new Map()).getOrInsert(String(reserved.slot.key), reserved);
  return index;
}

/** Redacts a record, except for its calls' arguments. */
export class RecordWalker extends DataWalker {
  readonly textStreams = new TextStreamAssembler();
  readonly #toolNames = new Set<string>();
  #buffered: BufferedRecord | undefined;
  #reserved: ReservedSlot[] = [];
  #reservedByHolder: Map<object, Map<string, ReservedSlot>> | undefined;

  visitRecord(buffered: BufferedRecord, scanned: ScannedRecord | undefined): void {
    this.#reserveSlots(scanned);
    this.#buffered = buffered;
    buffered.documents = scanned?.documents ?? buffered.documents;
    // The reader parses a record that is one JSON string in a holder that it created.
    if (typeof buffered.record.value === "string")
      buffered.root = (buffered.documents[0]?.slot.holder ?? buffered.root) as unknown[];
    if (buffered.record.part === "text" && this.#tryAddTextPart(buffered)) return;
    const { editCount } = this;
    const { rules } = this.session;
    this.#visitShadowed(buffered.record.shadowed);
    // A comment or a form may hold a call's arguments.
    if (buffered.record.part === "text" && !buffered.record.binary)
      buffered.root[0] = this.visitMalformedJson(String(buffered.root[0]));
    this.visitMember(buffered.root, 0, rules.start, Scope.none, getKeyTraits(""));
    buffered.isEdited ||= this.editCount > editCount;
  }

  readonly #redactFreeText = (text: string): unknown => this.visit(text, this.session.rules.start, Scope.none);

  #visitShadowed(members: ShadowedMember[] | undefined): void {
    if (!members) return;
    const { rules } = this.session;
    const tools = ["", ...rules.paths.flatMap(({ tool }) => tool ?? [])];
    this.visitShadowed(members, [rules.start, ...tools.map((name) => rules.getToolRules(name).nameBased)]);
  }

  protected override isToolName(text: string): boolean {
    const parent = this.parents.at(-1);
    if (parent?.toolName === text) return true;
    const schema = parent?.parameters ?? parent?.input_schema ?? parent?.inputSchema ?? parent?.parametersJsonSchema;
    return schema !== undefined || this.#toolNames.has(text) || this.session.rules.registry.get(text) !== undefined;
  }

  protected override visitMember(
    holder: object,
    key: string | number,
    state: PathState,
    scope: number,
    traits: KeyTraits,
  ): void {
    if (this.embeddingDepth > 0) return super.visitMember(holder, key, state, scope, traits);
    const reserved = this.#findReservedSlot(holder, key);
    if (reserved) {
      if (reserved.document)
        this.#visitDocument(reserved.document, state, state.isSelected ? scope | Scope.selection : scope);
    } else if (
      traits.isStreamed &&
      !(key === "token" && scope & Scope.selection) &&
      typeof (holder as JsonObject)[key] === "string" &&
      TextStreamAssembler.isStreamed(key, this.parents)
    ) {
      const fragment = { slot: { holder, key }, buffered: this.#buffered as BufferedRecord };
      this.textStreams.addFragment(fragment, this.parents, (text) => this.visit(text, state, scope, traits));
    } else super.visitMember(holder, key, state, scope, traits);
  }

  /** Version 4 of the AI SDK streams its text as lines like `0:"Hel"`, and its reasoning after `g:`. */
  #tryAddTextPart(buffered: BufferedRecord): boolean {
    const text = String(buffered.record.value);
    const values = [/^[0g]:"/.test(text) ? tryParseJson(text.slice(2)) : undefined];
    if (values[0] === undefined) return false;
    const slot = { holder: buffered.root, key: 0 };
    buffered.documents = [{ slot, text, values, spans: [[2, text.length]] }];
    const fragment = { slot: { holder: values, key: 0 }, buffered };
    this.textStreams.addFragment(fragment, [{ delta: true, index: text[0] }], this.#redactFreeText);
    return true;
  }

  #visitDocument(document: EmbeddedJson, state: PathState, scope: number): void {
    const { values, spans, text, slot } = document;
    for (const [index, span] of spans.entries()) {
      this.#visitShadowed(findShadowedMembers(text.slice(...span), values[index]));
      this.visitMember(values, index, state, scope, getKeyTraits(""));
    }
    if (spans.length === 1 && spans[0]?.[0] === 0 && spans[0][1] === text.length) return;
    // The text between the documents of a stream is redacted as free text.
    let redacted = "";
    let copiedLength = 0;
    for (const span of [...spans, [text.length, text.length] as [number, number]]) {
      const [start, end] = span;
      redacted += String(this.#redactFreeText(text.slice(copiedLength, start)));
      span[0] = redacted.length;
      redacted += text.slice(start, end);
      span[1] = redacted.length;
      copiedLength = end;
    }
    document.text = redacted;
    this.#buffered?.write(slot, redacted);
  }

  #reserveSlots(scanned: ScannedRecord | undefined): void {
    const reservedSlots: ReservedSlot[] = [];
    for (const event of scanned?.events ?? []) {
      if (event.kind !== "call" && event.kind !== "delta") continue;
      const name = event.kind === "call" ? event.call.name : event.name;
      if (this.#toolNames.size < MAX_TOOL_NAME_COUNT) this.#toolNames.add(name);
      const slots = event.kind === "call" ? [event.slot] : Object.values(event.slots ?? {});
      for (const slot of slots) if (slot) reservedSlots.push({ slot });
    }
    for (const document of scanned?.documents ?? [])
      if (document.values.length > 0) reservedSlots.push({ slot: document.slot, document });
    this.#reserved = reservedSlots;
    this.#reservedByHolder = reservedSlots.length > MAX_LINEAR_SEARCH_COUNT ? indexByHolder(reservedSlots) : undefined;
  }

  #findReservedSlot(holder: object, key: string | number): ReservedSlot | undefined {
    if (this.#reservedByHolder) return this.#reservedByHolder.get(holder)?.get(String(key));
    for (const reserved of this.#reserved)
      if (reserved.slot.holder === holder && String(reserved.slot.key) === String(key)) return reserved;
    return undefined;
  }
}
