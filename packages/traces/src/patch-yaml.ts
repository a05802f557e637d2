import { isArray, isObject, stringifyJson } from "@callpact/utils";
import type { Document } from "yaml";
import { loadYaml } from "./node-builtins.ts";
import { toBuffer } from "./spans.ts";
import type { TraceRecord } from "./trace.ts";
import { narrowBigInt, walkYamlNodes } from "./yaml-nodes.ts";

/** JSON is valid YAML once the characters that YAML 1.1 treats as line endings or rejects are escaped. */
function toFlowScalar(value: unknown): string {
  if (value instanceof Uint8Array) return `"${toBuffer(value).toString("base64")}"`;
  return stringifyJson(value).replace(
    /[\x7f-\x9f\u2028\u2029\ufeff]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export interface TextEdit {
  start: number;
  end: number;
  replacement: string;
}

/** Edits only the nodes that differ, which preserves comments, folding and tags. */
export function computeYamlEdits(
  text: string,
  documents: readonly Document[],
  records: readonly TraceRecord[],
): TextEdit[] {
  const { isAlias, isMap, isNode, isScalar, isSeq } = loadYaml();
  const edits: TextEdit[] = [];
  for (const [index, document] of documents.entries()) {
    if (!records[index]?.changed) continue;
    walkYamlNodes(document.contents, records[index].value, (node, value) => {
      if (!isNode(node) || !node.range || value === undefined) return false;
      if (isSeq(node) && isArray(value) && value.length === node.items.length) return true;
      if (isMap(node) && isObject(value) && Object.keys(value).length === node.items.length) {
        const isRenamed = ({ key }: { key: unknown }): boolean =>
          isScalar(key) && typeof key.value === "string" && key.value !== "<<" && !Object.hasOwn(value, key.value);
        if (!node.items.some(isRenamed)) return true;
      }
      const target = isAlias(node) ? node.resolve(document) : node;
      const isSame = isScalar(target)
        ? Object.is(narrowBigInt(target.value), value)
        : isAlias(node) && typeof value === "object";
      if (isSame) return false;
      const [start, end] = node.range;
      const lineEnd = /\r?\n$/.exec(text.slice(Math.max(start, end - 2), end))?.[0] ?? "";
      // A block sequence may have the indentation of its key, but a flow value may not.
      const indent = isSeq(node) || start === end ? " " : "";
      edits.push({ start, end, replacement: indent + toFlowScalar(value) + lineEnd });
      return false;
    });
  }
  return edits;
}

export function applyEdits(text: string, edits: TextEdit[]): string {
  let patched = "";
  let copiedLength = 0;
  for (const { start, end, replacement } of edits.sort((left, right) => left.start - right.start)) {
    // A comment inside a replaced node is dropped.
    if (start < copiedLength) continue;
    patched += text.slice(copiedLength, start) + replacement;
    copiedLength = end;
  }
  return patched + text.slice(copiedLength);
}
