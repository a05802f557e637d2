import { stringInFormat } from "@callpact/samples";

export type Scalar = string | number | bigint | boolean;

/**
 * A numbered sequence of placeholders. Redaction is idempotent in one of two ways: a placeholder with `isRecognizable`
 * is detected and kept, and any other is assigned the same number again, since values recur in the same order.
 */
export interface ValueGenerator {
  /** Generators with equal ids render the same sequence and share one counter. */
  id: string;
  /** `number` starts at 1. */
  render(number: number): Scalar;
  isRecognizable?: boolean;
  /** The values are enum members, so elsewhere they match only as whole words, and never inside a schema. */
  isEnum?: boolean;
}

/** Replaces malformed argument text. It is not JSON, so the call still fails. */
export const WITHHELD_TEXT = "[withheld]";

export const TEXT_GENERATOR: ValueGenerator = {
  id: "text",
  render: (number) => `redacted-${number}`,
  isRecognizable: true,
};

export function createSequence(start: number, step: number, count = Infinity): ValueGenerator {
  const render = (number: number): number => {
    const value = start + step * (number > count ? 0 : number - 1);
    return Number.isInteger(value) ? value : Number(value.toPrecision(12));
  };
  return { id: `steps ${start} ${step} ${count}`, render };
}

export const INTEGER_GENERATOR: ValueGenerator = createSequence(1, 1);

export const createConstant = (value: Scalar, isEnum = false): ValueGenerator => ({
  id: `constant ${typeof value} ${value}`,
  render: () => value,
  isEnum,
});

const createFormatGenerator = (format: string, isRecognizable = false): ValueGenerator => ({
  id: format,
  render: (number) => stringInFormat(format, number) as string,
  isRecognizable,
});

const EMAIL_GENERATOR = createFormatGenerator("email", true);
const UUID_GENERATOR = createFormatGenerator("uuid", true);
const URL_GENERATOR = createFormatGenerator("uri", true);

const FORMAT_GENERATORS: [RegExp, ValueGenerator][] = [
  [/^[\w.%+'-]{1,64}@(?:[A-Za-z\d-]{1,63}\.){1,8}[A-Za-z]{2,24}$/, EMAIL_GENERATOR],
  [/^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i, UUID_GENERATOR],
  [/^https?:\/\/\S+$/, URL_GENERATOR],
  [/^\d{4}-\d\d-\d\d$/, createFormatGenerator("date")],
  [/^\d{4}-\d\d-\d\dT\d\d:\d\d[\d:.]*(?:Z|[+-]\d\d:\d\d)$/, createFormatGenerator("date-time")],
];

/** The generator for `text` that looks like an email address, UUID, URL or date, regardless of the schema. */
export const inferGenerator = (text: string): ValueGenerator | undefined =>
  FORMAT_GENERATORS.find(([pattern]) => pattern.test(text))?.[1];

const PLACEHOLDER_PATTERN =
  /^(?:redacted-(\d{1,9})x*|user(\d{1,9})@example\.com|00000000-0000-4000-8000-000(\d{9})|https:\/\/example\.com\/(\d{1,9})|\[REDACTED\]|\[withheld\]|eyJ[\w-]{33}\.eyJ[\w-]{10,30}\.ZXhhbXBsZQ)$/;

export const isGeneratedPlaceholder = (text: string): boolean => PLACEHOLDER_PATTERN.test(text);

/** The generator and number of a recognisable placeholder. */
export function parsePlaceholder(text: string): { generator?: ValueGenerator; number: number } | undefined {
  const numbers = PLACEHOLDER_PATTERN.exec(text)?.slice(1);
  if (!numbers) return undefined;
  const groupIndex = numbers.findIndex((number) => number !== undefined);
  const generator = [TEXT_GENERATOR, EMAIL_GENERATOR, UUID_GENERATOR, URL_GENERATOR][groupIndex];
  return { generator, number: Number(numbers[groupIndex]) };
}
