import { CallReader, type Finding, type ReadOptions, type ToolCall } from "@callpact/core";
import { needsExactReading } from "@callpact/core/internal";
import { feedReader, type TraceRecord } from "@callpact/traces";
import type { Project } from "../load-project.ts";
import { CaptureSource, type SourceFile } from "./capture-source.ts";
import { consumeBatches, parseBatches } from "./consume-batches.ts";
import { readCaptureBytes } from "./read-capture-bytes.ts";

export interface CapturedCall {
  call: ToolCall;
  line: number;
}

export interface CaptureOutcome {
  /** Each has the file's path. An error means that part of the file could not be read. */
  findings: Finding[];
  /** Calls that are not function calls, such as free-text custom tools. */
  skipped: number;
}

/** How a project's captures are read: with its providers, its generic paths, and exact integers if a schema needs them. */
export function readOptionsOf(
  { providers, config, registry }: Pick<Project, "providers" | "config"> & Partial<Pick<Project, "registry">>,
  format?: string,
): ReadOptions {
  const exact = registry !== undefined && needsExactReading(registry);
  return { providers, format, generic: config.normalization?.generic, ...(exact && { exact }) };
}

export const getCallLine = (record: Pick<TraceRecord, "line" | "lineOf">, node: object | undefined): number =>
  (node && record.lineOf?.(node)) ?? record.line;

/** Passes a file's calls to `onCalls` in batches and awaits each, so that a log of any size fits in memory. */
export async function streamCapture(
  input: SourceFile | CaptureSource,
  options: ReadOptions,
  onCalls: (calls: CapturedCall[]) => unknown,
  { rejectsEmpty = false } = {},
): Promise<CaptureOutcome> {
  const isSource = input instanceof CaptureSource;
  const calls: CapturedCall[] = [];
  let skipped = 0;
  const flushCalls = (): unknown => calls.length > 0 && onCalls(calls.splice(0));
  const findings = await consumeBatches(
    (isSource ? input.file : input).path,
    () => parseBatches(isSource ? input.openBytes() : readCaptureBytes(input), { exact: options.exact === true }),
    (finding) => {
      const reader = new CallReader<TraceRecord>(options, {
        call: (call, record, node) => calls.push({ call, line: getCallLine(record, node) }),
        finding,
      });
      return {
        push({ records }) {
          for (const record of records) feedReader(reader, record);
          return flushCalls();
        },
        finish({ hasError, hasRecords }) {
          reader.finish(hasError || (!hasRecords && !rejectsEmpty));
          skipped = reader.skippedCalls;
          return flushCalls();
        },
      };
    },
  );
  return { findings, skipped };
}

/** Every call in a file, with its line. */
export async function readCapture(
  file: SourceFile | CaptureSource,
  options: ReadOptions = {},
): Promise<CaptureOutcome & { calls: CapturedCall[] }> {
  const batches: CapturedCall[][] = [];
  const outcome = await streamCapture(file, options, (calls) => batches.push(calls));
  return { ...outcome, calls: batches.flat() };
}
