import type { ResolvedSchema } from "@callpact/schema";

const LOCAL_TIMES = ["09:30:00", "09:30", "09:30:00.5", "09:30:00.500", "09:30:00.500000"];
const TIME_ZONES = ["Z", "+02:00", ""];
const ZONED_TIMES = TIME_ZONES.flatMap((zone) => LOCAL_TIMES.map((time) => time + zone));
const SAMPLE_DATES = ["2025-01-15", "1970-01-01", "2999-12-31"];

const VARIANTS_BY_FORMAT = new Map([
  ["date-time", SAMPLE_DATES.flatMap((date) => ZONED_TIMES.map((time) => `${date}T${time}`))],
  ["date", SAMPLE_DATES],
  ["time", ZONED_TIMES],
  ["uuid", Array.from("47156238", (version) => `018f4f2e-7b1a-${version}c3d-8e4f-123456789abc`)],
  [
    "uri",
    [
      "https://example.com",
      "http://example.com",
      "ftp://example.com",
      "https://localhost",
      "https://example.org/a?b=c",
      "mailto:name@example.com",
    ],
  ],
  ["email", ["name@example.org", "first.last+tag@mail.example.com", "NAME@EXAMPLE.COM"]],
]);

/** Valid strings of a format, in the variants that libraries have options for. */
export function listFormatVariants(schema: ResolvedSchema): string[] {
  return schema.getStrings("format").flatMap((format) => VARIANTS_BY_FORMAT.get(format) ?? []);
}
