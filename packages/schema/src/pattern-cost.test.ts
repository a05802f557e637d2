import { expect, it } from "vitest";
import { z } from "zod";
import { getMaxSafeInputLength } from "./pattern-cost.ts";

const getPattern = (schema: z.ZodType) => z.toJSONSchema(schema).pattern as string;

it.each([
  ...[z.email(), z.uuid(), z.iso.datetime({ offset: true }), z.iso.date(), z.ipv4()].map(getPattern),
  "^[a-z0-9]+(?:-[a-z0-9]+)*$",
  "^([a-z]+\\.)+[a-z]{2,}$",
  "^\\p{L}+$",
  "[0-9]+",
])("runs %s unguarded on ordinary values", (pattern) => {
  expect(getMaxSafeInputLength(pattern)).toBeGreaterThan(60);
});

it.each([
  "^(a+)+$",
  "^(a|a)*$",
  "^((a|a))*$",
  "^(a|aa)+?$",
  "^(\\w+\\s?)*$",
  "^(.*,)*$",
  "^([a-z.]+\\.)+$",
  "^(-[a-z-]+)*$",
  "^(-?[a-z]+)*$",
  "^(\\p{L}+a)+$",
  "^([\\p{L}]+a)+$",
  "^(?=(a*)*$)",
  "(?<=(a+)+)b",
  "^(a*)\\1*$",
  "^(a{1,30}){1,30}$",
  "^(a?){40}a{40}$",
  `^${"a*".repeat(12)}$`,
  `^${"(?:a|a)".repeat(40)}$`,
])("guards %s before it backtracks catastrophically", (pattern) => {
  expect(getMaxSafeInputLength(pattern)).toBeLessThan(25);
});
