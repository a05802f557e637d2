import type { ModelSpec, ProviderModel } from "../models/model-spec.ts";
import type { RedactionOptions } from "../redaction/scenario-redactors.ts";

/** JSON documents under names such as `gpt-5/refund`. */
export interface DocumentStore {
  /** Undefined when no document has this name. */
  read(name: string): unknown;
  write(name: string, document: object): Promise<void>;
}

export interface ModelOptions extends Omit<RedactionOptions, "system"> {
  /** The config's export targets. With only a provider's strict one, tools are sent strict. */
  targets?: readonly string[];
  /** The timeout of one request, including the SDK's retries. The default is two minutes. */
  timeoutMs?: number;
}

/** Settings of one run that override the config's. */
export type Overrides = Pick<ProviderModel, "strict" | "temperature" | "maxOutputTokens"> &
  Pick<RunOptions, "repeat" | "minPassRate">;

export interface RunOptions extends ModelOptions {
  /** The system prompt of each scenario that defines none. */
  system?: string;
  /** The model that decides `text` matchers. */
  judge?: ModelSpec;
  judgeCache?: DocumentStore;
  /** The default is 1, or in a replay, as many as were recorded. */
  repeat?: number;
  /** From 0 to 1. The default is 1. */
  minPassRate?: number;
  /** The maximum number of concurrent requests. The default is 4. */
  concurrency?: number;
  /** The store that recordings are written to. */
  record?: DocumentStore;
  /** The store that recordings are replayed from. No model is called. */
  replay?: DocumentStore;
  /** Stored in a recording. A replay applies each stored value that this option does not set. */
  overrides?: Overrides;
}
