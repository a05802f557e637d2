import type { Finding } from "@callpact/core";
import { createReadingFinding } from "@callpact/core/internal";
import { READING_LIMITS } from "@callpact/core/provider";
import { getOwnProperty, isArray } from "@callpact/utils";
import { findExchanges, type RecordedBody } from "./exchanges.ts";
import { parseBody } from "./parse-body.ts";
import type { TraceBatch, TraceOptions, TraceRecord } from "./trace.ts";

const declaresTools = ({ value }: TraceRecord): boolean =>
  ["tools", "functions"].some((key) => isArray(getOwnProperty(value, key))) ||
  getOwnProperty(value, "toolConfig") !== undefined;

/** A model request whose own body was not recorded may have offered tools. */
function lacksResponse(records: readonly TraceRecord[], isModelRequest: boolean): boolean {
  if (records.some(({ part }) => part === "response")) return false;
  return records.some(declaresTools) || (isModelRequest && !records.some(({ part }) => part === "request"));
}

/** An error when reading, since calls may be missing, but only a warning when rewriting. */
const createMissingResponseFinding = (line: number, { rewrite }: TraceOptions): Finding =>
  createReadingFinding("capture.body-unread", {
    message: "The response to a model request has no readable body in this file, so its calls were not judged.",
    suggestion: "Record it again with bodies embedded in the file, not omitted or attached.",
    line,
    ...(rewrite && { severity: "warning" }),
  });

/** Replaces each record that is a HAR file or a cassette by the records of its bodies. */
export function expandBodies<Batch extends TraceBatch>(batch: Batch, options: TraceOptions): Batch {
  if (!batch.records.some((record) => findExchanges(record.value))) return batch;
  const findings = [...batch.findings];
  const restorers: (() => void)[] = [];
  const budget = { bytes: READING_LIMITS.documentBytes };

  const expandBody = (body: RecordedBody, envelope: TraceRecord): TraceRecord[] => {
    const original = body.holder[body.key];
    const parsed = parseBody(body, options, budget);
    const line = envelope.lineOf?.(body.holder) ?? envelope.line;
    findings.push(...parsed.findings.map((finding) => ({ ...finding, line })));
    for (const record of parsed.records) {
      record.line = line;
      record.part ??= body.part;
      delete record.lineOf;
    }
    const last = parsed.records.at(-1);
    if (last && !body.isPartial) last.last ??= "over";
    restorers.push(() => {
      const changed = parsed.records.some((record) => record.changed);
      body.holder[body.key] = changed ? parsed.serialize?.() : original;
      if (changed) envelope.changed = true;
    });
    return parsed.records;
  };

  const records = batch.records.flatMap((envelope): TraceRecord[] => {
    const exchanges = findExchanges(envelope.value);
    if (!exchanges) return [envelope];
    const bodyRecords = exchanges.flatMap(({ bodies, successResponse, isModelRequest }) => {
      const findingCount = findings.length;
      const parsed = bodies.flatMap((body) => expandBody(body, envelope));
      if (successResponse && findings.length === findingCount && lacksResponse(parsed, isModelRequest))
        findings.push(createMissingResponseFinding(envelope.lineOf?.(successResponse) ?? envelope.line, options));
      return parsed;
    });
    if (!options.rewrite) return bodyRecords;
    // The envelope is emitted without its bodies, so that each body is edited through its own records only.
    for (const body of exchanges.flatMap(({ bodies }) => bodies)) body.holder[body.key] = "";
    envelope.part = "envelope";
    return [...bodyRecords, envelope];
  });

  const render = (): Uint8Array => {
    for (const restore of restorers) restore();
    return batch.render();
  };
  return { ...batch, records, findings, render };
}
