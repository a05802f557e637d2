import { listNumbersNear, listStringsOfLength } from "@callpact/samples/internal";
import { compilePattern, isJsonNumber, isMultipleOf, type JsonNumber } from "@callpact/schema";
import { getPartitionRange, mayContain, type TypePartition } from "../schema/type-partition.ts";
import { generateProbes } from "../witness/generate-probes.ts";
import { findBoundNarrowings } from "./bound-narrowings.ts";
import { createNarrowing, type SchemaNarrowing } from "./schema-narrowing.ts";

/** The values that `from` may accept and `to` rejects. */
function* filterExcluded(from: TypePartition, to: TypePartition, values: Iterable<unknown>): Generator {
  for (const value of values) if (mayContain(from, value) && !mayContain(to, value)) yield value;
}

const getSteps = ({ schema }: TypePartition): JsonNumber[] =>
  schema.resolved.getValues("multipleOf").filter(isJsonNumber);

/** Floating-point division is inexact past 2^53, where every quotient is an integer. */
function isDivisible(dividend: JsonNumber, divisor: JsonNumber): boolean {
  const quotient = Number(dividend) / Number(divisor);
  const isLarge = [dividend, divisor, quotient].some((value) => value > Number.MAX_SAFE_INTEGER);
  return isLarge ? isMultipleOf(dividend, divisor) : Number.isInteger(quotient);
}

export function findNumberNarrowings(from: TypePartition, to: TypePartition): SchemaNarrowing[] {
  const steps = getSteps(from);
  const isCertain = steps.length === 0;
  // The probes are doubles, which cannot represent a bigint step.
  const exactSteps = steps.filter((step) => typeof step === "bigint");
  const generateCandidates = (): Generator =>
    filterExcluded(from, to, Iterator.concat(exactSteps, generateProbes(from)));
  const allowed = getPartitionRange({ ...to, isInteger: from.isInteger });
  const narrowings = findBoundNarrowings(getPartitionRange(from), allowed, isCertain, (target) =>
    filterExcluded(from, to, listNumbersNear(from.schema.resolved, target)),
  );
  const impliedSteps = from.isInteger ? [...steps, 1] : steps;
  const added = getSteps(to).filter((divisor) => !impliedSteps.some((step) => isDivisible(step, divisor)));
  for (const step of added)
    narrowings.push(createNarrowing("bound", generateCandidates, { subject: `a multiple of ${step}` }));
  if (!to.isInteger || from.isInteger || added.map(Number).some(Number.isInteger)) return narrowings;
  const fields = { subject: "integer", alternative: "number", isCertain };
  return [createNarrowing("type", generateCandidates, fields), ...narrowings];
}

export function findStringNarrowings(from: TypePartition, to: TypePartition): SchemaNarrowing[] {
  const { resolved } = from.schema;
  const patterns = resolved.getStrings("pattern");
  const isCertain = patterns.length + resolved.getStrings("format").length === 0;
  const narrowings = findBoundNarrowings(getPartitionRange(from), getPartitionRange(to), isCertain, (size) =>
    filterExcluded(from, to, listStringsOfLength(resolved, size)),
  );
  const alternative = patterns.map((pattern) => `/${pattern}/`).join(" and ") || undefined;
  for (const pattern of to.schema.resolved.getStrings("pattern")) {
    if (patterns.includes(pattern)) continue;
    const isRejected = (text: unknown): boolean => !compilePattern(pattern).test(text as string);
    const fields = { subject: `/${pattern}/`, alternative };
    narrowings.push(createNarrowing("pattern", () => generateProbes(from).filter(isRejected), fields));
  }
  return narrowings;
}

/** Only the validator knows which formats it enforces, so a format narrowing is never certain. */
export function findFormatNarrowings(from: TypePartition, to: TypePartition): SchemaNarrowing[] {
  if (from.kind !== "string" && from.kind !== "number") return [];
  const formats = from.schema.resolved.getStrings("format");
  const added = to.schema.resolved.getStrings("format").filter((format) => !formats.includes(format));
  const alternative = formats.join(" and ") || undefined;
  return added.map((subject) => createNarrowing("format", () => generateProbes(from), { subject, alternative }));
}
