import type { Finding } from "@callpact/core";
import type { ShadowedMember } from "@callpact/utils";

/** One JSON value of a capture: a document, a line, an event, or the body of a request or response. */
export interface TraceRecord {
  /** To rewrite the record, edit or replace this and set `changed`. */
  value: unknown;
  changed?: boolean;
  line: number;
  /**
   * Absent for an ordinary record. `request` and `response` are bodies in a HAR file or cassette. The other two hold no
   * calls, and are emitted only when rewriting: `envelope` is such a file without its bodies (URLs, headers), and
   * `text` is a string that is not JSON (a truncated line, a comment, a form). A `[DONE]` is always emitted, as `text`.
   */
  part?: "request" | "response" | "envelope" | "text";
  /** Set on the last record of a stream or body: `done` after an explicit marker such as `[DONE]`, else `over`. */
  last?: "done" | "over";
  /** When rewriting: the values shadowed by duplicate keys. A changed record is written without them. */
  shadowed?: ShadowedMember[] | undefined;
  /** Set when the bytes are not valid UTF-8. The record can be searched, but rewriting it would lose bytes. */
  binary?: boolean;
  /** The line of an object inside a record that spans several. */
  lineOf?: (node: object) => number | undefined;
}

/** A run of records, and the bytes that they came from. */
export interface TraceBatch {
  records: TraceRecord[];
  findings: Finding[];
  /** The file is gzipped. `render` still gives plain bytes, and `writeTrace` compresses them. */
  gzip?: boolean;
  /** The batch's bytes with every changed record rewritten and all else as it was. Needs `rewrite`. */
  render(): Uint8Array;
}

export interface TraceOptions {
  /** Keeps what `render` needs, parses large integers as bigints, and gives `envelope` and `text` records. */
  rewrite?: boolean;
  /** Parses large integers as bigints. */
  exact?: boolean;
  /** The size from which a top-level array is given as several records, each a run of its items. */
  arraySliceBytes?: number;
}

export const isExactMode = ({ rewrite, exact }: TraceOptions): boolean => rewrite === true || exact === true;

/** Bytes, whole or in chunks. */
export type TraceSource = Uint8Array | Iterable<Uint8Array> | AsyncIterable<Uint8Array>;
