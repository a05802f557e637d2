import type { Finding, ToolCall } from "@callpact/core";
import { type CallEvent, type ScanEvent, type ScannedRecord, validateCallByName } from "@callpact/core/internal";
import { type Project } from "@callpact/project";
import { type LineBatch, mayContainCalls, type TraceRecord } from "@callpact/traces";

// The encoding of a worker's result for one chunk of lines. A structured clone of objects costs more than parsing
// them, so the most common scan event, a valid call, is encoded as a few numbers.

export interface WorkerBatchResult {
  lineCount: number;
  findings: Finding[];
  /** For each record: its line, its details index and its event count, followed by the events. */
  numbers: Float64Array;
  /** The events that are cloned as objects, and the details of records that are not plain log lines. */
  objects: unknown[];
}

/** Replaces the arguments of a call that a worker found valid. The call's name is its contract's. */
export const VALIDATED_ARGUMENTS: unique symbol = Symbol("judged valid");

const CLONED_EVENT = -1;
const NO_MARK = -2;
const NO_HISTORY = -1;
const PLAIN_RECORD = -1;

type ScanResult = Omit<ScannedRecord, "documents">;
export type DecodedRecord = Pick<TraceRecord, "line" | "part" | "last"> & ScanResult;

export interface DecodedBatch extends Pick<WorkerBatchResult, "findings" | "lineCount"> {
  records: DecodedRecord[];
}

/** Removes the event's references into its record, which would otherwise be cloned with it. */
function detachEvent(event: ScanEvent): ScanEvent {
  if (event.kind === "call") return { ...event, node: undefined, slot: undefined };
  return event.kind === "delta" ? { ...event, node: undefined, slots: undefined } : event;
}

export function createBatchEncoder(
  { registry, config }: Project,
  scan: (record: unknown) => ScannedRecord,
): (batch: LineBatch) => WorkerBatchResult {
  const indexes = new Map(registry.contracts.map(({ name }, index) => [name, index]));

  const getValidContractIndex = ({ call, mark, skipped }: CallEvent): number | undefined => {
    if (skipped || mark?.views) return undefined;
    const result = validateCallByName(registry, call, config);
    return result instanceof Promise || !result.ok || result.warnings ? undefined : indexes.get(result.contractName);
  };

  return ({ records, findings, lineCount }) => {
    const numbers: number[] = [];
    const objects: unknown[] = [];
    const endEventIndexes = new Map<string, number>();
    const encodeEvent = (event: ScanEvent): void => {
      const index = event.kind === "call" && !event.copy ? getValidContractIndex(event) : undefined;
      if (event.kind === "end") {
        const key = `${event.stream}\0${event.end?.reason}\0${event.end?.detail}`;
        if (!endEventIndexes.has(key)) endEventIndexes.set(key, objects.push(event) - 1);
        numbers.push(CLONED_EVENT, endEventIndexes.get(key) as number);
      } else if (event.kind !== "call" || index === undefined)
        numbers.push(CLONED_EVENT, objects.push(detachEvent(event)) - 1);
      else if (!event.mark) numbers.push(index, NO_MARK);
      else {
        const { content, identity, distinctive, history } = event.mark;
        numbers.push(index, history?.tail ?? NO_HISTORY, content, identity, Number(distinctive));
        if (history) numbers.push(history.positionHash, Number(history.inRequest));
      }
    };

    for (const record of records) {
      const { line, part, last } = record;
      const { events, recognised, unrecognisedItems } = mayContainCalls(record)
        ? scan(record.value)
        : { events: [], recognised: false, unrecognisedItems: 0 };
      const isPlain = recognised && unrecognisedItems === 0 && !part && !last;
      numbers.push(
        line,
        isPlain ? PLAIN_RECORD : objects.push({ part, last, recognised, unrecognisedItems }) - 1,
        events.length,
      );
      for (const event of events) encodeEvent(event);
    }
    return { lineCount, findings, numbers: Float64Array.from(numbers), objects };
  };
}

export function createBatchDecoder({
  registry,
}: Project): (workerResult: WorkerBatchResult, firstLine: number) => DecodedBatch {
  const calls = registry.contracts.map(({ name }): ToolCall => ({ name, arguments: VALIDATED_ARGUMENTS, source: "" }));

  return ({ numbers, objects, findings, lineCount }, firstLine) => {
    const records: DecodedRecord[] = [];
    let offset = 0;
    const readNumber = (): number => numbers[offset++] as number;
    const decodeEvent = (): ScanEvent => {
      const index = readNumber();
      if (index === CLONED_EVENT) return objects[readNumber()] as ScanEvent;
      const tail = readNumber();
      const mark =
        tail === NO_MARK
          ? undefined
          : {
              content: readNumber(),
              // Only views use it, and a call in a view is cloned as an object.
              tool: 0,
              identity: readNumber(),
              distinctive: readNumber() === 1,
              history:
                tail === NO_HISTORY ? undefined : { positionHash: readNumber(), tail, inRequest: readNumber() === 1 },
              views: undefined,
            };
      return {
        kind: "call",
        call: calls[index] as ToolCall,
        mark,
        copy: false,
        skipped: undefined,
        node: undefined,
        slot: undefined,
      };
    };
    while (offset < numbers.length) {
      const record: DecodedRecord = {
        line: readNumber() + firstLine - 1,
        events: [],
        recognised: true,
        unrecognisedItems: 0,
      };
      const details = readNumber();
      if (details !== PLAIN_RECORD) Object.assign(record, objects[details]);
      for (let count = readNumber(); count > 0; count--) record.events.push(decodeEvent());
      records.push(record);
    }
    const located = findings.map((finding) => ({ ...finding, line: (finding.line ?? 1) + firstLine - 1 }));
    return { records, findings: located, lineCount };
  };
}
