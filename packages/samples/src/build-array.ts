import { isSchema, type ResolvedSchema } from "@callpact/schema";
import { toCanonicalJson } from "@callpact/utils";
import type { ResolvedSampleOptions, ValueBuilder } from "./sample-options.ts";

const MAX_ITEM_COUNT = 2000;
const MAX_UNIQUE_ITEM_ATTEMPT_COUNT = 12;

export function buildArray(
  schema: ResolvedSchema,
  options: ResolvedSampleOptions,
  build: ValueBuilder,
): unknown[] | undefined {
  const size = schema.getSizeLimits("Items");
  const containsSchemas = schema.getValues("contains").filter(isSchema);
  const matchCount = containsSchemas.length > 0 ? (schema.getNumbers("minContains")[0] ?? 1) : 0;
  const { tupleLength } = schema;
  const minCount = Math.max(size.min, matchCount);
  if (minCount > Math.min(size.max, MAX_ITEM_COUNT)) return undefined;
  const desiredCount = Math.max(minCount, tupleLength + matchCount, options.fill === "full" ? 1 : 0);
  const targetCount = Math.min(desiredCount, size.max);
  const seen = schema.getValues("uniqueItems").includes(true) ? new Set<string>() : undefined;
  const maxAttemptCount = seen ? MAX_UNIQUE_ITEM_ATTEMPT_COUNT : 1;
  // Items are named with the singular of the array's name. Only the first non-tuple item is filled fully.
  const name = options.name?.replace(/ies$/, "y").replace(/(?<![sui])s$/, "");

  const items: unknown[] = [];
  let index = options.index;
  while (items.length < targetCount) {
    const position = items.length;
    let itemSchema = schema.getItem(position);
    if (position >= targetCount - matchCount) itemSchema = itemSchema.intersect(...containsSchemas);
    const fill = position <= tupleLength ? options.fill : "minimal";
    let item: unknown;
    for (let attempt = 0; item === undefined && attempt < maxAttemptCount; attempt++) {
      item = build(itemSchema, { ...options, name, index: index++, fill: attempt > 2 ? "full" : fill });
      if (item === undefined) break;
      if (seen?.has(toCanonicalJson(item))) item = undefined;
    }
    if (item === undefined) break;
    seen?.add(toCanonicalJson(item));
    items.push(item);
  }
  return items.length >= minCount ? items : undefined;
}
