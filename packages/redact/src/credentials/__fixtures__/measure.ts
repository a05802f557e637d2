import { createRedactor } from "../../redactor.ts";

// Every value is made up and every label is model-labelled. Keys are built at run time, so that secret scanners
// find none in these files.

/** Deterministic pseudo-random text. */
export function generateText(length: number, alphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789") {
  let state = length * 7919 + alphabet.length;
  return Array.from({ length }, () => alphabet[(state = (state * 48271) % 2147483647) % alphabet.length]).join("");
}

export const TOKEN = generateText(28);
export const HEX = generateText(32, "0123456789abcdef");
export const PASSWORD = "Tr0ub4dor!x";
export const WORD = "marzipan";

/** A text or an arguments object in which `§` marks the secret, and the secret. */
export type CredentialRow = [template: string | object, secret: string];

const toArguments = (input: string | object) => (typeof input === "string" ? { text: input } : input);
const redactArguments = (value: unknown) =>
  createRedactor().redactCall({ name: "t", arguments: value, source: "" }).arguments;

export const redactRow = ([template, secret]: CredentialRow) =>
  redactArguments(JSON.parse(JSON.stringify(toArguments(template)).replaceAll("§", () => JSON.stringify(secret).slice(1, -1))));

/** A row is a miss if the first or the last six characters of its secret remain. */
export function isMissed(row: CredentialRow) {
  const output = JSON.stringify(redactRow(row));
  return [row[1].slice(0, 6), row[1].slice(-6)].some((part) => output.includes(JSON.stringify(part).slice(1, -1)));
}

export function isChanged(input: string | object) {
  const value = toArguments(input);
  return redactArguments(value) !== value;
}
