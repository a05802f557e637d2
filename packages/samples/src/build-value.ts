import type { ResolvedSchema } from "@callpact/schema";
import { isArray, type JsonType } from "@callpact/utils";
import { buildArray } from "./build-array.ts";
import { buildNumber, findNearestNumber } from "./build-number.ts";
import { buildObject } from "./build-object.ts";
import { buildString, mayMatchFormats } from "./build-string.ts";
import { getCandidateTypes, getEnumValues, getUndecidedBranches, mayAccept, passesExclusions } from "./choices.ts";
import { findViolatedRule } from "./conditional-rules.ts";
import type { ResolvedSampleOptions, Sampler, ValueBuilder } from "./sample-options.ts";

// Refs let a small schema describe a huge value, so a build first stops adding optional members, then aborts.
const MAX_FULL_FILL_STEP_COUNT = 10_000;
const MAX_STEP_COUNT = 30_000;
const CHARACTERS_PER_STEP = 50;
const MAX_FULL_FILL_DEPTH = 16;
const MAX_NESTING_DEPTH = 200;
const MAX_RETRY_COUNT = 6;

function getUsableHints(schema: ResolvedSchema): unknown[] {
  if (!schema.hasKeyword("examples", "example", "default")) return [];
  const examples = schema.getValues("examples").filter(isArray).flat();
  const hints = [...examples, ...schema.getValues("example"), ...schema.getValues("default")];
  // Generators write a null or empty default to mean "absent", which is useless as a sample.
  const isInformative = (hint: unknown): boolean =>
    hint !== null && hint !== "" && !(isArray(hint) && hint.length === 0);
  const isInFormat = (hint: unknown): boolean => typeof hint !== "string" || mayMatchFormats(schema, hint);
  return hints.filter((hint) => isInformative(hint) && mayAccept(schema, hint) && isInFormat(hint));
}

function selectEnumValue(schema: ResolvedSchema, values: readonly unknown[], index: number): unknown {
  const isAllowed = (value: unknown): boolean => mayAccept(schema, value) && passesExclusions(schema, value);
  for (let attempt = 0; attempt < values.length; attempt++) {
    const value = values[(index - 1 + attempt) % values.length];
    if ((value !== null || index > 1) && isAllowed(value)) return value;
  }
  return isAllowed(null) ? null : undefined;
}

class SampleBuilder {
  stepCount = 0;
  /** The schemas being built, outermost first. */
  readonly #stack: { schema: ResolvedSchema; fill: ResolvedSampleOptions["fill"] }[] = [];

  readonly build: ValueBuilder = (schema, requestedOptions) => {
    if (schema.isNever || ++this.stepCount > MAX_STEP_COUNT || this.#stack.length > MAX_NESTING_DEPTH) return undefined;
    // A recursive schema is re-entered once, with minimal fill. A further re-entry means infinite recursion.
    const enclosingFrame = this.#stack.findLast((frame) => frame.schema === schema);
    if (enclosingFrame?.fill === "minimal") return undefined;
    const forcesMinimal =
      enclosingFrame || this.stepCount > MAX_FULL_FILL_STEP_COUNT || this.#stack.length > MAX_FULL_FILL_DEPTH;
    const options = forcesMinimal ? { ...requestedOptions, fill: "minimal" as const } : requestedOptions;
    this.#stack.push({ schema, fill: options.fill });
    const value = this.#satisfyConditions(schema, options, this.#selectValue(schema, options));
    this.#stack.pop();
    return value;
  };

  /** Applies only a rule that `value` violates, which avoids enumerating combinations of conditions. */
  #satisfyConditions(schema: ResolvedSchema, options: ResolvedSampleOptions, value: unknown): unknown {
    const rule = value === undefined ? undefined : findViolatedRule(schema, value);
    if (!rule) return value;
    const conforming = this.build(schema.intersect(rule.condition, rule.consequence), options);
    if (conforming !== undefined && passesExclusions(schema.intersect(rule.consequence), conforming)) return conforming;
    return this.build(schema.intersect(rule.negation), options);
  }

  #selectValue(schema: ResolvedSchema, options: ResolvedSampleOptions): unknown {
    const hint = options.hints ? getUsableHints(schema)[options.index - 1] : undefined;
    if (hint !== undefined && passesExclusions(schema, hint)) return hint;
    const enumValues = getEnumValues(schema);
    if (enumValues) return selectEnumValue(schema, enumValues, options.index);
    // `passesExclusions` is approximate, so a candidate that fails it is kept as a fallback.
    let fallback: unknown;
    for (const value of this.#generateCandidates(schema, options)) {
      if (value === undefined) continue;
      if (passesExclusions(schema, value)) return value;
      fallback ??= value;
      if (this.stepCount > MAX_STEP_COUNT) break;
    }
    return fallback;
  }

  *#generateCandidates(schema: ResolvedSchema, options: ResolvedSampleOptions): Generator {
    const branches = getUndecidedBranches(schema, options.index);
    if (branches) {
      for (const branch of branches) yield this.build(schema.intersect(branch), options);
      return;
    }
    for (const type of getCandidateTypes(schema) ?? ["string"]) {
      const first = this.#buildType(schema, type, options);
      if (first === undefined) continue;
      yield first;
      yield this.#buildType(schema, type, { ...options, fill: options.fill === "full" ? "minimal" : "full" });
      for (let retry = 1; retry <= MAX_RETRY_COUNT; retry++)
        yield this.#buildType(schema, type, { ...options, index: options.index + retry });
      if (typeof first !== "number") continue;
      for (const target of [first + 0.5, 0, -1, 1000, -1000, 1e9])
        yield findNearestNumber(schema, type === "integer", target);
    }
    if (!schema.types) yield* [1, true, null].filter((value) => mayAccept(schema, value));
  }

  #buildType(schema: ResolvedSchema, type: JsonType, options: ResolvedSampleOptions): unknown {
    switch (type) {
      case "object":
        return buildObject(schema, options, this.build);
      case "array":
        return buildArray(schema, options, this.build);
      case "integer":
      case "number":
        return buildNumber(schema, type === "integer", options.index);
      case "boolean":
        return options.index % 2 === 1;
      case "null":
        return null;
      default: {
        const text = buildString(schema, options);
        this.stepCount += Math.floor((text?.length ?? 0) / CHARACTERS_PER_STEP);
        return text;
      }
    }
  }
}

/** Returns a sampler that deducts from `budget.stepCount`, and returns undefined once that is exhausted. */
export function createBudgetedSampler(budget: { stepCount: number }): Sampler {
  return (schema, { fill = "minimal", index = 1, name, hints = true } = {}) => {
    if (budget.stepCount <= 0) return undefined;
    const builder = new SampleBuilder();
    const value = builder.build(schema, { fill, index, name, hints });
    budget.stepCount -= builder.stepCount;
    return value;
  };
}

export const buildValue: Sampler = createBudgetedSampler({ stepCount: Number.POSITIVE_INFINITY });
