import { type Stats, statSync } from "node:fs";
import { CallpactError } from "@callpact/core";
import { ByteSpool } from "./byte-spool.ts";
import { createCaptureFinding } from "./findings.ts";
import { type CaptureBytes, readCaptureBytes } from "./read-capture-bytes.ts";
import type { CaptureFile } from "./resolve-captures.ts";

export type SourceFile = Pick<CaptureFile, "path" | "absolutePath">;

type FileVersion = Pick<Stats, "ino" | "size" | "mtimeMs">;

/** Undefined for anything but a regular file. Opening the path reports why it cannot be read. */
function readFileVersion(absolutePath: string | undefined): FileVersion | undefined {
  try {
    const stats = absolutePath === undefined ? undefined : statSync(absolutePath);
    return stats?.isFile() ? { ino: stats.ino, size: stats.size, mtimeMs: stats.mtimeMs } : undefined;
  } catch {
    return undefined;
  }
}

async function* takeBytes(bytes: CaptureBytes, byteCount: number): AsyncGenerator<Buffer> {
  let remainingBytes = byteCount;
  for await (const chunk of Buffer.isBuffer(bytes) ? [bytes] : bytes) {
    yield chunk.subarray(0, remainingBytes);
    remainingBytes -= chunk.length;
    if (remainingBytes <= 0) return;
  }
}

/** A file, pipe or standard input that gives the same bytes on every pass. Passes must not overlap. */
export class CaptureSource<File extends SourceFile = SourceFile> {
  readonly file: File;
  /** Set by the first pass. */
  #replay: (() => CaptureBytes) | undefined;
  #version: FileVersion | undefined;
  #byteCount = 0;

  constructor(file: File) {
    this.file = file;
  }

  get isRegularFile(): boolean {
    return (this.#version ?? readFileVersion(this.file.absolutePath)) !== undefined;
  }

  /** The file's size when it was first opened, or how much of a pipe has been read. */
  get byteCount(): number {
    return Math.max(this.#version?.size ?? 0, this.#byteCount);
  }

  /** Throws system errors, and `CallpactError` when the bytes of the first pass are no longer available. */
  openBytes(): CaptureBytes {
    if (this.#replay) return this.#replay();
    const version = readFileVersion(this.file.absolutePath);
    const bytes = readCaptureBytes(this.file);
    if (!version) return this.#spoolPipe(bytes);
    this.#version = version;
    this.#replay = () => this.#reopenFile(version);
    if (!Buffer.isBuffer(bytes)) return this.#countBytes(bytes);
    this.#byteCount = bytes.length;
    return bytes;
  }

  async *#countBytes(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      this.#byteCount += chunk.length;
      yield chunk;
    }
  }

  /** Omits what a logger appended after the first pass: no secret was collected from it. */
  #reopenFile(initialVersion: FileVersion): CaptureBytes {
    const currentVersion = readFileVersion(this.file.absolutePath);
    const isIntact =
      currentVersion?.size === initialVersion.size
        ? currentVersion.mtimeMs === initialVersion.mtimeMs
        : (currentVersion?.size ?? 0) > initialVersion.size;
    if (currentVersion?.ino !== initialVersion.ino || !isIntact) {
      const message = "The file was truncated, replaced or deleted while callpact was reading it.";
      const suggestion = "Run the command again, or run it on a copy.";
      throw new CallpactError(
        createCaptureFinding("capture.file-changed", { message, suggestion, file: this.file.path }),
      );
    }
    const bytes = readCaptureBytes(this.file);
    return Buffer.isBuffer(bytes) ? bytes.subarray(0, this.#byteCount) : takeBytes(bytes, this.#byteCount);
  }

  async *#spoolPipe(bytes: CaptureBytes): AsyncGenerator<Buffer> {
    const spool = new ByteSpool("Set TMPDIR, or pass the capture as a file instead of a pipe.");
    let [spoolError, readError]: (Error | undefined)[] = [];
    async function* replayChunks(): AsyncGenerator<Buffer> {
      yield* spool;
      if (readError) throw readError;
    }
    this.#replay = () => {
      // Thrown only here, because a run that shows no captured text needs no second pass.
      if (spoolError) throw spoolError;
      return replayChunks();
    };
    try {
      for await (const chunk of Buffer.isBuffer(bytes) ? [bytes] : bytes) {
        this.#byteCount += chunk.length;
        try {
          if (!spoolError) spool.push(chunk);
        } catch (error) {
          spoolError = error as Error;
        }
        yield chunk;
      }
    } catch (error) {
      readError = error as Error;
      throw error;
    }
  }
}
