import { memoizeByString } from "./memoize-by-string.ts";

/** A calendar day or a time, in the time zone in which it was written. */
export interface ParsedDate {
  /** The local time, as milliseconds since 1970-01-01T00:00 in that time zone. */
  wallClockMs: number;
  hasTime: boolean;
  /** The offset from UTC in milliseconds, if the text has one. */
  offset?: number;
}

const MINUTE_MS = 60_000;
const MAX_DATE_LENGTH = 80;
const MONTH_NAMES = "january february march april may june july august september october november december".split(" ");
const ZONE_OFFSET_HOURS = new Map(
  Object.entries({
    z: 0,
    utc: 0,
    gmt: 0,
    est: -5,
    edt: -4,
    mst: -7,
    mdt: -6,
    pst: -8,
    pdt: -7,
    cet: 1,
    cest: 2,
  }),
);

const TIME_PATTERN =
  /(?:t|,? (?:at )?)(\d\d?)(?::(\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?([ap]m)?| ?([ap]m)) ?([a-z]{1,4})?(?:([+-])(\d\d?):?(\d\d)?)?$/;
const WEEKDAY_PATTERN = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /;

type CalendarDate = [year: number, month: number, day: number];

/** `03/05/2027` is ambiguous, and gives two dates. */
function parseCalendarDates(text: string): CalendarDate[] {
  const yearFirst = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (yearFirst) return [yearFirst.slice(1).map(Number) as CalendarDate];
  const yearLast = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4})$/.exec(text);
  if (yearLast) {
    const [first, second, year] = yearLast.slice(1).map(Number) as CalendarDate;
    return [[year, first, second], ...(first === second ? [] : [[year, second, first] as CalendarDate])];
  }
  const words = text.replace(/(?<=\d)(?:st|nd|rd|th)\b| of\b/g, "").replace(/[-,. ]+/g, " ");
  const named =
    /^(?<month>[a-z]{3,}) (?<day>\d\d?) (?<year>\d{4})$/.exec(words) ??
    /^(?<day>\d\d?) (?<month>[a-z]{3,}) (?<year>\d{4})$/.exec(words);
  const { year, month = "?", day } = named?.groups ?? {};
  return [[Number(year), MONTH_NAMES.findIndex((name) => name.startsWith(month)) + 1, Number(day)]];
}

/** Undefined for a nonexistent day, which `Date` would roll into the next month. */
function getMidnightMs([year, month, day]: CalendarDate): number | undefined {
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day);
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() : undefined;
}

function parseTime(timeMatch: RegExpExecArray): { sinceMidnight: number; offset?: number } | undefined {
  const [, hours, minutes = 0, seconds = 0, fraction = 0] = timeMatch;
  const [zone, sign, zoneHours, zoneMinutes = 0] = timeMatch.slice(7);
  const meridiem = timeMatch[5] ?? timeMatch[6];
  if (Number(hours) > (meridiem ? 12 : 23) || Number(minutes) > 59 || Number(seconds) > 59) return undefined;
  if (zone !== undefined && !ZONE_OFFSET_HOURS.has(zone)) return undefined;
  const hour = meridiem ? (Number(hours) % 12) + (meridiem === "pm" ? 12 : 0) : Number(hours);
  const sinceMidnight = (hour * 60 + Number(minutes)) * MINUTE_MS + Math.round(Number(`${seconds}.${fraction}`) * 1000);
  const zoneOffset = zone === undefined ? undefined : (ZONE_OFFSET_HOURS.get(zone) as number) * 60;
  const offset = sign ? Number(`${sign}1`) * (Number(zoneHours) * 60 + Number(zoneMinutes)) : zoneOffset;
  return { sinceMidnight, offset: offset === undefined ? undefined : offset * MINUTE_MS };
}

const parseDateText = memoizeByString((input): ParsedDate[] => {
  const text = input
    .trim()
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(WEEKDAY_PATTERN, "")
    .replace(/ ?[[(].*[\])]$/, "");
  const timeMatch = TIME_PATTERN.exec(text);
  const time = timeMatch ? parseTime(timeMatch) : { sinceMidnight: 0 };
  if (!time) return [];
  return parseCalendarDates(text.slice(0, timeMatch?.index)).flatMap((day) => {
    const start = getMidnightMs(day);
    if (start === undefined) return [];
    return [{ wallClockMs: start + time.sinceMidnight, hasTime: timeMatch !== null, offset: time.offset }];
  });
});

/**
 * Every interpretation of `value` as a date; empty when it is not a date. `Date.parse` is unsuitable: it depends on
 * the machine's time zone, and accepts "room 5".
 */
export function parseDate(value: unknown): ParsedDate[] {
  if (typeof value === "number" && value >= 1e8) {
    // Unix time. As seconds, 1e11 would be after the year 5000.
    return [{ wallClockMs: value < 1e11 ? value * 1000 : value, hasTime: true, offset: 0 }];
  }
  return typeof value === "string" && value.length <= MAX_DATE_LENGTH ? parseDateText(value) : [];
}
