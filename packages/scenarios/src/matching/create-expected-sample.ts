import { isArray, isObject } from "@callpact/utils";
import { fromDefinedEntries } from "../scenario/check-fields.ts";
import { getChildValues, isMatcher } from "./matcher.ts";

/**
 * A plain value with the structure of `expected`, since a redactor would treat a matcher's fields as secrets.
 * `choiceIndex` selects among the values of each `oneOf`.
 */
export function createExpectedSample(expected: unknown, choiceIndex = 0): unknown {
  const sample = (value: unknown): unknown => createExpectedSample(value, choiceIndex);
  if (isArray(expected)) return expected.map((item) => sample(item) ?? null);
  if (!isObject(expected)) return expected;
  if (!isMatcher(expected))
    return fromDefinedEntries(Object.entries(expected).map(([key, member]) => [key, sample(member)]));
  if (expected.$match === "any" || expected.$match === "absent") return undefined;
  if (expected.$match === "unordered") return sample(expected.items);
  if (expected.$match === "oneOf") {
    const samples = expected.values.map(sample).filter((value) => value !== undefined);
    return samples[choiceIndex % samples.length];
  }
  return "value" in expected && expected.$match !== "pattern" ? sample(expected.value) : "x";
}

function countChoices(expected: unknown): number {
  let count = isMatcher(expected) && expected.$match === "oneOf" ? expected.values.length : 1;
  for (const child of getChildValues(expected)) count = Math.max(count, countChoices(child));
  return count;
}

/** Enough samples to hold each value of every `oneOf`. */
export function createExpectedSamples(expected: unknown): unknown[] {
  return Array.from({ length: countChoices(expected) }, (_, index) => createExpectedSample(expected, index));
}
