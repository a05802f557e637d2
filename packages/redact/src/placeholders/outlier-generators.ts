import { DAY_MS } from "@callpact/utils";
import { inferGenerator, type Scalar, type ValueGenerator } from "./generators.ts";

// A refinement often orders two values, such as a start before an end. One of them is then replaced by an outlier, from
// a range so narrow and improbable that a second run recognises it as a placeholder.

const OUTLIER_BASE = 2_147_000_000;
const OUTLIER_COUNT = 999;
const OUTLIER_DATE_PATTERN = /^(?:111|291)[1-3]-\d\d-\d\d(?:T00:00:00Z)?$/;

const wrapNumber = (number: number): number => ((number - 1) % OUTLIER_COUNT) + 1;

const NUMBER_GENERATORS: ValueGenerator[] = [
  { isRecognizable: true, id: "outlier even", render: (number) => OUTLIER_BASE + 2 * wrapNumber(number) },
  { isRecognizable: true, id: "outlier odd", render: (number) => OUTLIER_BASE + 2 * wrapNumber(number) - 1 },
  { isRecognizable: true, id: "outlier negative", render: (number) => -OUTLIER_BASE - wrapNumber(number) },
];

const createDateGenerators = (time: string): ValueGenerator[] =>
  [2911, 1111].map((year) => ({
    isRecognizable: true,
    id: `outlier ${year}${time}`,
    render: (number) =>
      new Date(Date.UTC(year, 0) + (wrapNumber(number) - 1) * DAY_MS).toISOString().slice(0, 10) + time,
  }));

const DATE_GENERATORS = new Map([
  ["date", createDateGenerators("")],
  ["date-time", createDateGenerators("T00:00:00Z")],
]);

export function getOutlierGenerators(value: Scalar): ValueGenerator[] {
  if (typeof value === "string") return DATE_GENERATORS.get(inferGenerator(value)?.id ?? "") ?? [];
  return typeof value === "boolean" ? [] : NUMBER_GENERATORS;
}

export function isOutlier(value: Scalar): boolean {
  if (typeof value === "string") return OUTLIER_DATE_PATTERN.test(value);
  const distance = typeof value === "number" ? Math.abs(value) - OUTLIER_BASE : 0;
  return distance > 0 && distance <= 2 * OUTLIER_COUNT;
}
