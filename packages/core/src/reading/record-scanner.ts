import { CallpactError, type Finding } from "@callpact/utils";
import type { Provider } from "../provider-type.ts";
import type { RecordLocation } from "./call-tracker.ts";
import type { EmbeddedJson } from "./embedded-json.ts";
import { createNestingLimitFinding, createReadingFinding } from "./findings.ts";
import { createGenericLocator, type GenericPaths } from "./generic-format.ts";
import { RecordWalker, type WalkOptions } from "./record-walker.ts";
import type { ReplySignal } from "./reply-signals.ts";
import type { ScanEvent } from "./scan-event.ts";
import type { ReplyEnd, TraceFormat } from "./trace-format.ts";

export interface ReadOptions {
  providers?: readonly Provider[] | undefined;
  /** Reads only this format, instead of detecting it. */
  format?: string | undefined;
  /** Where the calls are in a shape of your own. It is tried before the other formats. */
  generic?: GenericPaths | undefined;
  /** Parses an integer too large for a number as a bigint. For rewriting; validation uses numbers. */
  exact?: boolean | undefined;
  /** Replaces the text parser of `readCalls`: passes each record to `reader`, and returns its own findings. */
  feedCapture?: ((capture: unknown, reader: RecordReader, exact: boolean) => Finding[]) | undefined;
}

/** Consumes the records of one capture. */
export interface RecordReader {
  read(record: unknown, location: RecordLocation): ScannedRecord;
  endStreams(end?: ReplyEnd): void;
}

export interface ScannedRecord {
  events: ScanEvent[];
  recognised: boolean;
  /** For an array, the number of unrecognised items. */
  unrecognisedItems: number;
  /** The JSON strings that were entered. After editing slots, pass them to `writeEmbeddedJson`. */
  documents: EmbeddedJson[];
  /** Only with `tracksReplies`. */
  signals?: ReplySignal[] | undefined;
}

export const listFormats = (providers: readonly Provider[] = []): TraceFormat[] =>
  providers.flatMap((provider) => provider.formats ?? []);

function listFormatNames(providers?: readonly Provider[]): string[] {
  return ["normalized", ...listFormats(providers).map((format) => format.name), "generic"];
}

function checkFormat({ format, providers, generic }: ReadOptions): void {
  if (format === undefined) return;
  const names = listFormatNames(providers);
  if (!names.includes(format)) {
    const details = {
      message: `There is no format named "${format}".`,
      suggestion: `Use one of: ${names.join(", ")}.`,
    };
    throw new CallpactError(createReadingFinding("capture.format-unknown", details));
  }
  if (format === "generic" && !generic) {
    const message =
      "The generic format needs normalization.generic: {callsPath, namePath, argumentsPath} in the config.";
    throw new CallpactError(createReadingFinding("normalize.generic-config-missing", { message }));
  }
}

const isRecognitionEvidence = (event: ScanEvent): boolean =>
  event.kind !== "finding" || event.finding.severity === "error";

/** Stateless stage: turns one record into events. Throws `CallpactError` for invalid `options`. */
export function createRecordScanner(
  options: ReadOptions = {},
  { tracksReplies = false } = {},
): (record: unknown) => ScannedRecord {
  checkFormat(options);
  const { format, generic, exact = false } = options;
  const allFormats = listFormats(options.providers);
  const allowsFormat = (name: string): boolean => format === undefined || format === name;
  const walkOptions: WalkOptions = {
    allFormats,
    rootFormats: allFormats.filter(({ name }) => allowsFormat(name)),
    normalized: allowsFormat("normalized"),
    exact,
    tracksReplies,
  };
  const locateGeneric = generic && allowsFormat("generic") ? createGenericLocator(generic) : undefined;

  return (record) => {
    const holder = [record];
    const walker = new RecordWalker(record, walkOptions);
    if (locateGeneric?.({ holder, key: 0 }, walker)) {
      walker.recognisedCount++;
      walker.progress("message");
    } else if (format !== "generic") walker.visit(holder, 0);
    walker.markUnanchoredCopies();
    if (walker.tooDeep) walker.events.push({ kind: "finding", finding: createNestingLimitFinding() });
    return {
      events: walker.events,
      unrecognisedItems: walker.unrecognisedItems,
      recognised: walker.recognisedCount > 0 || walker.events.some(isRecognitionEvidence),
      documents: walker.documents,
      signals: walker.signals,
    };
  };
}
