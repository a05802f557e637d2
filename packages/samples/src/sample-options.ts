import type { ResolvedSchema } from "@callpact/schema";

export interface SampleOptions {
  /** `minimal` (the default) has only the required members; `full` also has every optional member. */
  fill?: "minimal" | "full";
  /** Starts at 1. Each index selects a different value, while the schema allows enough values. */
  index?: number;
  /** The field's name, from which the text of a string is derived. */
  name?: string;
  /** False ignores the schema's `examples` and `default`. */
  hints?: boolean;
}

export type ResolvedSampleOptions = Required<Omit<SampleOptions, "name">> & Pick<SampleOptions, "name">;
/** Returns undefined when no value was found. */
export type ValueBuilder = (schema: ResolvedSchema, options: ResolvedSampleOptions) => unknown;
export type Sampler = (schema: ResolvedSchema, options?: SampleOptions) => unknown;
