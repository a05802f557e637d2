import { isObject } from "@callpact/utils";
import {
  mayContainCalls,
  readTrace,
  type TraceBatch,
  type TraceSource,
  writeTrace,
} from "../packages/traces/src/index.ts";

const toBytes = (input: string | TraceSource) => (typeof input === "string" ? Buffer.from(input) : input);

export async function readRecords(input: string | TraceSource) {
  const batches: TraceBatch[] = [];
  for await (const batch of readTrace(toBytes(input))) batches.push(batch);
  const records = batches.flatMap((batch) => batch.records).filter(mayContainCalls);
  const findings = batches.flatMap((batch) => batch.findings);
  return { records, findings, values: records.map((record) => record.value) };
}

/** Sets every top-level `secret` to "x". */
export async function rewriteSecrets(input: string | Buffer) {
  const batches: TraceBatch[] = [];
  for await (const batch of readTrace(toBytes(input), { rewrite: true })) {
    for (const record of batch.records) {
      if (!isObject(record.value) || !("secret" in record.value)) continue;
      record.value.secret = "x";
      record.changed = true;
    }
    batches.push(batch);
  }
  const chunks = [];
  for await (const chunk of writeTrace(batches)) chunks.push(chunk);
  return Buffer.concat(chunks);
}
