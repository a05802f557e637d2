import { DAY_MS, stringifyJson } from "@callpact/utils";

/** From "a year ago" to "a year from now". */
const RECENT_RANGE_MS = 370 * DAY_MS;
/** A whole JSON string as `toISOString`, `toLocaleDateString` or `toDateString` writes it. */
const DATE_TEXT_PATTERN = /(?<=")(?:\d{4}-\d\d|\d\d?\/\d\d?\/\d{4}|[A-Z][a-z]{2},? \w+ \w+ \d{4})[^"]*/g;
/** Source code that reads a clock or a random number, whose result may be the same twice in a row. */
const VOLATILE_SOURCE_PATTERN =
  /\.now\b|\bnew Date\b(?!\(\s*[^\s)])|\bTemporal\.Now\b|\b(?:Date|dayjs|moment)\(\)|\.random\w*\(/;

function listTimestamps(json: string): number[] {
  const epochTimes = json.match(/\b\d{10}(?:\d{3})?\b/g)?.map((digits) => Number(digits.padEnd(13, "0")));
  return [...(json.match(DATE_TEXT_PATTERN)?.map(Date.parse) ?? []), ...(epochTimes ?? [])];
}

function containsRecentDate(json: string): boolean {
  const now = new Date();
  const isWithin = (range: number) => (time: number) => Math.abs(time - now.getTime()) < range;
  return (
    listTimestamps(json).some(isWithin(RECENT_RANGE_MS)) ||
    // Inside a longer text, such as a model's name, only today's date is likely to come from a clock.
    (json.match(/\d{4}-\d\d-\d\d/g) ?? []).map(Date.parse).some(isWithin(2 * DAY_MS))
  );
}

/** As in `.default(new Date().toISOString())`, which is constant only for the life of the process. */
const containsProcessTimestamp = (json: string): boolean =>
  listTimestamps(json).some((time) => time > performance.timeOrigin - 1000 && time <= Date.now());

/** The user's function, or `constant`, or `unknown` when the library hides which it is. */
export type DefaultOrigin = object | "constant" | "unknown";

/** Whether a default is random or reads the clock, so that emitting it would change the schema on each run. */
export function isComputedDefault(readDefault: () => unknown, origin: DefaultOrigin): boolean {
  const json = stringifyJson([readDefault()]);
  if (origin === "constant") return containsProcessTimestamp(json);
  if (json !== stringifyJson([readDefault()]) || containsRecentDate(json)) return true;
  if (typeof origin !== "function") return false;
  const source = origin.toString();
  const year = String(new Date().getFullYear());
  return VOLATILE_SOURCE_PATTERN.test(source) || (json.split(/\D/).includes(year) && !source.includes(year));
}
