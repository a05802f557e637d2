/** An integer past 2^53 is a bigint. Relational operators compare the two types exactly. */
export type JsonNumber = number | bigint;

export const isJsonNumber = (value: unknown): value is JsonNumber =>
  typeof value === "number" || typeof value === "bigint";

/** The shortest decimal form, which is the text that the number was read from: `digits` × 10^`exponent`. */
function toDecimal(value: JsonNumber): { digits: bigint; exponent: number } {
  const [mantissa = "", exponent = 0] = String(value).split("e");
  const [integerPart = "", fraction = ""] = mantissa.split(".");
  return { digits: BigInt(integerPart + fraction), exponent: Number(exponent) - fraction.length };
}

/** In exact decimal arithmetic, where 19.99 is a multiple of 0.01. */
export function isMultipleOf(value: JsonNumber, step: JsonNumber): boolean {
  if (Number.isSafeInteger(value) && Number.isSafeInteger(step)) return Number(value) % Number(step) === 0;
  if (Number(step) === 0 || ![value, step].every((operand) => typeof operand === "bigint" || Number.isFinite(operand)))
    return false;
  const [dividend, divisor] = [toDecimal(value), toDecimal(step)];
  const shift = dividend.exponent - divisor.exponent;
  const scale = 10n ** BigInt(Math.abs(shift));
  if (shift >= 0) return (dividend.digits * scale) % divisor.digits === 0n;
  return dividend.digits % (divisor.digits * scale) === 0n;
}

/** Whether a JSON value holds a bigint at any depth. */
export function containsBigint(root: unknown): boolean {
  const values = new Set([root]);
  for (const value of values) {
    if (typeof value === "bigint") return true;
    if (typeof value === "object" && value !== null) for (const member of Object.values(value)) values.add(member);
  }
  return false;
}
