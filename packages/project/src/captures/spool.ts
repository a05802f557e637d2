import { parseJson, stringifyJson } from "@callpact/utils";
import { ByteSpool } from "./byte-spool.ts";

/** Small enough that a block and its items are collected in the young generation, so the heap does not grow. */
const MIN_BLOCK_LENGTH = 32 * 1024;

/** A list of JSON values that moves to disk as it grows. It can be read any number of times. */
export class Spool<Item> implements Iterable<Item> {
  /** Each block is a JSON array. */
  readonly #blocks: ByteSpool;
  #pendingText = "";

  /** `suggestion` goes into the finding for a failed write. */
  constructor(suggestion = "Set TMPDIR to a writable directory with free space.") {
    this.#blocks = new ByteSpool(suggestion);
  }

  /** Throws what `JSON.stringify` throws, and `CallpactError` when the disk is full. */
  push(item: Item): void {
    this.#pendingText += `${this.#pendingText === "" ? "" : ","}${stringifyJson(item)}`;
    if (this.#pendingText.length < MIN_BLOCK_LENGTH) return;
    const block = Buffer.from(`[${this.#pendingText}]`);
    this.#pendingText = "";
    this.#blocks.push(block);
  }

  *[Symbol.iterator](): Generator<Item> {
    for (const block of this.#blocks) yield* parseJson(block.toString()) as Item[];
    yield* parseJson(`[${this.#pendingText}]`) as Item[];
  }

  toJSON(): Item[] {
    return [...this];
  }
}
