import { basename } from "node:path";
import type { ReadOptions, ReadResult } from "@callpact/core";
import { ResultReader } from "@callpact/core/internal";
import { feedReader } from "@callpact/traces";
import { getOwnProperty, isArray } from "@callpact/utils";
import type { CaptureSource } from "../captures/capture-source.ts";
import { consumeBatches, parseBatches } from "../captures/consume-batches.ts";

/** The calls of one file that share a label. Its findings are errors. */
export interface Conversation extends ReadResult {
  /** The scenario that its records name, if they do. */
  label?: string;
  /** The label's field name contains "scenario", so it cannot be the id of something else. */
  hasScenarioField: boolean;
  /** The file's name without its extensions. */
  stem: string;
}

const SCENARIO_FIELDS = ["scenario", "scenario_id", "scenarioId"];
const LABEL_FIELDS = [...SCENARIO_FIELDS, "task_id", "taskId"];

function getRecordLabel(record: unknown, fields = LABEL_FIELDS): string | undefined {
  const label = fields
    .map((name) => getOwnProperty(record, name))
    .find((value) => typeof value === "string" || typeof value === "number");
  return label?.toString();
}

/**
 * A trace's calls, split by the scenario and `trial` that each record names. Each conversation has a separate reader,
 * because a shared reader would drop the same call in another conversation as a duplicate.
 */
export async function readConversations(source: CaptureSource, readOptions: ReadOptions): Promise<Conversation[]> {
  const { path } = source.file;
  const options = { ...readOptions, exact: true };
  const stem = basename(path).replace(/(?:\.(?:jsonl?|ndjson|har|ya?ml|sse|txt|log|gz))+$/i, "");
  const conversations = new Map<string, Pick<Conversation, "label" | "hasScenarioField"> & { reader: ResultReader }>();

  const getReader = (value: unknown): ResultReader => {
    const label = getRecordLabel(value);
    const key = label === undefined ? "" : `${label}\0${String(getOwnProperty(value, "trial"))}`;
    return conversations.getOrInsertComputed(key, () => ({
      label,
      hasScenarioField: getRecordLabel(value, SCENARIO_FIELDS) !== undefined,
      reader: new ResultReader(options),
    })).reader;
  };

  const fileFindings = await consumeBatches(
    path,
    () => parseBatches(source.openBytes(), options),
    () => ({
      push({ records }) {
        for (const record of records) {
          const { value } = record;
          const items = isArray(value) && value.some((item) => getRecordLabel(item) !== undefined) ? value : [value];
          for (const item of items) feedReader(getReader(item), { ...record, value: item });
        }
      },
      finish: () => conversations.size === 0 && getReader(undefined),
    }),
  );
  // A line that cannot be read could belong to any conversation.
  const readError = fileFindings.find(({ severity }) => severity === "error");
  return [...conversations.values()].map(({ reader, ...labels }) => {
    const result = reader.finish(readError !== undefined);
    const errors = result.findings
      .filter(({ severity }) => severity === "error")
      .map((finding) => ({ ...finding, file: path }));
    return { ...result, ...labels, stem, findings: readError ? [readError, ...errors] : errors };
  });
}
