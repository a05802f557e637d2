import { type EmbeddedJson, writeEmbeddedJson } from "@callpact/core/internal";
import type { Slot } from "@callpact/core/provider";
import { getOwnProperty, type JsonObject, type ShadowedMember, setOwnProperty } from "@callpact/utils";
import { WITHHELD_TEXT } from "../placeholders/generators.ts";

/** A record as `@callpact/traces` reads it for rewriting. */
export interface CaptureRecord {
  value: unknown;
  changed?: boolean;
  line: number;
  part?: string;
  last?: "done" | "over";
  shadowed?: ShadowedMember[] | undefined;
  binary?: boolean;
}

/** A record that stays editable until every stream that it belongs to has ended. */
export class BufferedRecord {
  readonly record: CaptureRecord;
  /** The number of its batch. */
  readonly batch: number;
  documents: readonly EmbeddedJson[] = [];
  /** Wraps the record's value, so that the root also has a slot. */
  root: unknown[];
  isEdited = false;
  /** The slots in which a framework duplicates this record's delta as a separate malformed call. */
  duplicateSlots: Slot[] | undefined;

  constructor(record: CaptureRecord, batch: number) {
    this.record = record;
    this.batch = batch;
    this.root = [record.value];
  }

  write({ holder, key }: Slot, value: unknown): void {
    if (getOwnProperty(holder, key) === value) return;
    setOwnProperty(holder as JsonObject, String(key), value);
    this.isEdited = true;
  }

  release(): void {
    if (!this.isEdited) return;
    for (const slot of this.duplicateSlots ?? []) this.write(slot, WITHHELD_TEXT);
    writeEmbeddedJson(this.documents);
    this.record.value = this.root[0];
    this.record.changed = true;
  }
}

export interface Fragment {
  slot: Slot;
  buffered: BufferedRecord;
}

const getFragmentText = ({ slot }: Fragment): string => String(getOwnProperty(slot.holder, slot.key));
const isLowSurrogate = (text: string, offset: number): boolean => (text.charCodeAt(offset) & 0xfc00) === 0xdc00;

/** Clears `bytes` and `top_logprobs`, which repeat the token of a `logprobs` entry. */
function clearToken(entry: JsonObject): void {
  for (const key of ["bytes", "top_logprobs"]) if (Array.isArray(entry[key])) entry[key] = [];
}

/** Applies `edit` to the joined `fragments`. Fragments in the common prefix or suffix are unchanged. */
export function rewriteFragments(fragments: readonly Fragment[], edit: (text: string) => unknown): void {
  const texts = fragments.map(getFragmentText);
  const before = texts.join("");
  const after = String(edit(before));
  if (after === before) return;
  const minLength = Math.min(before.length, after.length);
  let prefixLength = 0;
  while (prefixLength < minLength && before[prefixLength] === after[prefixLength]) prefixLength++;
  if (isLowSurrogate(after, prefixLength)) prefixLength--;
  const maxSuffixLength = minLength - prefixLength;
  let suffixLength = 0;
  while (suffixLength < maxSuffixLength && before.at(-1 - suffixLength) === after.at(-1 - suffixLength)) suffixLength++;
  if (isLowSurrogate(after, after.length - suffixLength)) suffixLength--;

  let [readLength, writtenLength] = [0, 0];
  for (const [index, { slot, buffered }] of fragments.entries()) {
    readLength += texts[index]?.length ?? 0;
    const remainingLength = Math.min(before.length - readLength, suffixLength);
    const isInPrefix = readLength <= prefixLength && index < fragments.length - 1;
    const end = isInPrefix ? readLength : after.length - remainingLength;
    const text = after.slice(writtenLength, end);
    buffered.write(slot, text);
    if (slot.key === "token" && text !== texts[index]) clearToken(slot.holder as JsonObject);
    writtenLength = end;
  }
}
