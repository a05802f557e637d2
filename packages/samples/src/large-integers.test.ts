import { Shape } from "@callpact/schema";
import { expect, it } from "vitest";
import { sampleValue } from "./index.ts";

const LARGE_INTEGER = 1234567890123456789n;

it.each([
  [{ minimum: LARGE_INTEGER }, LARGE_INTEGER],
  [{ exclusiveMinimum: LARGE_INTEGER, maximum: LARGE_INTEGER + 1n }, LARGE_INTEGER + 1n],
  [{ maximum: -LARGE_INTEGER }, -LARGE_INTEGER],
  [{ minimum: LARGE_INTEGER, multipleOf: 10 }, LARGE_INTEGER + 1n],
  [{ enum: [LARGE_INTEGER] }, LARGE_INTEGER],
  [{ maximum: LARGE_INTEGER }, 1],
  [{ minimum: LARGE_INTEGER, maximum: LARGE_INTEGER - 1n }, undefined],
])("samples %o exactly", (schema, expected) => {
  expect(sampleValue(Shape.of({ type: "integer", ...schema }))).toBe(expected);
});
