import { getOwnProperty } from "@callpact/utils";
import { loadYaml } from "./node-builtins.ts";

export const narrowBigInt = (value: unknown): unknown =>
  typeof value === "bigint" && Number.isSafeInteger(Number(value)) ? Number(value) : value;

/** Calls `visit` with each node and its converted value. `visit` returns whether to visit the children. */
export function walkYamlNodes(node: unknown, value: unknown, visit: (node: unknown, value: unknown) => boolean): void {
  if (!visit(node, value)) return;
  const { isMap, isSeq } = loadYaml();
  if (isSeq(node))
    for (const [index, item] of node.items.entries()) walkYamlNodes(item, getOwnProperty(value, index), visit);
  else if (isMap(node))
    for (const pair of node.items) walkYamlNodes(pair.value, getOwnProperty(value, String(pair.key)), visit);
}
