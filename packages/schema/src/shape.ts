import { getOwnProperty, isObject, type Path } from "@callpact/utils";
import { collectDeclaringParts, findUndecidedUnion, selectIntendedBranches } from "./branches.ts";
import type { JsonSchema, SchemaObject } from "./json-schema.ts";
import { getAdditionalPropertiesSchema, getDeclaredPropertySchemas, getPropertyNames } from "./keyword-accessors.ts";
import type { RefResolver } from "./refs.ts";
import { ResolvedSchema } from "./resolved-schema.ts";
import { filterSchemas } from "./subschemas.ts";

/** Up to this key count, a linear scan is faster than a Map lookup. */
const MAX_LINEAR_SCAN_KEY_COUNT = 12;

/** A schema library's treatment of keys, where its JSON Schema does not express it. */
export interface ShapeOptions {
  /** An object with empty `properties` drops every key, at any depth. In plain JSON Schema it is free-form. */
  closesEmptyObjects?: boolean;
  /** Names that the library drops even from a record or a loose object. */
  droppedNames?: readonly string[];
}

interface ShapeContext extends ShapeOptions {
  shapes: Map<ResolvedSchema, Shape>;
}

/**
 * A `ResolvedSchema` with callpact's rule on undeclared keys: the single definition of which keys an object declares.
 * Children are lazy and interned, so a recursive schema is a finite graph.
 */
export class Shape {
  /** The schema objects that all apply to the value. */
  readonly parts: readonly SchemaObject[];
  /** The branches of the first union that is not yet decided. */
  readonly branches: readonly JsonSchema[] | undefined;
  readonly required: ReadonlySet<string>;
  readonly declaredNames: readonly string[];
  /** Whether a key that is not declared is a violation. */
  readonly closed: boolean;
  /** The same parts without the rule on undeclared keys. */
  readonly resolved: ResolvedSchema;
  readonly resolve: RefResolver;

  readonly #context: ShapeContext;
  readonly #decidedBranches: readonly JsonSchema[];
  readonly #isRoot: boolean;
  readonly #declaringParts: readonly SchemaObject[];
  readonly #additionalSchemas: JsonSchema[];
  readonly #tupleLength: number;
  readonly #hasPatterns: boolean;
  readonly #properties = new Map<string, Shape>();
  readonly #firstKeys: string[] = [];
  readonly #firstShapes: Shape[] = [];
  readonly #narrowed = new Map<JsonSchema, Shape>();
  readonly #items: Shape[] = [];
  #additionalPropertyShape: Shape | undefined;
  #acceptsNull: boolean | undefined;

  /** The shape of a tool's whole input or output. */
  static of(schema: JsonSchema, options?: ShapeOptions): Shape {
    return new Shape({ ...options, shapes: new Map() }, ResolvedSchema.fromRoot(schema), [], true);
  }

  private constructor(context: ShapeContext, resolved: ResolvedSchema, decided: JsonSchema[], isRoot: boolean) {
    const { parts } = resolved;
    this.resolved = resolved;
    this.resolve = resolved.resolve;
    this.#context = context;
    this.#decidedBranches = decided;
    this.#isRoot = isRoot;
    this.parts = parts;
    this.branches = findUndecidedUnion(parts, decided);
    this.required = resolved.required;
    this.#declaringParts = collectDeclaringParts(parts, resolved.resolve);
    this.declaredNames = [...new Set([...this.#declaringParts.flatMap(getPropertyNames), ...this.required])];
    this.#tupleLength = resolved.tupleLength;
    this.#hasPatterns = this.#declaringParts.some((part) => isObject(part.patternProperties));

    const additionalSchemas = filterSchemas(parts.map(getAdditionalPropertiesSchema));
    this.#additionalSchemas = additionalSchemas;
    const listsProperties = parts.some(
      (part) =>
        getPropertyNames(part).length > 0 || ((isRoot || context.closesEmptyObjects) && isObject(part.properties)),
    );
    this.closed = additionalSchemas.length > 0 ? additionalSchemas.includes(false) : listsProperties;
  }

  /** The shape of a key's value. Undefined when the key is undeclared and the object is closed. */
  property(key: string): Shape | undefined {
    const keys = this.#firstKeys;
    for (let index = 0; index < keys.length; index++) if (keys[index] === key) return this.#firstShapes[index];
    return this.#properties.get(key) ?? this.#findProperty(key);
  }

  item(index: number): Shape {
    const position = Math.min(index, this.#tupleLength);
    return (this.#items[position] ??= this.#getChildShape(this.resolved.getItemSchemas(position)));
  }

  /** This shape with `branch` selected in its first undecided union. */
  narrow(branch: JsonSchema): Shape {
    const cached = this.#narrowed.get(branch);
    if (cached) return cached;
    const resolved = this.resolved.intersect(branch);
    const shape = new Shape(this.#context, resolved, [...this.#decidedBranches, branch], this.#isRoot);
    return this.#narrowed.getOrInsert(branch, shape);
  }

  /** One shape for each branch whose type and tags match `value`, or for every branch when none matches. */
  candidates(value: unknown): Shape[] {
    if (!this.branches) return [this];
    const intended = selectIntendedBranches(this.branches, value, this.resolve);
    return (intended.length > 0 ? intended : this.branches).map((branch) => this.narrow(branch));
  }

  /** This shape with a branch selected for `value` in every union. */
  settle(value: unknown): Shape {
    return this.branches ? (this.candidates(value)[0] as Shape).settle(value) : this;
  }

  /** The shape at a path into `value`, with the unions above it decided by the value. */
  at(path: Path, value: unknown): Shape | undefined {
    const [step, ...rest] = path;
    if (step === undefined) return this;
    const narrowed = this.settle(value);
    const child = typeof step === "number" ? narrowed.item(step) : narrowed.property(step);
    return child?.at(rest, getOwnProperty(value, step));
  }

  couldAccept(value: unknown): boolean {
    return this.resolved.couldAccept(value);
  }

  get acceptsNull(): boolean {
    return (this.#acceptsNull ??= this.couldAccept(null));
  }

  /** Whether `key` is declared and not required. */
  isOptional(key: string): boolean {
    return !this.required.has(key) && this.#isListed(key);
  }

  /** The value of keyword `name`, such as `default`, in the first part that has it. */
  keyword(name: string): unknown {
    return this.parts.find((part) => part[name] !== undefined)?.[name];
  }

  #findProperty(key: string): Shape | undefined {
    const isListed = this.#isListed(key);
    if (!isListed && this.#context.droppedNames?.includes(key) && this.keyword("type") === "object") return undefined;
    const schemas =
      isListed || this.#hasPatterns
        ? this.#declaringParts.flatMap((part) => getDeclaredPropertySchemas(part, key))
        : [];
    if (schemas.length === 0 && !isListed && this.closed) return undefined;
    // A key that is only required, as in a record over an enum, is also described by `additionalProperties`.
    const shape =
      schemas.length > 0
        ? this.#getChildShape(schemas)
        : (this.#additionalPropertyShape ??= this.#getChildShape(this.#additionalSchemas));
    // Only declared keys are cached, so that input data cannot grow the cache.
    if (isListed && this.#firstKeys.length < MAX_LINEAR_SCAN_KEY_COUNT) {
      this.#firstKeys.push(key);
      this.#firstShapes.push(shape);
    } else if (isListed) this.#properties.set(key, shape);
    return shape;
  }

  #isListed(key: string): boolean {
    return (
      this.required.has(key) || this.#declaringParts.some((part) => getOwnProperty(part.properties, key) !== undefined)
    );
  }

  #getChildShape(schemas: JsonSchema[]): Shape {
    const { shapes } = this.#context;
    // A shape only declares keys, so it ignores `false` schemas. The validator rejects their values.
    const resolved = this.resolved.resolveSchemas(schemas.filter(isObject));
    return shapes.get(resolved) ?? shapes.getOrInsert(resolved, new Shape(this.#context, resolved, [], false));
  }
}
