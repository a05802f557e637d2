import { isArray, isObject, type JsonObject } from "@callpact/utils";
import { getSignificantFlags, ITEM_STEP, type NodeBehavior, VALUE_STEP } from "./schema-behavior.ts";

const REPRESENTED_ACTION_PATTERN =
  /^((min|max)_(length|entries)|length|non_empty|integer|multiple_of|email|uuid|url|regex)$/;

function describeValibotAction(action: JsonObject, index: number): NodeBehavior["behaviors"] {
  const { kind, type, requirement, operation } = action;
  if (kind === "metadata" || type === "brand" || type === "readonly") return [];
  if (kind === "schema") return [{ kind: "pipe", terms: action }];
  const flags = requirement instanceof RegExp && type === "regex" ? getSignificantFlags(requirement) : "";
  if (flags) return [{ kind: "regex-flags", terms: requirement }];
  const isNumericBound = /^(min|max)_value$/.test(String(type)) && typeof requirement === "number";
  if (isNumericBound || REPRESENTED_ACTION_PATTERN.test(String(type))) return [];
  // A raw action keeps its callback in the closure of `~run`.
  const code = String(type).startsWith("raw_") ? action["~run"] : (requirement ?? operation);
  if (kind === "validation") return [{ kind: "refinement", terms: [type, code] }];
  return [{ kind: code ? "transform" : "overwrite", terms: [type, code, index] }];
}

export function describeValibotNode(node: JsonObject): NodeBehavior {
  const [first, ...actions] = isArray(node.pipe) ? (node.pipe as JsonObject[]) : [];
  const behaviors = actions.flatMap(describeValibotAction);
  if (node.fallback !== undefined) behaviors.push({ kind: "catch", terms: node.fallback });
  if (first) return { behaviors, children: [{ node: first }] };
  if (node.type === "custom") behaviors.push({ kind: "refinement", terms: node.check });
  const options = isArray(node.options) ? node.options.filter(isObject) : [];
  return {
    behaviors,
    children: [
      ...Object.entries(isObject(node.entries) ? node.entries : {}).map(([step, member]) => ({
        node: member,
        step,
      })),
      ...(isArray(node.items) ? node.items : []).map((item, step) => ({ node: item, step })),
      ...options.map((option, branch) => ({ node: option, branch })),
      { node: node.wrapped },
      { node: node.type === "lazy" ? (node.getter as () => unknown)() : undefined },
      { node: node.item, step: ITEM_STEP },
      { node: node.rest, step: node.items ? ITEM_STEP : VALUE_STEP },
      { node: node.key, step: VALUE_STEP, branch: "key" },
      { node: node.value, step: VALUE_STEP },
    ],
  };
}

/** The parts of an ArkType node that are read here. */
interface ArkTypeNode {
  kind: string;
  inner: JsonObject;
}

export function describeArkTypeNode({ kind, inner }: ArkTypeNode): NodeBehavior {
  const listNodes = (value: unknown): unknown[] => [value].flat().filter(Boolean);
  switch (kind) {
    case "predicate":
      return { behaviors: [{ kind: "refinement", terms: inner.predicate }], children: [] };
    case "pattern":
      return { behaviors: inner.flags ? [{ kind: "regex-flags", terms: inner.flags }] : [], children: [] };
    case "morph":
      return { behaviors: [{ kind: "transform", terms: inner.morphs }], children: [{ node: inner.in }] };
    case "union":
      return { behaviors: [], children: listNodes(inner.branches).map((node) => ({ node })) };
    case "required":
    case "optional":
      return { behaviors: [], children: [{ node: inner.value, step: String(inner.key) }] };
    case "index":
      return { behaviors: [], children: [{ node: inner.value, step: VALUE_STEP }] };
    default: {
      const step = kind === "sequence" ? ITEM_STEP : undefined;
      const nodes = Object.values(inner).flatMap(listNodes);
      return { behaviors: [], children: nodes.map((node) => ({ node, step })) };
    }
  }
}

export function isArkTypeNode(node: object): node is ArkTypeNode {
  return " arkKind" in node && "kind" in node && "inner" in node;
}
