import { getInputJsonSchema, getOutputJsonSchema, isCallpactError, type ToolContract } from "@callpact/core";
import { getInputShape, type SchemaSide } from "@callpact/core/internal";
import { type SchemaObject, Shape } from "@callpact/schema";
import { stringifyJson } from "@callpact/utils";

// The branch count grows exponentially with the nesting of unions.
const MAX_UNION_DEPTH = 4;

/** OpenAPI and Pydantic's `SecretStr` declare a password as `format: "password"` or as a write-only string. */
const isPassword = ({ format, writeOnly, type, enum: members }: SchemaObject): boolean =>
  format === "password" ||
  (writeOnly === true && members === undefined && [type ?? "string"].flat().includes("string"));

const isMarked = (part: SchemaObject): boolean => Boolean(part.sensitive ?? part["x-sensitive"] ?? isPassword(part));

export function ignoreSchemaError<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (isCallpactError(error)) return undefined;
    throw error;
  }
}

/** Undefined when the input schema is unusable. */
export const tryGetInputShape = (contract: ToolContract | undefined): Shape | undefined =>
  contract && ignoreSchemaError(() => getInputShape(contract));

/** Narrows `shape` to each combination of union branches; with `value`, only to those that it may match. */
export function expandBranches(shape: Shape, value?: unknown, depth = MAX_UNION_DEPTH): Shape[] {
  if (!shape.branches || depth === 0) return [shape];
  const narrowed = value === undefined ? shape.branches.map((branch) => shape.narrow(branch)) : shape.candidates(value);
  return narrowed.flatMap((branch) => expandBranches(branch, value, depth - 1));
}

export const isSensitive = (shape: Shape): boolean => shape.parts.some(isMarked);

/** Calls `visit` for each field, item and record value in a shape. `key` is undefined for the last two. */
export function forEachField(shape: Shape, visit: (child: Shape, key: string | undefined) => void): void {
  for (const branch of expandBranches(shape)) {
    for (const key of branch.declaredNames) {
      const child = branch.property(key);
      if (child) visit(child, key);
    }
    const tuple = branch.keyword("prefixItems") ?? branch.keyword("items");
    const itemCount = Array.isArray(tuple) ? tuple.length + 1 : 1;
    const others = Array.from({ length: itemCount }, (_, index): Shape | undefined => branch.item(index));
    others.push(branch.property("\0"));
    for (const child of others) if (child && child.parts.length > 0) visit(child, undefined);
  }
}

const sensitiveNamesCache = new WeakMap<Shape, readonly string[] | undefined>();
const MARK_PATTERN = /"(?:x-)?sensitive":true|"format":"password"|"writeOnly":true/;

/** The names of the fields that are marked, at any depth. Undefined when nothing is marked. */
export function findSensitiveNames(root: Shape): readonly string[] | undefined {
  if (sensitiveNamesCache.has(root)) return sensitiveNamesCache.get(root);
  const hasMark = (shape: Shape): boolean => expandBranches(shape).some(isSensitive);
  const names = new Set<string>();
  const namesByShape = new Map<Shape, string | undefined>([[root, undefined]]);
  let hasMarks = hasMark(root);
  for (const [shape, outerName] of namesByShape) {
    hasMarks ||= shape.parts.some((part) => MARK_PATTERN.test(stringifyJson(part.patternProperties ?? {})));
    forEachField(shape, (child, key = outerName) => {
      namesByShape.getOrInsert(child, key);
      if (!hasMark(child)) return;
      hasMarks = true;
      if (key !== undefined) names.add(key);
    });
  }
  sensitiveNamesCache.set(root, hasMarks ? [...names] : undefined);
  return sensitiveNamesCache.get(root);
}

/** The names of the sensitive fields of all these tools' inputs, or outputs. It compiles no validator. */
export function collectSensitiveNames(contracts: readonly ToolContract[], side: SchemaSide): string[] {
  const names = contracts.flatMap((contract) => {
    const getSchema = side === "input" ? getInputJsonSchema : getOutputJsonSchema;
    const schema = ignoreSchemaError(() => getSchema(contract));
    const shape = schema === undefined ? side === "input" && tryGetInputShape(contract) : Shape.of(schema);
    return (shape && findSensitiveNames(shape)) || [];
  });
  return [...new Set(names)];
}
