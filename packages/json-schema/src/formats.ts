import { fullFormats } from "ajv-formats/dist/formats.js";

const isRfcUri = fullFormats.uri as (text: string) => boolean;

const isParsableUrl = (text: string): boolean => !/\s/.test(text) && URL.canParse(text);

/** Servers write `uri` for what a URL parser takes, which includes `/wiki/日本` and `?filter[a]=b|c`. */
export const STRING_FORMATS = {
  ...fullFormats,
  uri: (text: string): boolean => isParsableUrl(text) || isRfcUri(text),
  // Ajv's own refuses `localhost`, private addresses and most schemes, and backtracks exponentially.
  url: (text: string): boolean => /^[a-z][a-z\d+.-]*:\/\//i.test(text) && isParsableUrl(text),
};

/** Message suffixes for the formats whose name does not explain the most common error. */
export const FORMAT_HINTS = new Map<unknown, string>([
  ["date-time", " It needs seconds and a time zone, as in 2030-01-31T09:00:00Z."],
  ["time", " It needs seconds and a time zone, as in 09:00:00Z."],
]);
