import { ResolvedSchema, type Shape } from "@callpact/schema";
import { toCanonicalJson } from "@callpact/utils";
import { buildString, type StringOptions } from "./build-string.ts";
import { buildValue } from "./build-value.ts";
import { getUndecidedBranches, mayAccept } from "./choices.ts";
import type { SampleOptions } from "./sample-options.ts";

const MAX_VARIANT_INDEX = 4;

/** A readable value that should satisfy the shape. Undefined when none was found. */
export function sampleValue(shape: Pick<Shape, "parts" | "resolve">, options?: SampleOptions): unknown {
  return buildValue(ResolvedSchema.from(shape.parts, shape.resolve), options);
}

/** Several distinct samples, smallest first, for a caller whose own validation may reject some. */
export function* sampleValues(shape: Shape, options: Pick<SampleOptions, "fill" | "name"> = {}): Generator {
  const schema = ResolvedSchema.from(shape.parts, shape.resolve);
  const schemas = [schema, ...(getUndecidedBranches(schema) ?? []).map((branch) => schema.intersect(branch))];
  const seen = new Set<string>();
  for (let attempt = 0; attempt <= MAX_VARIANT_INDEX; attempt++) {
    const [index, hints] = [Math.max(attempt, 1), attempt === 0];
    for (const fill of options.fill ? [options.fill] : (["minimal", "full"] as const)) {
      for (const candidate of schemas) {
        const value = buildValue(candidate, { name: options.name, fill, index, hints });
        if (value === undefined || seen.has(toCanonicalJson(value))) continue;
        seen.add(toCanonicalJson(value));
        yield value;
      }
    }
  }
}

/**
 * A readable string that satisfies the shape's lengths, format and patterns, from the first union branch that has
 * one. Never uses the schema's examples. Undefined when the shape allows no free text, or none was found.
 */
export function sampleString(shape: Shape, options: StringOptions = {}): string | undefined {
  const seen = new Set<ResolvedSchema>();
  const findString = (schema: ResolvedSchema): string | undefined => {
    if (seen.has(schema) || seen.size > 1000) return undefined;
    seen.add(schema);
    const branches = getUndecidedBranches(schema);
    for (const branch of branches ?? []) {
      const text = findString(schema.intersect(branch));
      if (text !== undefined) return text;
    }
    const text = branches ? undefined : buildString(schema, options);
    return text !== undefined && mayAccept(schema, text) ? text : undefined;
  };
  return findString(ResolvedSchema.from(shape.parts, shape.resolve));
}
