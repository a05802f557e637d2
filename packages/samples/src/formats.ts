import { DAY_MS } from "@callpact/utils";

const FIRST_TIMESTAMP_MS = Date.UTC(2025, 0, 15, 9, 30);

const createDateTime = (index: number): string => new Date(FIRST_TIMESTAMP_MS + (index - 1) * DAY_MS).toISOString();
const createTime = (index: number): string =>
  new Date(FIRST_TIMESTAMP_MS + (index - 1) * 1000).toISOString().slice(11, 19);
const padIndex = (index: number, width: number): string => String(index).padStart(width, "0");
const createHostname = (index: number): string => `host${index}.example.com`;
const createEmail = (index: number): string => `user${index}@example.com`;
const createUrl = (index: number): string => `https://example.com/${index}`;
const createUuid = (index: number): string => `00000000-0000-4000-8000-${padIndex(index, 12)}`;
const encodeBase64 = (text: string): string => new TextEncoder().encode(text).toBase64();
const createBase64 = (index: number): string => encodeBase64(`example${padIndex(index, 5)}`);
// 192.0.2.0/24 is reserved for documentation. Larger indexes use the private range 10.0.0.0/8.
const createIpv4 = (index: number): string =>
  index < 255 ? `192.0.2.${index}` : `10.${(index >> 16) & 255}.${(index >> 8) & 255}.${index & 255}`;
const createIpv6 = (index: number): string =>
  `2001:db8::${index > 0xffff ? `${(index >>> 16).toString(16)}:` : ""}${(index & 0xffff).toString(16)}`;
const createJwt = (index: number): string =>
  ['{"alg":"HS256","typ":"JWT"}', `{"sub":"user${index}"}`, "example"]
    .map((part) => encodeBase64(part).replaceAll("=", ""))
    .join(".");

/** JSON Schema's formats, OpenAPI's and Zod's. */
const GENERATORS_BY_FORMAT = new Map<string, (index: number) => string>(
  Object.entries({
    "date-time": (index) => createDateTime(index).replace(".000", ""),
    "iso-date-time": (index) => createDateTime(index).replace(".000", ""),
    date: (index) => createDateTime(index).slice(0, 10),
    time: (index) => `${createTime(index)}Z`,
    "iso-time": createTime,
    "partial-time": createTime,
    duration: (index) => `P${index}D`,
    email: createEmail,
    "idn-email": createEmail,
    hostname: createHostname,
    "idn-hostname": createHostname,
    ipv4: createIpv4,
    ipv6: createIpv6,
    cidrv4: (index) => `${createIpv4(index)}/32`,
    cidrv6: (index) => `${createIpv6(index)}/128`,
    uri: createUrl,
    url: createUrl,
    iri: createUrl,
    "uri-reference": createUrl,
    "iri-reference": createUrl,
    "uri-template": (index) => `${createUrl(index)}/{id}`,
    uuid: createUuid,
    guid: createUuid,
    uuid4: createUuid,
    ulid: (index) => `01J${padIndex(index, 23)}`,
    cuid: (index) => `cexample${padIndex(index, 17)}`,
    nanoid: (index) => `example${padIndex(index, 14)}`,
    e164: (index) => `+1202555${padIndex(99 + index, 4)}`,
    "json-pointer": (index) => `/items/${index}`,
    "json-pointer-uri-fragment": (index) => `#/items/${index}`,
    "relative-json-pointer": (index) => `0/items/${index}`,
    regex: (index) => `^example${index}$`,
    byte: createBase64,
    base64: createBase64,
    base64url: createBase64,
    jwt: createJwt,
    json: (index) => `{"example":${index}}`,
    emoji: (index) => String.fromCodePoint(0x1f600 + ((index - 1) % 64)).repeat(Math.ceil(index / 64)),
  } satisfies Record<string, (index: number) => string>),
);

export const isSupportedFormat = (format: string): boolean => GENERATORS_BY_FORMAT.has(format);

/** A readable string in `format`. Each `index` from 1 selects a different one. Undefined for an unknown format. */
export function stringInFormat(format: string, index = 1): string | undefined {
  return GENERATORS_BY_FORMAT.get(format)?.(index);
}

const DATE_PATTERN_SOURCE = /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])/.source;
const URI_PATTERN = /^[a-z][a-z\d+.-]*:[^\s<>{}]+$/i;

/** Approximate patterns, which are enough to reject a placeholder or a fragment. */
const APPROXIMATE_FORMAT_PATTERNS = new Map<string, RegExp>([
  ["date", new RegExp(`${DATE_PATTERN_SOURCE}$`)],
  ["date-time", new RegExp(`${DATE_PATTERN_SOURCE}T\\d\\d:\\d\\d:[\\d.]+(Z|[+-]\\d\\d:\\d\\d)$`)],
  ["email", /^[\w.+-]+@[a-z\d-]+\.[a-z\d.-]*[a-z]$/i],
  ["uri", URI_PATTERN],
  ["url", URI_PATTERN],
  ["uuid", /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i],
  ["ipv4", /^\d+\.\d+\.\d+\.\d+$/],
  ["hostname", /^[a-z\d][a-z\d.-]*$/i],
]);

/** False when `text` is definitely not in `format`. */
export function mayMatchFormat(format: string, text: string): boolean {
  return APPROXIMATE_FORMAT_PATTERNS.get(format)?.test(text) ?? true;
}

/** An email address or URI of about `length` characters. Undefined for other formats. */
export function createFormatStringOfLength(format: string, index: number, length: number): string | undefined {
  const padBetween = (start: string, end: string): string => start.padEnd(length - end.length, "x") + end;
  if (format.endsWith("email")) return padBetween("u", `${index}@${length < 16 ? "a.co" : "example.com"}`);
  if (!/^(ur[il]|iri)/.test(format)) return undefined;
  return padBetween(length < 24 ? "http://a.co/" : "https://example.com/", String(index));
}
