import { ResolvedSchema, type Shape } from "@callpact/schema";
import { buildValue } from "./build-value.ts";
import { CaseGenerator, type SampleCase } from "./case-generator.ts";

export interface CaseOptions {
  /** A valid value, which each boundary and violation changes at one path. Defaults to the minimal sample. */
  base?: unknown;
  /** The field's name, when the shape is not a tool's whole input. */
  name?: string;
}

/**
 * Lazily generates labelled cases: a minimal and a full value, values on each boundary, and one violation of each
 * constraint. They are unchecked, so validate them with the schema's own library.
 */
export function* sampleCases(shape: Shape, { base, name }: CaseOptions = {}): Generator<SampleCase> {
  const schema = ResolvedSchema.from(shape.parts, shape.resolve);
  const minimal = buildValue(schema, { name });
  if (minimal !== undefined) yield { kind: "minimal", label: "only what is required", path: [], value: minimal };
  const full = buildValue(schema, { name, fill: "full" });
  if (full !== undefined) yield { kind: "full", label: "every field", path: [], value: full };
  yield* sampleChanges(shape, base === undefined ? minimal : base, name);
}

/** Only the boundaries and violations, each a change to `base` at one path. Returns false when it stops early. */
export function sampleChanges(shape: Shape, base: unknown, name?: string): Generator<SampleCase, boolean> {
  return new CaseGenerator(name).generateCases(ResolvedSchema.from(shape.parts, shape.resolve), base);
}
