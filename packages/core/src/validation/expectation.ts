import { getAllowedValues, getDeclaredTypes, type Shape } from "@callpact/schema";
import { getJsonType, type JsonType, stringifyJson } from "@callpact/utils";

/** The types and values that a subschema accepts in any branch. An undefined field is unconstrained. */
export interface Expectation {
  types: JsonType[] | undefined;
  values: unknown[] | undefined;
}

const MAX_LISTED_VALUE_COUNT = 12;
// Nested unions multiply the branch count, and a summary cut off at this depth is still correct.
const MAX_UNION_DEPTH = 3;

function mergeLists<Item>(lists: (Item[] | undefined)[]): Item[] | undefined {
  return lists.includes(undefined) ? undefined : [...new Set((lists as Item[][]).flat())];
}

function summariseShape(shape: Shape, depth = MAX_UNION_DEPTH): Expectation {
  if (shape.branches && depth > 0) {
    const expectations = shape.branches.map((branch) => summariseShape(shape.narrow(branch), depth - 1));
    return {
      types: mergeLists(expectations.map(({ types }) => types)),
      values: mergeLists(expectations.map(({ values }) => values)),
    };
  }
  const values = shape.parts.map(getAllowedValues).find(Boolean);
  const types = shape.parts.map(getDeclaredTypes).find(Boolean) ?? (values && [...new Set(values.map(getJsonType))]);
  return { types, values: values ?? (types?.join() === "null" ? [null] : undefined) };
}

const expectationCache = new WeakMap<Shape, Expectation>();

export function getShapeExpectation(shape: Shape): Expectation {
  return expectationCache.getOrInsertComputed(shape, summariseShape);
}

/** `string or null`, `one of "a", "b"`. */
export function describeExpectation({ types, values }: Expectation): string | undefined {
  if (!values) return types?.join(" or ");
  const listed = values.slice(0, MAX_LISTED_VALUE_COUNT).map((value) => stringifyJson(value));
  if (values.length > MAX_LISTED_VALUE_COUNT) listed.push(`and ${values.length - MAX_LISTED_VALUE_COUNT} more`);
  return values.length === 1 ? listed[0] : `one of ${listed.join(", ")}`;
}
