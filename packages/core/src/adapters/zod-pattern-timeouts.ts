import { guardRegExp, needsTimeout } from "@callpact/schema";
import { isArray, type JsonObject } from "@callpact/utils";
import { regexes } from "zod/v4/core";
import {
  cloneZodNode,
  getZodDefinition,
  getZodType,
  isZodNode,
  listZodChildren,
  someZodNode,
  type ZodNode,
} from "./zod-nodes.ts";

/** The string formats that accept a regular expression from the user. A custom format has `fn`. */
const CONFIGURABLE_FORMATS = new Set<unknown>(["regex", "email", "url"]);

const isBuiltInPattern = ({ source }: RegExp): boolean =>
  Object.values(regexes).some((builtIn) => builtIn instanceof RegExp && builtIn.source === source);
const canBacktrack = (value: unknown): value is RegExp =>
  value instanceof RegExp && !isBuiltInPattern(value) && needsTimeout(value);

/** A copy whose `test` throws on timeout. */
function addTimeout(regExp: RegExp): RegExp {
  const pattern = guardRegExp(new RegExp(regExp));
  return Object.assign(new RegExp(regExp), { test: (text: string) => pattern.test(text) });
}

/** Replacements for the backtracking-prone regular expressions in a schema's or a check's definition. */
function getPatternChanges(definition: JsonObject): JsonObject {
  const changes: JsonObject = {};
  if (definition.kind === "regex" || CONFIGURABLE_FORMATS.has(definition.format) || definition.fn) {
    for (const field of ["regex", "pattern", "hostname", "protocol"]) {
      const regExp = definition[field];
      if (canBacktrack(regExp)) changes[field] = addTimeout(regExp);
    }
    if (definition.fn && changes.pattern) changes.fn = (changes.pattern as RegExp).test.bind(changes.pattern);
  }
  if (!isArray(definition.checks)) return changes;
  const original = definition.checks as JsonObject[];
  // A Zod 3 check is plain data.
  const checks = original.map((check) => {
    const replaced = getPatternChanges(isZodNode(check) ? getZodDefinition(check) : check);
    if (Object.keys(replaced).length === 0) return check;
    return isZodNode(check) ? cloneZodNode(check, replaced) : Object.assign({}, check, replaced);
  });
  return checks.some((check, index) => check !== original[index]) ? { ...changes, checks } : changes;
}

/** A template literal holds its compiled expression outside its definition. */
const getTemplateState = (node: ZodNode): JsonObject =>
  getZodType(node) === "template_literal" ? (node as { _zod: JsonObject })._zod : {};

const hasBacktrackingPattern = (node: ZodNode): boolean =>
  Object.keys(getPatternChanges(getZodDefinition(node))).length > 0 || canBacktrack(getTemplateState(node).pattern);

/** Members and lazy targets are replaced on first use, because they may refer back to `node`. */
function getChildChanges(node: ZodNode): JsonObject {
  const changes: JsonObject = {};
  const shape = {};
  for (const { field, key, node: child } of listZodChildren(node)) {
    const get = (): ZodNode => withPatternTimeouts(child);
    if (field === "getter") changes.getter = get;
    else if (typeof key === "string") {
      Object.defineProperty(shape, key, { get, enumerable: true, configurable: true });
      changes.shape = "_zod" in node ? shape : () => shape;
    } else if (key === undefined) changes[field] = get();
    else ((changes[field] ??= []) as ZodNode[]).push(get());
  }
  const { optionsMap } = getZodDefinition(node);
  if (optionsMap instanceof Map) {
    changes.optionsMap = new Map(
      Array.from(optionsMap, ([tag, option]) => [tag, withPatternTimeouts(option as ZodNode)]),
    );
  }
  return changes;
}

const guardedNodes = new WeakMap<ZodNode, ZodNode>();

/**
 * An equivalent schema whose backtracking-prone regular expressions run under the pattern timeout. Only the nodes
 * that lead to one are copied, so a schema with none is returned as it is. `node` is never mutated.
 */
export function withPatternTimeouts<Node extends ZodNode>(node: Node): Node {
  return guardedNodes.getOrInsertComputed(node, () => {
    if (!someZodNode(node, hasBacktrackingPattern)) return node;
    const copy = cloneZodNode(node, {
      ...getChildChanges(node),
      ...getPatternChanges(getZodDefinition(node)),
    });
    const template = getTemplateState(copy);
    for (const field of ["pattern", "matcher"]) {
      if (template[field] instanceof RegExp) template[field] = addTimeout(template[field]);
    }
    return copy;
  }) as Node;
}
