import { DAY_MS } from "@callpact/utils";
import { createMismatch, createUndecided, type MatchDecision, toDecision } from "./match-status.ts";
import type { DateMatcher } from "./matcher.ts";
import { type ParsedDate, parseDate } from "./parse-date.ts";

const RELATIVE_DATE_PATTERN =
  /\b(?:now|today|tonight|tomorrow|yesterday|ago|next|last|in \d|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b|^[a-z]{3,9}\.? \d\d?(?:st|nd|rd|th)?$(?<=^(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec).*)/i;

/** Negative when `date` precedes `bound`. If either has no time, calendar days are compared without offsets. */
function compareDates(date: ParsedDate, bound: ParsedDate): number {
  if (!date.hasTime || !bound.hasTime)
    return Math.floor(date.wallClockMs / DAY_MS) - Math.floor(bound.wallClockMs / DAY_MS);
  const offsetMs = date.offset === undefined || bound.offset === undefined ? 0 : date.offset - bound.offset;
  return date.wallClockMs - bound.wallClockMs - offsetMs;
}

function satisfiesBounds(date: ParsedDate, [value, after, before]: (ParsedDate | undefined)[]): boolean {
  if (value?.hasTime && !date.hasTime && value.wallClockMs % DAY_MS !== 0) return false;
  return (
    (!value || compareDates(date, value) === 0) &&
    (!after || compareDates(date, after) >= 0) &&
    (!before || compareDates(date, before) <= 0)
  );
}

export function matchDate(matcher: DateMatcher, actual: unknown, now: ParsedDate): MatchDecision {
  const parsedDates = parseDate(actual);
  if (parsedDates.length === 0) {
    const isRelative = typeof actual === "string" && actual.length < 80 && RELATIVE_DATE_PATTERN.test(actual);
    if (isRelative) return createUndecided("It is a relative date, whose value depends on the current day.");
    return createMismatch("It is not a date.");
  }
  const parseBound = (text?: string): ParsedDate | undefined => (text === "now" ? now : parseDate(text)[0]);
  // No call can equal the exact time of the run, so a `value` of "now" matches the current day.
  const value = matcher.value === "now" ? { ...now, hasTime: false } : parseBound(matcher.value);
  const bounds = [value, parseBound(matcher.after), parseBound(matcher.before)];
  // A time without an offset may be in the expected time zone or in UTC.
  const interpretations = parsedDates.flatMap((date) =>
    date.offset === undefined ? [date, { ...date, offset: 0 }] : date,
  );
  const matchCount = interpretations.filter((date) => satisfiesBounds(date, bounds)).length;
  if (matchCount === 0 || matchCount === interpretations.length) return toDecision(matchCount > 0);
  return createUndecided("The date is ambiguous, and only one of its interpretations matches.");
}
