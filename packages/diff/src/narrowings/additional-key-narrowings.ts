import { generateStrings } from "@callpact/samples/internal";
import { compilePattern, pickKeywords, type SchemaObject } from "@callpact/schema";
import type { ComparedSchema } from "../schema/compared-schema.ts";
import {
  allowsAdditionalKeys,
  allowsKey,
  createUnusedKey,
  enumerateKeys,
  getKeyPartitions,
  getKeyPatterns,
  getKeySchema,
  includeDeclaringParts,
} from "../schema/object-keys.ts";
import { generateObjectsWithKey, generateObjectsWithValue } from "../witness/container-candidates.ts";
import { generateProbes } from "../witness/generate-probes.ts";
import {
  ANY_KEY,
  createNarrowing,
  generateAllCandidates,
  markUncertain,
  type PartitionComparator,
  prependStep,
} from "./schema-narrowing.ts";

const UNDECLARED_KEY_CANDIDATES = ["extra", "other_key", "Extra Key", "0", "-", ""];
const ADDITIONAL_KEY_KEYWORDS = ["patternProperties", "additionalProperties", "unevaluatedProperties"];

/** One key outside `usedKeys` for each combination of `patterns` that some candidate key matches. */
function selectRepresentativeKeys(from: ComparedSchema, patterns: string[], usedKeys: Set<string>): string[] {
  const candidates = [
    createUnusedKey(usedKeys),
    ...UNDECLARED_KEY_CANDIDATES,
    ...(getKeyPartitions(from) ?? []).flatMap((partition) => [...generateProbes(partition)] as string[]),
    ...patterns.flatMap((pattern) => [...generateStrings([{ pattern }])]),
  ].filter((key) => !usedKeys.has(key));
  const byMatches = new Map<string, string>();
  for (const key of [...candidates.filter((candidate) => allowsKey(from, candidate)), ...candidates])
    byMatches.getOrInsert(patterns.map((pattern) => compilePattern(pattern).test(key)).join(), key);
  return [...byMatches.values()];
}

const findKeyNameNarrowings: PartitionComparator = (from, to, findNarrowings) => {
  if (!to.schema.resolved.hasKeyword("propertyNames")) return [];
  const allowedKeys = [...from.schema.keys].filter((key) => !from.schema.getProperty(key).isNever);
  let names = getKeySchema(from.schema);
  if (!allowsAdditionalKeys(from.schema)) names = names.resolveWithoutShape(...names.parts, { enum: allowedKeys });
  const narrowings = findNarrowings(names, getKeySchema(to.schema));
  const generateObjects = (): Iterable<unknown> =>
    generateAllCandidates(narrowings).flatMap((key) => generateObjectsWithKey(from, key as string));
  return narrowings.length > 0 ? [createNarrowing("condition", generateObjects, { subject: "propertyNames" })] : [];
};

const getAdditionalKeyConstraints = (schema: ComparedSchema): SchemaObject[] =>
  pickKeywords(includeDeclaringParts(schema).parts, ADDITIONAL_KEY_KEYWORDS);

/** The narrowings of `propertyNames`, and of the values of keys that neither object declares. */
export const findAdditionalKeyNarrowings: PartitionComparator = (from, to, findNarrowings) => {
  const [source, target] = [from.schema, to.schema];
  const narrowings = findKeyNameNarrowings(from, to, findNarrowings);
  if (!allowsAdditionalKeys(source) || enumerateKeys(source)) return narrowings;
  const patterns = [...new Set([...getKeyPatterns(source), ...getKeyPatterns(target)])];
  const keys = selectRepresentativeKeys(source, patterns, source.keys.union(target.keys));
  const valueNarrowings = keys.flatMap((key) => {
    if (source.getProperty(key).isNever) return [];
    if (target.getProperty(key).isNever)
      return [createNarrowing("closed", () => generateObjectsWithKey(from, key), { isCertain: true })];
    return findNarrowings(source.getProperty(key), target.getProperty(key)).map((narrowing) =>
      prependStep(ANY_KEY, narrowing, (value) => generateObjectsWithValue(from, key, value)),
    );
  });
  const hasKeySchema = source.resolved.hasKeyword("propertyNames");
  narrowings.push(...(hasKeySchema ? valueNarrowings.map(markUncertain) : valueNarrowings));
  const isEveryKeyTried = keys.length === 2 ** patterns.length;
  if (valueNarrowings.length > 0 || isEveryKeyTried) return narrowings;
  if (source.shape?.closed !== target.shape?.closed || !source.hasEqualSchemas(target, getAdditionalKeyConstraints))
    narrowings.push(createNarrowing("condition", () => [], { subject: "patternProperties" }));
  return narrowings;
};
