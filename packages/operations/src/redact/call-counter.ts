import { CallReader, type ReadOptions } from "@callpact/core";
import { type CallOccurrence } from "@callpact/core/internal";
import { feedReader, readTrace, type TraceRecord } from "@callpact/traces";
import { isJsonEqual } from "@callpact/utils";

const MAX_NAME_COUNT = 1000;
/** A tool name with such a character may be redacted like any text, so it is counted as `?`. */
const REDACTABLE_NAME_PATTERN = /[^A-Za-z_.-]/;

/** Counts the well-formed and malformed calls of each tool. Redaction must not change the counts. */
export class CallCounter {
  readonly #counts = new Map<string, number>();

  readonly addOccurrence = ({ call }: CallOccurrence): void => {
    const callKey = `${call.fault ? "broken" : "whole"} ${REDACTABLE_NAME_PATTERN.test(call.name) ? "?" : call.name}`;
    const key = this.#counts.size < MAX_NAME_COUNT || this.#counts.has(callKey) ? callKey : "other";
    this.#counts.set(key, (this.#counts.get(key) ?? 0) + 1);
  };

  equals(other: CallCounter): boolean {
    return isJsonEqual(Object.fromEntries(this.#counts), Object.fromEntries(other.#counts));
  }

  /** Yields `bytes` unchanged, and counts the calls in them. */
  async *countCalls(bytes: AsyncIterable<Uint8Array>, readOptions: ReadOptions): AsyncGenerator<Uint8Array> {
    const pendingChunks: Uint8Array[] = [];
    async function* teeChunks(): AsyncGenerator<Uint8Array> {
      for await (const chunk of bytes) {
        pendingChunks.push(chunk);
        yield chunk;
      }
    }
    const reader = new CallReader<TraceRecord>(readOptions, { occurrence: this.addOccurrence });
    for await (const { records, findings } of readTrace(teeChunks())) {
      for (const record of records) feedReader(reader, record);
      if (findings.some(({ severity }) => severity === "error")) this.#counts.set("unreadable", 1);
      yield* pendingChunks.splice(0);
    }
    reader.finish();
    yield* pendingChunks;
  }
}
