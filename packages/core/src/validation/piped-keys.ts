import { Shape } from "@callpact/schema";
import { getValueAtPath, isArray, isObject, type Path, tryParseJson } from "@callpact/utils";
import { adaptSchema } from "../adapters/adapt-schema.ts";
import type { PipeStage, SchemaAdapter } from "../adapters/schema-adapter.ts";
import { createCrossBranchKeyFinder } from "./cross-branch-keys.ts";
import { findKeyViolations, listPaths } from "./key-violations.ts";

/** The paths of keys that a pipe's first stage accepts and that a later stage drops. */
export type FindPipedKeys = (value: unknown) => Path[];

function isDeclaredKey(shape: Shape, path: Path, value: unknown): boolean {
  const parentPath = path.slice(0, -1);
  const parent = shape.at(parentPath, value)?.settle(getValueAtPath(value, parentPath));
  return parent?.declaredNames.includes(String(path.at(-1))) ?? false;
}

/** Finds every key that a stage would drop from a value. */
function createStageFinder({ target }: PipeStage): FindPipedKeys {
  const adapter = adaptSchema(target);
  const { schema } = adapter.convert("input");
  const shape = Shape.of(schema, adapter.shapeOptions);
  const findCrossBranch = createCrossBranchKeyFinder(adapter, schema);
  const findPiped = createPipedKeyFinder(adapter);
  return (value) => {
    const undeclared = listPaths(findKeyViolations(shape, value), "undeclared");
    if (undeclared.length > 0) return undeclared;
    return [...(findCrossBranch?.(value, undefined) ?? []), ...(findPiped?.(value) ?? [])];
  };
}

/** A model sees only a pipe's first stage, so the walk over the input's JSON Schema misses the keys of the others. */
export function createPipedKeyFinder(adapter: SchemaAdapter): FindPipedKeys | undefined {
  const piped = adapter.describePipes?.();
  if (!piped) return undefined;
  const { schema, stages } = piped;
  const root = Shape.of(schema, adapter.shapeOptions);
  const stageFinders = new Map<PipeStage, FindPipedKeys>();

  const findInStage = (stage: PipeStage, shape: Shape, value: unknown): Path[] => {
    const findDropped = stageFinders.getOrInsertComputed(stage, createStageFinder);
    const decoded = typeof value === "string" ? tryParseJson(value) : value;
    const candidates = findDropped(decoded).filter((path) => !isDeclaredKey(shape, path, value));
    // A transform between the stages may rename or consume a key. It runs again only to confirm a failure.
    const received = candidates.length > 0 ? stage.computeInput(value) : undefined;
    return received === undefined
      ? candidates
      : candidates.filter((path) => getValueAtPath(received, path) !== undefined);
  };

  const walkValue = (unsettled: Shape, value: unknown): Path[] => {
    const shape = unsettled.settle(value);
    const paths = shape.parts.flatMap((part) =>
      (stages.get(part) ?? []).flatMap((stage) => findInStage(stage, shape, value)),
    );
    if (shape.parts.length === 0) return paths;
    for (const [key, member] of isArray(value) ? value.entries() : Object.entries(isObject(value) ? value : {})) {
      const child = typeof key === "number" ? shape.item(key) : shape.property(key);
      if (child) for (const path of walkValue(child, member)) paths.push([key, ...path]);
    }
    return paths;
  };
  return (value) => walkValue(root, value);
}
