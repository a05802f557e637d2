import { getShapeExpectation } from "@callpact/core/internal";
import { sampleString } from "@callpact/samples";
import { findViolatedKeyword, type Shape } from "@callpact/schema";
import { isArray } from "@callpact/utils";
import {
  createConstant,
  createSequence,
  INTEGER_GENERATOR,
  inferGenerator,
  type Scalar,
  TEXT_GENERATOR,
  type ValueGenerator,
} from "./generators.ts";

const MAX_PLACEHOLDER_LENGTH = 1e6;
const MAX_SEQUENCE_LENGTH = 1e9;

/** The keywords that `value` violates, concatenated. Its placeholder should violate the same ones. */
export function getViolations(shape: Shape, value: Scalar): string {
  let violations = "";
  try {
    for (const part of shape.parts)
      violations += findViolatedKeyword(part, typeof value === "bigint" ? Number(value) : value) ?? "";
  } catch {
    return "pattern";
  }
  return violations;
}

const getBounds = (shape: Shape, ...keywords: string[]): number[] =>
  shape.parts.flatMap((part) => keywords.map((keyword) => part[keyword])).filter((value) => typeof value === "number");

function createNumberGenerators(shape: Shape): ValueGenerator[] {
  const low = Math.max(...getBounds(shape, "minimum", "exclusiveMinimum"), -Number.MAX_VALUE);
  const high = Math.min(...getBounds(shape, "maximum", "exclusiveMaximum"), Number.MAX_VALUE);
  const [unit = 1] = getBounds(shape, "multipleOf");
  const createInRange = (start: number, step: number): ValueGenerator => {
    const stepCount = Math.floor(((step > 0 ? high : low) - start) / step);
    const isLastValid =
      stepCount >= 0 && getViolations(shape, start + stepCount * step) === getViolations(shape, start);
    const count = Math.max(stepCount + Number(isLastValid), 1);
    return createSequence(start, step, stepCount > MAX_SEQUENCE_LENGTH ? undefined : count);
  };
  const [bottom, top] = [Math.ceil(low / unit) * unit, Math.floor(high / unit) * unit];
  const fineStep = (high - low) / 1000;
  // Beyond the safe integers, adding 1 does not change a number.
  const createOutOfRange = (bound: number, sign: number): ValueGenerator[] => {
    if (Math.abs(bound) > 1e16) return [];
    if (Math.abs(bound) < 1e15) return [createSequence(bound + sign * unit, sign * unit)];
    return [createSequence(sign * 1e16, sign * 1000)];
  };
  return [
    createInRange(unit, unit),
    ...(low > -1e15 ? [createInRange(bottom, unit), createInRange(bottom + unit, unit)] : []),
    ...(high < 1e15 ? [createInRange(top, -unit), createInRange(top - unit, -unit)] : []),
    ...(fineStep < 1 && fineStep > 0 ? [createInRange(low + fineStep, fineStep)] : []),
    ...createOutOfRange(bottom, -1),
    ...createOutOfRange(top, 1),
    high < unit ? createInRange(top - unit / 2, -unit) : createInRange(Math.max(bottom, 0) + unit / 2, unit),
    INTEGER_GENERATOR,
  ];
}

function createLengthGenerator(length: number): ValueGenerator {
  // These start like the `text` placeholders, so they are recognisable too.
  if (length >= 18)
    return { id: `text ${length}`, render: (n) => `redacted-${n}`.padEnd(length, "x"), isRecognizable: true };
  const render = (n: number): string => (length === 0 ? "" : String(n).padStart(length, "x").slice(-length));
  return { id: `length ${length}`, render };
}

function createSampleGenerators(shape: Shape): ValueGenerator[] {
  const getSample = (index: number): string | undefined =>
    sampleString(shape, { index, preferred: `redacted-${index}` });
  const first = getSample(1);
  if (first === undefined) return [];
  const common = [inferGenerator(first), TEXT_GENERATOR].find(
    (generator) => generator?.render(1) === first && generator.render(2) === getSample(2),
  );
  return [common ?? { id: `sample ${first} ${getSample(2)}`, render: (number) => getSample(number) ?? first }];
}

function createStringGenerators(shape: Shape, inferred: ValueGenerator | undefined): ValueGenerator[] {
  const lengths = [
    ...getBounds(shape, "minLength").flatMap((min) => [min, min - 1]),
    ...getBounds(shape, "maxLength").flatMap((max) => [max, max + 1]),
  ].filter((length) => length >= 0 && length <= MAX_PLACEHOLDER_LENGTH);
  const sampled = createSampleGenerators(shape);
  const general = shape.keyword("format") === undefined ? [TEXT_GENERATOR, ...sampled] : [...sampled, TEXT_GENERATOR];
  const punctuated: ValueGenerator = { id: "punctuated", render: (n) => `?${n}?` };
  return [...(inferred ? [inferred] : []), ...general, ...lengths.map(createLengthGenerator), punctuated];
}

const isScalar = (value: unknown): value is Scalar =>
  value !== null && typeof value !== "object" && value !== undefined;

/** The first member is always tried first, so that the placeholder reveals nothing about the value. */
function createEnumGenerators(values: Scalar[]): ValueGenerator[] {
  const constants = values.slice(0, 20).map((value) => createConstant(value, true));
  const render = (number: number): Scalar => values[(number - 1) % values.length] as Scalar;
  return constants.toSpliced(1, 0, { id: `enum ${values.join()}`, render, isEnum: true });
}

export const isEnumMember = (shape: Shape | undefined, value: Scalar): boolean =>
  shape !== undefined && getShapeExpectation(shape).values?.includes(value) === true;

const BOOLEAN_GENERATORS = [createConstant(false, true), createConstant(true, true)];
const generatorCache = new WeakMap<Shape, Map<string, ValueGenerator[]>>();
const createShapeCache = (): Map<string, ValueGenerator[]> => new Map();

/** The generators for `value`, ordered so that those with the same violations come first. */
export function getSchemaGenerators(declared: Shape | undefined, value: Scalar, isValid: boolean): ValueGenerator[] {
  const isEnum = isEnumMember(declared, value);
  if (typeof value === "boolean" && !isEnum) return BOOLEAN_GENERATORS;
  const inferred = typeof value === "string" ? inferGenerator(value) : undefined;
  if (!declared) return typeof value === "string" ? [inferred ?? TEXT_GENERATOR] : [INTEGER_GENERATOR];
  const shape = isEnum ? declared : declared.settle(value);
  const violations = isEnum ? "member" : isValid ? "" : getViolations(shape, value);
  const key = `${typeof value} ${inferred?.id} ${violations}`;
  const cache = generatorCache.getOrInsertComputed(shape, createShapeCache);
  let generators = cache.get(key);
  if (generators) return generators;
  if (isEnum) generators = createEnumGenerators(getShapeExpectation(declared).values?.filter(isScalar) ?? []);
  else {
    const candidates =
      typeof value === "string" ? createStringGenerators(shape, inferred) : createNumberGenerators(shape);
    const getRank = (generator: ValueGenerator): number => {
      const actual = getViolations(shape, generator.render(1));
      return actual === violations ? 0 : (actual === "") === (violations === "") ? 1 : 2;
    };
    const byId = new Map(candidates.map((generator) => [generator.id, generator]));
    generators = [...byId.values()].sort((left, right) => getRank(left) - getRank(right));
  }
  cache.set(key, generators);
  return generators;
}

/** Generators that preserve only the positions of letters, digits and punctuation. */
function createLayoutGenerators(text: string): ValueGenerator[] {
  const layout = text
    .replace(/\p{Lu}/gu, "A")
    .replace(/(?!A)\p{L}/gu, "a")
    .replace(/\p{N}/gu, "0");
  const digitCount = layout.replace(/[^0]/g, "").length;
  const render = (number: number): string => {
    const digits = String(number).padStart(digitCount, "0");
    let offset = digits.length - digitCount;
    return layout.replace(/0/g, () => digits[offset++] as string);
  };
  return [{ id: `layout ${layout}`, render }, createConstant(layout)];
}

export function createExampleGenerators(declared: Shape | undefined, value: Scalar): ValueGenerator[] {
  const examples = declared?.settle(value).keyword("examples");
  return (isArray(examples) ? examples : []).filter(isScalar).map((example) => createConstant(example));
}

/** The generators to try after the schema's refinements rejected all others. */
export function createFallbackGenerators(declared: Shape | undefined, value: Scalar): ValueGenerator[] {
  if (typeof value === "boolean" || isEnumMember(declared, value)) return [];
  const examples = createExampleGenerators(declared, value);
  if (typeof value !== "string") {
    const integers = [createSequence(2, 2), createSequence(1, 2), createSequence(1000, 1000)];
    return [...examples, ...integers, createSequence(0.5, 1), createConstant(0)];
  }
  const digits: ValueGenerator = { id: "digits", render: String };
  const layouts = value.length <= 200 ? createLayoutGenerators(value) : [];
  return [...examples, digits, ...layouts, ...["{}", "[]", ""].map((text) => createConstant(text))];
}
