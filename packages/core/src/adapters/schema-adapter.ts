import type { SchemaSide } from "@callpact/export";
import type { JsonSchema, SchemaObject, ShapeOptions } from "@callpact/schema";
import type { Path } from "@callpact/utils";

/** An issue as a schema library reports it. Without a `code`, one is derived from the schema and the value. */
export interface LibraryIssue {
  code?: string;
  message: string;
  path: Path;
}

export type LibraryOutcome = { value: unknown; issues?: undefined } | { issues: readonly LibraryIssue[] };

export type { SchemaSide };

export interface SchemaConversion {
  schema: JsonSchema;
  /** Types that JSON cannot carry, such as a `Date` that is not coerced. `path` points into `schema`. */
  unsupported: { path: Path; type: string }[];
  /** The paths of refinements that the JSON Schema cannot represent. */
  refinements: Path[];
  coercesBigint?: boolean;
  /** Whether it has a refinement or a transform. Absent when the library cannot tell. */
  runsUserCode?: boolean;
}

/** Validates a value against one branch of a union in `schema`, the input side, with the library. */
export interface UnionBranchTester {
  schema: JsonSchema;
  /** Undefined when the branch is asynchronous or unknown. */
  accepts(branch: JsonSchema, value: unknown): boolean | undefined;
}

/** A stage of a pipe after the first, which the input's JSON Schema does not show. */
export interface PipeStage {
  /** The library's own schema for this stage. */
  target: unknown;
  /** Runs the earlier stages on `value`. Undefined when they fail or are asynchronous. */
  computeInput(value: unknown): unknown;
}

/** An input side, and the later stages that receive the value at each of its parts. */
export interface PipedSchema {
  schema: JsonSchema;
  stages: Map<SchemaObject, PipeStage[]>;
}

/** What callpact needs from a schema library. Its methods throw when the schema is unusable. */
export interface SchemaAdapter {
  convert(side: SchemaSide): SchemaConversion;
  /** Compiles the schema. The check returns a promise only when the schema is asynchronous. */
  compile(): (value: unknown) => LibraryOutcome | Promise<LibraryOutcome>;
  createBranchTester(): UnionBranchTester;
  /** The library never drops a key. Otherwise a union's first accepting branch decides which are kept. */
  keepsKeys?: boolean;
  shapeOptions?: ShapeOptions;
  /** Undefined when no pipe leads into an object schema. */
  describePipes?(): PipedSchema | undefined;
}
