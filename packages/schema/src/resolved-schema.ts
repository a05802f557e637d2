import { isObject, type JsonType } from "@callpact/utils";
import { collectConjuncts, couldAccept, isNeverSchema } from "./branches.ts";
import { flattenRefs } from "./flatten-refs.ts";
import type { JsonSchema, SchemaObject } from "./json-schema.ts";
import {
  getDeclaredPropertySchemas,
  getDeclaredTypes,
  getItemSchemas,
  getPropertyNames,
  getRequiredNames,
  intersectTypes,
} from "./keyword-accessors.ts";
import { getConstraintKeywords, isAnnotationKeyword } from "./keyword-table.ts";
import { isJsonNumber } from "./numbers.ts";
import { getNumberRange, type Range, SIZE_KEYWORDS, type SizeUnit } from "./ranges.ts";
import { createRefResolver, type RefResolver } from "./refs.ts";
import { filterSchemas, isSchema } from "./subschemas.ts";

interface InstanceCache {
  partIds: Map<SchemaObject, number>;
  instances: Map<string, ResolvedSchema>;
}

const EMPTY_ARRAY: readonly never[] = [];
/** Keyed by resolver, of which each document has one. */
const instanceCaches = new WeakMap<RefResolver, InstanceCache>();
const createInstanceCache = (): InstanceCache => ({ partIds: new Map(), instances: new Map() });

/**
 * The conjunction of the schema objects that apply to one value, with `$ref` and `allOf` resolved. Unions and
 * conditions stay unresolved. Instances are interned and children are lazy, so a recursive schema is a finite graph.
 */
export class ResolvedSchema {
  readonly parts: readonly SchemaObject[];
  readonly resolve: RefResolver;
  /** One of the source schemas is `false`, or a part is `{not: {}}`. See also `hasFalseConjunct`. */
  readonly isNever: boolean;
  #valuesByKeyword: Map<string, unknown[]> | undefined;
  #properties: Map<string, ResolvedSchema> | undefined;
  #items: ResolvedSchema[] | undefined;
  #required: ReadonlySet<string> | undefined;
  #propertyNames: readonly string[] | undefined;
  #tupleLength: number | undefined;
  #numberRange: Range | undefined;

  /** Resolves the root of a document. Dynamic refs and draft-07's `$ref` siblings are read as a validator does. */
  static fromRoot(schema: JsonSchema): ResolvedSchema {
    const root = flattenRefs(schema);
    return ResolvedSchema.from([root], createRefResolver(root));
  }

  /** Resolves the conjunction of `schemas`, which belong to the document of `resolve`. */
  static from(schemas: readonly JsonSchema[], resolve: RefResolver): ResolvedSchema {
    const { partIds, instances } = instanceCaches.getOrInsertComputed(resolve, createInstanceCache);
    const parts = collectConjuncts(schemas, resolve);
    const isNever = schemas.includes(false) || parts.some(isNeverSchema);
    let key = isNever ? "never" : "";
    for (const part of parts) key += `,${partIds.getOrInsert(part, partIds.size)}`;
    return instances.get(key) ?? instances.getOrInsert(key, new ResolvedSchema(parts, resolve, isNever));
  }

  private constructor(parts: readonly SchemaObject[], resolve: RefResolver, isNever: boolean) {
    this.parts = parts;
    this.resolve = resolve;
    this.isNever = isNever;
  }

  /** Resolves the conjunction of other schemas of the same document. */
  resolveSchemas(schemas: readonly JsonSchema[]): ResolvedSchema {
    return ResolvedSchema.from(schemas, this.resolve);
  }

  /** The conjunction of `parts` and `schemas`. */
  intersect(...schemas: JsonSchema[]): ResolvedSchema {
    return this.resolveSchemas([...this.parts, ...schemas]);
  }

  /** A copy without the `omitted` keywords and with `added` as a further part. It is not interned. */
  replaceKeywords(omitted: readonly string[], added: SchemaObject): ResolvedSchema {
    const parts = this.parts.map((part) =>
      omitted.some((keyword) => part[keyword] !== undefined)
        ? Object.fromEntries(Object.entries(part).filter(([keyword]) => !omitted.includes(keyword)))
        : part,
    );
    return new ResolvedSchema([...parts, added], this.resolve, this.isNever);
  }

  /** The schema of the value at `key`. Assumes that no union or condition evaluates an otherwise unevaluated key. */
  getProperty(key: string): ResolvedSchema {
    const properties = (this.#properties ??= new Map<string, ResolvedSchema>());
    return properties.get(key) ?? properties.getOrInsert(key, this.#resolveProperty(key));
  }

  /** The schema of the item at `index`. Makes the same assumption as `getProperty` for `unevaluatedItems`. */
  getItem(index: number): ResolvedSchema {
    const position = Math.min(index, this.tupleLength);
    return ((this.#items ??= [])[position] ??= this.#resolveChild(this.getItemSchemas(position), "unevaluatedItems"));
  }

  /** The schemas that apply to the item at `index` of every array. Ignores `unevaluatedItems`. */
  getItemSchemas(index: number): JsonSchema[] {
    return filterSchemas(this.parts.map(getItemSchemas).map(({ tuple, rest }) => tuple[index] ?? rest));
  }

  /** The conjunction of the values of a keyword such as `propertyNames`. */
  getSubschema(keyword: string): ResolvedSchema {
    return this.resolveSchemas(this.getValues(keyword).filter(isSchema));
  }

  /** The value of `keyword` in each part that has it. */
  getValues(keyword: string): readonly unknown[] {
    return (this.#valuesByKeyword ??= groupValuesByKeyword(this.parts)).get(keyword) ?? EMPTY_ARRAY;
  }

  /** The numeric values of `keyword`. A bigint is rounded. */
  getNumbers(keyword: string): readonly number[] {
    return this.getValues(keyword).filter(isJsonNumber).map(Number);
  }

  getStrings(keyword: string): readonly string[] {
    return this.getValues(keyword).filter((value) => typeof value === "string");
  }

  /** Whether any part has any of `keywords`. */
  hasKeyword(...keywords: readonly string[]): boolean {
    for (const keyword of keywords) if (this.getValues(keyword).length > 0) return true;
    return false;
  }

  /** False when a part definitely rejects `value`. */
  couldAccept(value: unknown): boolean {
    return this.parts.every((part) => couldAccept(part, value, this.resolve));
  }

  hasPart(schema: JsonSchema): boolean {
    return isObject(schema) && this.parts.includes(schema);
  }

  /** Whether `part` has a dangling or external `$ref`. */
  hasUnresolvedRef({ $ref }: SchemaObject): boolean {
    return $ref !== undefined && (typeof $ref !== "string" || this.resolve($ref) === undefined);
  }

  /** The tightest limits on the number of characters, items or properties. */
  getSizeLimits(unit: SizeUnit): { min: number; max: number } {
    const [minKeyword, maxKeyword] = SIZE_KEYWORDS[unit];
    const min = Math.max(0, ...this.getNumbers(minKeyword));
    return { min, max: Math.min(...this.getNumbers(maxKeyword)) };
  }

  /** `getSizeLimits` as a range, narrowed to the limits that the caller has `implied` from other keywords. */
  getSizeRange(unit: SizeUnit, implied: { min?: number; max?: number } = {}): Range {
    const [[minKeyword, maxKeyword], { min, max }] = [SIZE_KEYWORDS[unit], this.getSizeLimits(unit)];
    return {
      low: { keyword: minKeyword, value: Math.max(min, implied.min ?? 0), exclusive: false },
      high: { keyword: maxKeyword, value: Math.min(max, implied.max ?? Infinity), exclusive: false },
    };
  }

  get numberRange(): Range {
    return (this.#numberRange ??= getNumberRange(this.parts));
  }

  get required(): ReadonlySet<string> {
    return (this.#required ??= new Set(this.parts.flatMap(getRequiredNames)));
  }

  /** The keys of every part's `properties`, in declaration order. */
  get propertyNames(): readonly string[] {
    return (this.#propertyNames ??= [...new Set(this.parts.flatMap(getPropertyNames))]);
  }

  get tupleLength(): number {
    return (this.#tupleLength ??= Math.max(0, ...this.parts.map((part) => getItemSchemas(part).tuple.length)));
  }

  /** The types that every part allows. Undefined when no part declares a type. */
  get types(): JsonType[] | undefined {
    let commonTypes: JsonType[] | undefined;
    for (const part of this.parts) {
      const types = getDeclaredTypes(part);
      if (types) commonTypes = commonTypes ? intersectTypes(commonTypes, types) : types;
    }
    return commonTypes;
  }

  /** Whether an `allOf` member or a `$ref` target is `false`. Boolean schemas are not among `parts`. */
  get hasFalseConjunct(): boolean {
    return this.parts.some(
      ({ allOf, $ref }) =>
        filterSchemas(allOf).includes(false) || (typeof $ref === "string" && this.resolve($ref) === false),
    );
  }

  /** The parts that have a constraint other than a resolved `$ref`, whose target is a part already. */
  get constrainingParts(): SchemaObject[] {
    return this.parts.filter((part) =>
      getConstraintKeywords(part).some((keyword) => keyword !== "$ref" || this.hasUnresolvedRef(part)),
    );
  }

  /** Keyword and value pairs. An annotation beside a `$ref` overrides the target's, as it does after inlining. */
  get annotations(): [string, unknown][] {
    const isOverridden = (part: SchemaObject, keyword: string): boolean =>
      this.parts.some(
        (referrer) =>
          referrer[keyword] !== undefined &&
          referrer !== part &&
          typeof referrer.$ref === "string" &&
          this.resolve(referrer.$ref) === part,
      );
    return this.parts.flatMap((part) =>
      Object.entries(part).filter(([keyword]) => isAnnotationKeyword(keyword) && !isOverridden(part, keyword)),
    );
  }

  #resolveProperty(key: string): ResolvedSchema {
    const schemas = this.parts.flatMap((part) => {
      const declared = getDeclaredPropertySchemas(part, key);
      return declared.length > 0 ? declared : filterSchemas([part.additionalProperties]);
    });
    return this.#resolveChild(schemas, "unevaluatedProperties");
  }

  #resolveChild(schemas: readonly JsonSchema[], fallbackKeyword: string): ResolvedSchema {
    return schemas.length > 0 ? this.resolveSchemas(schemas) : this.getSubschema(fallbackKeyword);
  }
}

function groupValuesByKeyword(parts: readonly SchemaObject[]): Map<string, unknown[]> {
  const valuesByKeyword = new Map<string, unknown[]>();
  for (const part of parts) {
    for (const keyword of Object.keys(part)) {
      if (part[keyword] !== undefined) valuesByKeyword.getOrInsert(keyword, []).push(part[keyword]);
    }
  }
  return valuesByKeyword;
}
