import { CallpactError } from "@callpact/core";
import { isArray } from "@callpact/utils";
import type { CustomMatcher, DateMatcher, NumberMatcher, PresenceMatcher, StringMatcher } from "../matching/matcher.ts";
import { fromDefinedEntries } from "./check-fields.ts";
import { createScenarioFinding } from "./findings.ts";

type OneOfMatcher<Inner> = { $match: "oneOf"; values: readonly Inner[] };
type UnorderedMatcher<Inner> = { $match: "unordered"; items: readonly Inner[] };
type OptionalMatcher<Inner> = { $match: "optional"; value: Inner };

type ExpectedLiteral<Value> = Value extends Date
  ? string | DateMatcher
  : Value extends string
    ? Value | StringMatcher | DateMatcher
    : Value extends number | bigint
      ? Value | NumberMatcher | DateMatcher
      : Value extends object
        ?
            | { readonly [Key in keyof Value]: Expected<Value[Key]> }
            | (Value extends readonly (infer Item)[]
                ? { $match: "unordered"; items: readonly Expected<Item>[] }
                : never)
        : Value;

/** A literal in which any part may be a matcher. */
export type Expected<Value> = unknown extends Value
  ? unknown
  :
      | ExpectedLiteral<Value>
      | PresenceMatcher
      | CustomMatcher
      | { $match: "oneOf"; values: readonly Expected<Value>[] }
      | { $match: "optional"; value: Expected<Value> };

/** The item type of either one array argument or variadic arguments. */
type ListItem<Args extends readonly unknown[]> = Args extends readonly [readonly (infer Inner)[]]
  ? Inner
  : Args[number];

const unwrapList = (args: readonly unknown[]): never =>
  (args.length === 1 && isArray(args[0]) ? args[0] : args) as never;

type DateInput = string | Date;

const toDateString = (date: DateInput): string => (date instanceof Date ? date.toISOString() : date);

function getPatternSource(pattern: string | RegExp): string {
  if (typeof pattern === "string") return pattern;
  if (!/[imsy]/.test(pattern.flags)) return pattern.source;
  const message = `A pattern is stored without its flags, so ${String(pattern)} would change its meaning.`;
  throw new CallpactError(
    createScenarioFinding("scenario.invalid", { message, suggestion: "Rewrite the pattern without flags." }),
  );
}

const buildMatcher = (fields: object): never => fromDefinedEntries(Object.entries(fields)) as never;

export const match = {
  /** `number(250, { tolerance: 20 })`, or `number({ min: 1, max: 5 })`. */
  number: (
    value: number | { value?: number; tolerance?: number; min?: number; max?: number },
    tolerance?: number | { tolerance: number },
  ): NumberMatcher =>
    buildMatcher({
      $match: "number",
      ...(typeof value === "object" ? value : { value }),
      ...(typeof tolerance === "number" ? { tolerance } : tolerance),
    }),
  /** The same day or instant however written, or `date({ after: "now" })`. */
  date(bounds: DateInput | { value?: DateInput; after?: DateInput; before?: DateInput } = {}): DateMatcher {
    const args = typeof bounds === "string" || bounds instanceof Date ? { value: bounds } : bounds;
    const dateEntries = Object.entries(args).map(([key, date]) => [key, toDateString(date)]);
    return buildMatcher({ $match: "date", ...Object.fromEntries(dateEntries) });
  },
  /** Equal after normalizing case, Unicode form and whitespace. */
  string: (value: string): StringMatcher => ({ $match: "string", value }),
  /** Prose. Other wording goes to the judge, and without one is inconclusive. */
  text: (value: string): StringMatcher => ({ $match: "text", value }),
  /** Every term appears, in any case. */
  contains: (...terms: (string | readonly string[])[]): StringMatcher => ({
    $match: "contains",
    terms: terms.flat(),
  }),
  pattern: (value: string | RegExp): StringMatcher => ({ $match: "pattern", value: getPatternSource(value) }),
  oneOf: <const Args extends readonly unknown[]>(...values: Args): OneOfMatcher<ListItem<Args>> => ({
    $match: "oneOf",
    values: unwrapList(values),
  }),
  /** The array has exactly these items, in any order. */
  unordered: <const Args extends readonly unknown[]>(...items: Args): UnorderedMatcher<ListItem<Args>> => ({
    $match: "unordered",
    items: unwrapList(items),
  }),
  /** The value is absent, or matches `value`. */
  optional: <const Inner>(value: Inner): OptionalMatcher<Inner> => ({ $match: "optional", value }),
  any: (): PresenceMatcher => ({ $match: "any" }),
  absent: (): PresenceMatcher => ({ $match: "absent" }),
  /** Delegates to the function `name` in the config's `comparators`. */
  custom: (name: string, params?: unknown): CustomMatcher => buildMatcher({ $match: "custom", name, params }),
};
