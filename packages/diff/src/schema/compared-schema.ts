import type { SchemaSide } from "@callpact/core/internal";
import {
  areStructurallyEqual,
  filterSchemas,
  getStaticPropertySchemas,
  type JsonSchema,
  type ResolvedSchema,
  type SchemaObject,
  Shape,
} from "@callpact/schema";
import { isObject } from "@callpact/utils";

/** Unions multiply. When the cases exceed the branches by this count, the schema is compared structurally. */
const MAX_EXTRA_CASE_COUNT = 256;

/** The branch that a case takes in one `anyOf` or `oneOf`. */
interface BranchChoice {
  part: SchemaObject;
  keyword: "anyOf" | "oneOf";
  branches: JsonSchema[];
  index: number;
}

const objectIds = new WeakMap<object, number>();
let nextObjectId = 0;
const getObjectId = (value: object): number => objectIds.getOrInsert(value, nextObjectId++);

/**
 * A schema as diff compares it. `resolved` is what a validator applies, and `shape` adds callpact's rule on
 * undeclared keys. That rule does not apply inside `not` or `if`, where `shape` is undefined.
 */
export class ComparedSchema {
  readonly resolved: ResolvedSchema;
  readonly parts: readonly SchemaObject[];
  readonly shape: Shape | undefined;
  /** No value is allowed. */
  readonly isNever: boolean;
  readonly choices: readonly BranchChoice[];
  readonly required: ReadonlySet<string>;
  /** The declared and required keys. */
  readonly keys: ReadonlySet<string>;

  /** The interned instances of the document. */
  readonly #instances: Map<string, ComparedSchema>;
  readonly #properties = new Map<string, ComparedSchema>();
  #constraintKey: string | undefined;

  /** The root of a tool's input or output. An input is restricted to objects, whatever else `schema` allows. */
  static fromRoot(schema: JsonSchema, side?: SchemaSide): ComparedSchema {
    const shape = Shape.of(schema);
    const needsType = side === "input" && !shape.parts.some((part) => part.type === "object");
    // `intersect` keeps only schema objects, so it would lose a `false` root.
    const resolved = needsType && schema !== false ? shape.resolved.intersect({ type: "object" }) : shape.resolved;
    return new ComparedSchema(new Map(), resolved, shape, []);
  }

  private constructor(
    instances: Map<string, ComparedSchema>,
    resolved: ResolvedSchema,
    shape: Shape | undefined,
    choices: BranchChoice[],
  ) {
    this.#instances = instances;
    this.resolved = resolved;
    this.parts = resolved.parts;
    this.shape = shape;
    this.choices = choices;
    this.isNever = resolved.isNever || resolved.hasFalseConjunct;
    this.required = resolved.required;
    this.keys = new Set([...resolved.propertyNames, ...this.required, ...(shape?.declaredNames ?? [])]);
  }

  get allowsAnything(): boolean {
    return !this.isNever && this.parts.length === 0 && !this.shape?.parts.length;
  }

  /** Equal for schemas that differ only in their annotations, or in the ref that led to them. */
  get constraintKey(): string {
    const { resolved, shape } = this;
    return (this.#constraintKey ??= [
      getObjectId(resolved.resolve),
      this.isNever,
      resolved.constrainingParts.map(getObjectId),
      shape?.closed,
      shape?.resolved.constrainingParts.map(getObjectId),
    ].join(":"));
  }

  get tupleLength(): number {
    return Math.max(this.resolved.tupleLength, this.shape?.resolved.tupleLength ?? 0);
  }

  /** Whether the schemas that `select` returns for each side are structurally equal. */
  hasEqualSchemas(other: ComparedSchema, select: (schema: ComparedSchema) => JsonSchema[]): boolean {
    return areStructurallyEqual(select(this), select(other), [this.resolved.resolve, other.resolved.resolve]);
  }

  /** Decides the cases that cannot be compared semantically. */
  isStructurallyEqual(other: ComparedSchema): boolean {
    return (
      this.isNever === other.isNever &&
      this.shape?.closed === other.shape?.closed &&
      this.hasEqualSchemas(other, ({ resolved }) => resolved.constrainingParts) &&
      this.hasEqualSchemas(other, ({ shape }) => shape?.resolved.constrainingParts ?? [])
    );
  }

  /** One schema for each combination of union branches. Undefined when there are too many. */
  get cases(): ComparedSchema[] | undefined {
    const cases: ComparedSchema[] = [];
    const countedUnions = new Set<unknown>();
    let remainingCaseCount = MAX_EXTRA_CASE_COUNT;
    const expandUnions = (schema: ComparedSchema): void => {
      const { isNever, resolved, shape, choices } = schema;
      const union = isNever ? undefined : schema.#findUndecidedUnion();
      if (!union) {
        if (!isNever) cases.push(schema);
        remainingCaseCount--;
        return;
      }
      if (!countedUnions.has(union.part[union.keyword])) remainingCaseCount += union.branches.length;
      countedUnions.add(union.part[union.keyword]);
      for (const [index, branch] of union.branches.entries()) {
        if (remainingCaseCount < 0) return;
        const branchShape = shape?.parts.includes(union.part) ? shape.narrow(branch) : shape;
        const branchChoices = [...choices, { ...union, index }];
        expandUnions(new ComparedSchema(this.#instances, resolved.intersect(branch), branchShape, branchChoices));
      }
    };
    expandUnions(this);
    return remainingCaseCount < 0 ? undefined : cases;
  }

  getProperty(key: string): ComparedSchema {
    return this.#properties.getOrInsertComputed(key, () => {
      const [shape, { resolve }] = [this.shape?.property(key), this.resolved];
      if (this.shape && !shape) return this.#intern([false], undefined);
      const schemas = this.parts.flatMap((part) => getStaticPropertySchemas(part, key, resolve));
      return this.#intern(schemas, shape);
    });
  }

  getItem(index: number): ComparedSchema {
    return this.#intern(this.resolved.getItemSchemas(index), this.shape?.item(index));
  }

  /** Resolves other schemas of the same document, without the rule on undeclared keys. */
  resolveWithoutShape(...schemas: JsonSchema[]): ComparedSchema {
    return this.#intern(schemas, undefined);
  }

  #findUndecidedUnion(): Omit<BranchChoice, "index"> | undefined {
    for (const part of this.parts) {
      for (const keyword of ["anyOf", "oneOf"] as const) {
        if (this.choices.some((choice) => choice.part === part && choice.keyword === keyword)) continue;
        const branches = filterSchemas(part[keyword]);
        if (branches.length > 0) return { part, keyword, branches };
      }
    }
    return undefined;
  }

  /** Returns the same instance for the same `schemas` and `shape`, which makes a recursive schema a finite graph. */
  #intern(schemas: JsonSchema[], shape: Shape | undefined): ComparedSchema {
    const key = schemas.includes(false)
      ? "never"
      : `${shape ? getObjectId(shape) : ""}:${[...new Set(schemas)].filter(isObject).map(getObjectId).join()}`;
    return this.#instances.getOrInsertComputed(
      key,
      () => new ComparedSchema(this.#instances, this.resolved.resolveSchemas(schemas), shape, []),
    );
  }
}
