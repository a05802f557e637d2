import { BoundedCache } from "@callpact/utils";
import { stringInFormat } from "./formats.ts";

type TextSource = string | ((index: number) => string);

const createCyclicGenerator =
  (...texts: string[]) =>
  (index: number): string =>
    texts[(index - 1) % texts.length] as string;

/** A format or generator for a field name's last words, so that a sample also passes checks absent from the schema. */
const TEXT_SOURCES_BY_NAME_PATTERN: [RegExp, TextSource][] = [
  [/\be ?mail( address)?$/, "email"],
  [/\b(url|uri|link|href|website|endpoint)$/, "uri"],
  [/\b(uuid|guid)$/, "uuid"],
  [/\b(date|day)$|^date (from|to)$/, "date"],
  [/\b(timestamp|datetime|since|until)$|. (at|time)$/, "date-time"],
  [/\b(host|hostname|domain)$/, "hostname"],
  [/\bip( address)?$/, "ipv4"],
  [/\bphone( number)?$/, "e164"],
  [/\b(timezone|time zone)$/, createCyclicGenerator("UTC", "Europe/Paris", "Asia/Tokyo")],
  [/\b(language|lang|locale)( code)?$/, createCyclicGenerator("en", "fr", "ja")],
  [/\bcountry( code)?$/, createCyclicGenerator("US", "FR", "JP")],
  [/\bcurrency( code)?$/, createCyclicGenerator("USD", "EUR", "JPY")],
  [/\bcity$/, createCyclicGenerator("Paris", "Tokyo", "Lima")],
  [/\bcolou?r$/, createCyclicGenerator("#336699", "#993366", "#669933")],
  [/\b(path|file|filename)$/, (index) => `example/file${index}.txt`],
];

interface ParsedFieldName {
  words: string;
  textSource: TextSource | undefined;
}

const FIELD_NAME_CACHE_CAPACITY = 2000;
const fieldNameCache = new BoundedCache<string, ParsedFieldName>(FIELD_NAME_CACHE_CAPACITY);

function parseFieldName(name: string): ParsedFieldName {
  const words = name
    .slice(0, 40)
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace(/[^a-z\d]+/g, " ")
    .trim();
  return { words, textSource: TEXT_SOURCES_BY_NAME_PATTERN.find(([pattern]) => pattern.test(words))?.[1] };
}

/** Readable texts for a field, the most readable first. Later ones match narrower patterns. */
export function* generateFieldTexts(name: string | undefined, index: number): Generator<string> {
  const { words, textSource } = fieldNameCache.getOrInsertComputed(name ?? "", parseFieldName);
  if (textSource)
    yield typeof textSource === "string" ? (stringInFormat(textSource, index) as string) : textSource(index);
  const number = index > 1 ? String(index) : "";
  const phrase = `example${words && ` ${words}`}${number && ` ${number}`}`;
  if (words !== "id" && !words.endsWith(" id")) yield phrase;
  yield* [phrase.replaceAll(" ", "-"), `example${number}`, `EXAMPLE${number}`];
}
