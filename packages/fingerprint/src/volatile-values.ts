import { DAY_MS } from "@callpact/utils";

const MIN_ENVIRONMENT_VALUE_LENGTH = 16;
const CREDENTIAL_NAME_PATTERN = /KEY|TOKEN|SECRET|PASS/i;

/** Whether a timestamp was read from the clock in this process, possibly with an offset of whole hours. */
function isClockTime(time: number): boolean {
  const now = Date.now();
  if (Math.abs(now - time) < DAY_MS) return true;
  const hourMs = DAY_MS / 24;
  const ageInHour = (((now - time) % hourMs) + hourMs) % hourMs;
  // A constant is normally a whole second, or the last millisecond of one.
  const isRound = time % 1000 === 0 || time % 1000 === 999;
  return !isRound && Math.abs(now - time) < 150 * 366 * DAY_MS && ageInHour <= performance.now() + 1;
}

/** Whether a captured value differs between runs or machines, so that hashing it would report false changes. */
export function isVolatileValue(value: unknown): boolean {
  if (value instanceof Date) return isClockTime(value.getTime());
  if (typeof value === "number") {
    return (value > 1e12 && isClockTime(value)) || Math.abs(Date.now() - value * 1000) < DAY_MS;
  }
  // An unset environment variable must hash like a set one.
  if (typeof value !== "string") return value === undefined;
  if (/^\d{4}-\d\d-\d\d/.test(value) && isClockTime(Date.parse(value))) return true;
  if (value.length < 8) return false;
  const directory = process.cwd();
  return (
    (directory.length > 1 && value.includes(directory)) ||
    Object.entries(process.env).some(
      ([name, text]) =>
        text === value && (value.length >= MIN_ENVIRONMENT_VALUE_LENGTH || CREDENTIAL_NAME_PATTERN.test(name)),
    )
  );
}
