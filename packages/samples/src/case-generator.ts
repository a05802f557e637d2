import { filterSchemas, hasType, isSchema, type JsonSchema, type ResolvedSchema } from "@callpact/schema";
import { formatPath, isArray, isObject, type JsonObject, type Path } from "@callpact/utils";
import { buildAdditionalKey, isRecord } from "./build-object.ts";
import { createBudgetedSampler } from "./build-value.ts";
import { getCandidateTypes, getEnumValues, listUndecidedUnions, mayAccept, passesExclusions } from "./choices.ts";
import { listUndecidedRules } from "./conditional-rules.ts";
import { generateArrayProbes, generateObjectProbes } from "./container-probes.ts";
import { createBoundary, createViolation, type Probe } from "./probe.ts";
import type { Sampler } from "./sample-options.ts";
import {
  createEnumViolationProbe,
  createWrongTypeProbe,
  generateNumberProbes,
  generateStringProbes,
} from "./scalar-probes.ts";

export interface SampleCase {
  /** Only a `violation` is meant to be invalid. */
  kind: "minimal" | "full" | "boundary" | "violation";
  /** Such as "limit is above the maximum of 100". */
  label: string;
  /** The path at which the case differs from the valid value. */
  path: Path;
  keyword?: string;
  value: unknown;
}

/** A subschema, a valid value for it, and a function that embeds a replacement value in the root value. */
interface QueueEntry {
  schema: ResolvedSchema;
  path: Path;
  validValue: unknown;
  embed: (value: unknown) => unknown;
  /** For a union's branch or a rule's consequence: the labels and choices that the enclosing schema has covered. */
  covered?: ReadonlySet<unknown>;
}

const MAX_STEP_COUNT = 200_000;

/** Visits each schema once, breadth first, so that recursion terminates and shared definitions are not repeated. */
export class CaseGenerator {
  readonly #queue: QueueEntry[] = [];
  readonly #visited = new Set<ResolvedSchema>();
  readonly #budget = { stepCount: MAX_STEP_COUNT };
  readonly #sample = createBudgetedSampler(this.#budget);
  readonly #rootName: string | undefined;

  constructor(rootName: string | undefined) {
    this.#rootName = rootName;
  }

  /** Returns false when the step budget was exhausted. */
  *generateCases(schema: ResolvedSchema, validValue: unknown): Generator<SampleCase, boolean> {
    this.#enqueue({ schema, path: [], validValue, embed: (value) => value });
    for (const entry of this.#queue) {
      const covered = new Set(entry.covered);
      for (const { kind, keyword, phrase, value, member } of this.#generateProbes(entry, covered)) {
        if (value === undefined) continue;
        const path = member === undefined ? entry.path : [...entry.path, member];
        const label = `${formatPath(path) || (this.#rootName ?? "the input")} ${phrase}`;
        if (entry.covered?.has(label)) continue;
        covered.add(label);
        yield { kind, label, path, keyword, value: entry.embed(value) };
      }
      if (--this.#budget.stepCount <= 0) return false;
    }
    return true;
  }

  #enqueue(entry: QueueEntry): void {
    if (entry.validValue === undefined || this.#visited.has(entry.schema)) return;
    this.#visited.add(entry.schema);
    this.#queue.push(entry);
  }

  *#generateProbes(entry: QueueEntry, covered: Set<unknown>): Generator<Probe> {
    const { schema, path, validValue } = entry;
    const name = path.findLast((step) => typeof step === "string") ?? this.#rootName;
    const sample: Sampler = (inner, options) => this.#sample(inner, { name, ...options });
    const enumValues = getEnumValues(schema);
    if (enumValues) yield createEnumViolationProbe(schema, enumValues);
    for (const type of enumValues ? [] : (getCandidateTypes(schema) ?? [])) {
      const value = hasType([type], validValue) ? validValue : sample(schema.replaceKeywords([], { type }));
      if (typeof value === "string") yield* generateStringProbes(schema, value, sample);
      else if (typeof value === "number") yield* generateNumberProbes(schema, type === "integer");
      else if (isObject(value)) yield* this.#visitObject(entry, value, sample);
      else if (isArray(value)) yield* this.#visitArray(entry, value, sample);
    }
    if (!entry.covered) {
      const isRoot = path.length === 0 && this.#rootName === undefined;
      const wrongType = createWrongTypeProbe(schema, isRoot);
      yield wrongType;
      if (!isRoot && wrongType.value !== undefined && validValue !== null && mayAccept(schema, null))
        yield createBoundary("type", "is null", null);
    }
    for (const excluded of schema.getValues("not").filter(isSchema)) {
      const value = sample(schema.replaceKeywords(["not"], {}).intersect(excluded), { hints: false });
      yield createViolation("not", "matches what is ruled out", value);
    }
    if (!enumValues) yield* this.#visitChoices(entry, covered, sample);
  }

  /** Visits each union and each rule independently, so that the case count is their sum and not their product. */
  *#visitChoices(entry: QueueEntry, covered: Set<unknown>, sample: Sampler): Generator<Probe> {
    const { schema } = entry;
    const unions = listUndecidedUnions(schema).filter(([first]) => !covered.has(first));
    const rules = listUndecidedRules(schema).filter((rule) => !covered.has(rule));
    for (const choice of [...unions.map(([first]) => first), ...rules]) covered.add(choice);

    for (const branches of unions) {
      const schemas = branches.map((branch) => schema.intersect(branch));
      const matchingBranch = schemas.find(
        (candidate) => mayAccept(candidate, entry.validValue) && passesExclusions(candidate, entry.validValue),
      );
      for (const [index, branch] of schemas.entries()) {
        if (this.#visited.has(branch)) continue;
        const validValue = branch === matchingBranch ? entry.validValue : sample(branch);
        if (validValue === null || !passesExclusions(branch, validValue)) continue;
        if (branch !== matchingBranch)
          yield createBoundary("anyOf", `takes form ${index + 1} of ${schemas.length}`, validValue);
        this.#enqueue({ ...entry, schema: branch, validValue, covered });
      }
    }
    for (const [first, second] of schema.getValues("oneOf").map(filterSchemas)) {
      if (second === undefined) continue;
      const intersection = schema.replaceKeywords(["oneOf"], {}).intersect(first as JsonSchema, second);
      yield createViolation("oneOf", "takes two forms at once", sample(intersection, { hints: false }));
    }
    for (const [index, { keyword, condition, consequence }] of rules.entries()) {
      const validValue = sample(schema.intersect(condition, consequence));
      yield createBoundary(keyword, `meets condition ${index + 1} of ${rules.length}`, validValue);
      this.#enqueue({ ...entry, schema: schema.intersect(consequence), validValue, covered });
    }
  }

  #visitObject({ schema, path, embed }: QueueEntry, object: JsonObject, sample: Sampler): Iterable<Probe> {
    const additionalKey = isRecord(schema) ? buildAdditionalKey(schema, 1, sample) : undefined;
    for (const key of schema.propertyNames.concat(additionalKey ?? [])) {
      const child = schema.getProperty(key);
      if (this.#visited.has(child)) continue;
      const validValue = Object.hasOwn(object, key) ? object[key] : sample(child, { name: key });
      const embedMember = (value: unknown): unknown => embed({ ...object, [key]: value });
      this.#enqueue({ schema: child, path: [...path, key], validValue, embed: embedMember });
    }
    return generateObjectProbes(schema, object, sample);
  }

  #visitArray({ schema, path, embed }: QueueEntry, array: unknown[], sample: Sampler): Iterable<Probe> {
    for (let index = 0; index <= schema.tupleLength; index++) {
      const items =
        index < array.length
          ? array
          : sample(schema.replaceKeywords([], { type: "array", minItems: index + 1 }), { hints: false });
      if (!isArray(items)) break;
      // Under `uniqueItems`, an item that already equals `value` is swapped with the replaced item.
      const [validValue, isUnique] = [items[index], schema.hasKeyword("uniqueItems")];
      const embedItem = (value: unknown): unknown =>
        embed(items.map((item) => (isUnique && item === value ? validValue : item)).with(index, value));
      this.#enqueue({ schema: schema.getItem(index), path: [...path, index], validValue, embed: embedItem });
    }
    return generateArrayProbes(schema, sample);
  }
}
