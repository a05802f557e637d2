import type { SchemaObject } from "@callpact/schema";
import { getOwnProperty, isObject, setOwnProperty } from "@callpact/utils";
import * as zod from "zod/v4/core";
import { cloneZodNode, getZodDefinition, listZodChildren, someZodNode, type ZodNode } from "./zod-nodes.ts";

/** A key of a Zod 4 definition. Zod copies the definition, but not the metadata, into a derived schema. */
const INHERITED_MARK_KEY = Symbol.for("callpact.sensitive");
/** The definition fields whose schema applies to the same value as its parent. */
const SAME_VALUE_FIELDS = new Set(["innerType", "getter", "in", "out", "left", "right", "options"]);

const readMark = (metadata: unknown): unknown =>
  getOwnProperty(metadata, "sensitive") ?? getOwnProperty(metadata, "x-sensitive");

export function isMarkedSensitive(node: ZodNode): boolean {
  const metadata = zod.globalRegistry.get(node as zod.$ZodType);
  return Boolean(readMark(metadata) ?? Reflect.get(getZodDefinition(node), INHERITED_MARK_KEY));
}

/** Marks `target` for each mark in `node`: at the same field where `target` has it, and otherwise as a whole. */
export function copySensitiveMarks(node: ZodNode, target: SchemaObject, ancestors: ZodNode[] = []): void {
  if (isMarkedSensitive(node) || ancestors.includes(node)) {
    target.sensitive = true;
    return;
  }
  for (const { node: child, field, key = "" } of listZodChildren(node)) {
    if (!someZodNode(child, isMarkedSensitive)) continue;
    const member = field === "shape" ? getOwnProperty(target.properties, key) : field === "element" && target.items;
    const childTarget = SAME_VALUE_FIELDS.has(field) ? target : member;
    if (isObject(childTarget)) copySensitiveMarks(child, childTarget, [...ancestors, node]);
    else setOwnProperty(target, "sensitive", true);
  }
}

let trackerCount = 0;

/**
 * Runs `load`, during which a sensitive mark on a Zod 4 schema also reaches what `.strict()`, `.partial()`,
 * `.extend()` and their like derive from it. Zod keeps no link from a derived schema to its source, so the mark has to
 * be seen as it is registered. The registry is restored when `load` settles.
 */
export async function trackSensitiveMarks<Result>(load: () => Promise<Result>): Promise<Result> {
  const registry = zod.globalRegistry;
  if (trackerCount++ === 0) {
    const register = registry.add.bind(registry);
    registry.add = (schema, metadata) => {
      const mark = readMark(metadata);
      // `.meta()` shares the definition with the unmarked schema, so the marked one gets its own.
      if (mark !== undefined) {
        Object.assign(schema._zod, {
          def: getZodDefinition(cloneZodNode(schema, { [INHERITED_MARK_KEY]: mark })),
        });
      }
      return register(schema, metadata as never);
    };
  }
  try {
    return await load();
  } finally {
    if (--trackerCount === 0) Reflect.deleteProperty(registry, "add");
  }
}
