import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CallpactError } from "@callpact/core";
import { getErrorMessage } from "@callpact/utils";
import { createCaptureFinding } from "./findings.ts";

/** Blocks stay in memory up to this total, so that an ordinary run touches no disk. */
const MAX_MEMORY_BYTES = 8 * 2 ** 20;

interface FileRange {
  offset: number;
  length: number;
}

const fileFinalizer = new FinalizationRegistry<() => void>((closeFile) => closeFile());

/** Opens an unlinked file, which no other process can open. It is closed when `owner` is garbage-collected. */
function openUnlinkedFile(owner: object): number {
  const directory = mkdtempSync(join(tmpdir(), "callpact-"));
  const descriptor = openSync(join(directory, "spool"), "w+", 0o600);
  const closeFile = (): void => {
    closeSync(descriptor);
    process.off("exit", closeFile);
    rmSync(directory, { recursive: true, force: true });
  };
  fileFinalizer.register(owner, closeFile);
  try {
    rmSync(directory, { recursive: true });
  } catch {
    process.once("exit", closeFile);
  }
  return descriptor;
}

/** A list of byte blocks that moves to a temporary file as it grows. It can be iterated any number of times. */
export class ByteSpool implements Iterable<Buffer> {
  /** Each entry is a block, or its range in the file. */
  readonly #blocks: (Buffer | FileRange)[] = [];
  readonly #suggestion: string;
  #byteCount = 0;
  #fileSize = 0;
  #descriptor: number | undefined;

  /** `suggestion` goes into the finding for a failed write. */
  constructor(suggestion: string) {
    this.#suggestion = suggestion;
  }

  /** Returns the index of the block. Throws `CallpactError` when the temporary directory is full or not writable. */
  push(block: Buffer): number {
    this.#byteCount += block.length;
    return this.#blocks.push(this.#byteCount <= MAX_MEMORY_BYTES ? block : this.#writeBlock(block)) - 1;
  }

  #writeBlock(block: Buffer): FileRange {
    try {
      this.#descriptor ??= openUnlinkedFile(this);
      writeFileSync(this.#descriptor, block);
      this.#fileSize += block.length;
      return { offset: this.#fileSize - block.length, length: block.length };
    } catch (error) {
      const message = `Cannot write to the temporary directory ${tmpdir()}. ${getErrorMessage(error)}`;
      throw new CallpactError(createCaptureFinding("capture.spool-failed", { message, suggestion: this.#suggestion }));
    }
  }

  readBlock(index: number): Buffer {
    const block = this.#blocks[index] as Buffer | FileRange;
    if (Buffer.isBuffer(block)) return block;
    const bytes = Buffer.allocUnsafe(block.length);
    readSync(this.#descriptor as number, bytes, 0, block.length, block.offset);
    return bytes;
  }

  *[Symbol.iterator](): Generator<Buffer> {
    for (const index of this.#blocks.keys()) yield this.readBlock(index);
  }
}
