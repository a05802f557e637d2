import { coerceToString, READING_LIMITS } from "@callpact/core/provider";
import { isArray, tryParseJson } from "@callpact/utils";
import { isGzip } from "./detect-container.ts";
import { isFrameStart } from "./event-stream.ts";
import type { RecordedBody } from "./exchanges.ts";
import { findHeaderSlot } from "./headers.ts";
import { isUtf8, loadZlib } from "./node-builtins.ts";
import { toBuffer } from "./spans.ts";

/** One decoded layer of a body, and the function that encodes it again. */
export interface DecodedBody<Stored> {
  bytes: Buffer;
  encode(bytes: Buffer): Stored;
}

/** Decodes a recorder's representation of a body to the transmitted bytes. */
export function decodeStoredBody(
  stored: string | Uint8Array | unknown[],
  kind: RecordedBody["encoding"],
): DecodedBody<unknown> {
  if (isArray(stored))
    return { bytes: Buffer.from(stored.join(""), "hex"), encode: (bytes) => [bytes.toString("hex")] };
  if (typeof stored !== "string") return { bytes: toBuffer(stored), encode: (bytes) => bytes };
  if (!kind) return { bytes: Buffer.from(stored), encode: (bytes) => bytes.toString() };
  // Polly stores a JSON list of chunks, in hex before its version 6.
  const list = stored.startsWith("[") ? tryParseJson(stored) : undefined;
  if (!isArray(list)) return { bytes: Buffer.from(stored, kind), encode: (bytes) => bytes.toString(kind) };
  const chunks = list.map(coerceToString);
  const encoding = chunks.every((chunk) => /^[\da-f]*$/.test(chunk)) ? "hex" : "base64";
  return {
    bytes: Buffer.concat(chunks.map((chunk) => Buffer.from(chunk, encoding))),
    encode: (bytes) => JSON.stringify([bytes.toString(encoding)]),
  };
}

/** The names of the `node:zlib` functions that decode and encode each Content-Encoding. */
const ZLIB_CODECS = new Map(
  Object.entries({
    gzip: ["gunzipSync", "gzipSync"],
    deflate: ["inflateSync", "deflateSync"],
    br: ["brotliDecompressSync", "brotliCompressSync"],
    zstd: ["zstdDecompressSync", "zstdCompressSync"],
  } as const),
);

/** Recorders often store a body decompressed and keep its Content-Encoding, so UTF-8 text counts as uncompressed. */
export function detectCompression(bytes: Buffer, { message }: RecordedBody): string | undefined {
  if (isGzip(bytes)) return "gzip";
  if (isUtf8(bytes) || isFrameStart(bytes, 0)) return undefined;
  const slot = findHeaderSlot(message, "content-encoding");
  const name = coerceToString(slot?.holder[slot.key]).toLowerCase();
  return name !== "gzip" && ZLIB_CODECS.has(name) ? name : undefined;
}

/** Throws when the data is damaged or too large, or this Node lacks the codec. */
export function decompress(
  bytes: Buffer,
  compression: string | undefined,
  remainingBytes: number = READING_LIMITS.documentBytes,
): DecodedBody<Buffer> {
  const codec = ZLIB_CODECS.get(compression ?? "");
  if (!codec) return { bytes, encode: (plain) => plain };
  return {
    bytes: loadZlib()[codec[0]](bytes, { maxOutputLength: Math.max(remainingBytes, 1) }),
    encode: (plain) => loadZlib()[codec[1]](plain),
  };
}
