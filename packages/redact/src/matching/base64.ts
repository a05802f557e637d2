/** A run of base64 characters. Email and GitHub wrap a long run into lines. */
const BASE64_RUN_PATTERN = /[\w+/-]+(?:\r?\n(?<=[\w+/-]{60}\r?\n)[\w+/-]+)*={0,2}/y;
/** The encoded length of eight bytes. */
const MIN_RUN_LENGTH = 11;
/** The 6-bit value of each character code in base64 or base64url, or -1. */
const SEXTET_TABLE = new Int8Array(128).fill(-1);
const ALPHANUMERICS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
for (const alphabet of [`${ALPHANUMERICS}+/`, `${ALPHANUMERICS}-_`])
  for (let index = 0; index < 64; index++) SEXTET_TABLE[alphabet.charCodeAt(index)] = index;

const utf8Decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

function getSextet(text: string, offset: number): number {
  const code = offset < text.length ? text.charCodeAt(offset) : 0;
  return code < 128 ? (SEXTET_TABLE[code] as number) : -1;
}

/** The offset of the next run, or -1. Scanning backwards from its minimum end skips most characters of prose. */
function findNextRun(text: string, fromOffset: number): number {
  for (let start = fromOffset; start + MIN_RUN_LENGTH <= text.length;) {
    let offset = start + MIN_RUN_LENGTH - 1;
    while (offset >= start && getSextet(text, offset) >= 0) offset--;
    if (offset < start) return start;
    start = offset + 1;
  }
  return -1;
}

/** Whether the first bytes are UTF-8 text. Nearly every word, id, hash and image fails within three. */
function hasUtf8Prefix(run: string): boolean {
  let [bits, continuationCount] = [0, 0];
  for (let offset = 0; offset < 24 && getSextet(run, offset) >= 0; offset++) {
    bits = (bits << 6) | getSextet(run, offset);
    if (offset % 4 === 0) continue;
    const byte = (bits >> (6 - 2 * (offset % 4))) & 0xff;
    if (byte < 9 || (byte > 13 && byte < 27) || continuationCount > 0 !== (byte >> 6 === 2)) return false;
    continuationCount = byte >= 0xc0 ? Math.clz32(~byte << 24) - 1 : Math.max(continuationCount - 1, 0);
  }
  return true;
}

/** Decodes `run`. Undefined unless it is base64 of UTF-8 text. */
export function decodeBase64(run: string): string | undefined {
  if (!hasUtf8Prefix(run)) return undefined;
  try {
    return utf8Decoder.decode(Uint8Array.fromBase64(run.replaceAll("-", "+").replaceAll("_", "/")));
  } catch {
    return undefined;
  }
}

function encodeInSameVariant(run: string, text: string): string {
  const alphabet = /[-_]/.test(run) ? "base64url" : "base64";
  const omitPadding = run.replace(/\s/g, "").length % 4 !== 0;
  return new TextEncoder().encode(text).toBase64({ alphabet, omitPadding });
}

/** Applies `edit` to each base64-encoded text inside `text`, and encodes the result again. */
export function editBase64(text: string, edit: (decoded: string) => string): string {
  let edited = "";
  let copiedLength = 0;
  for (let start = findNextRun(text, 0), end = 0; start !== -1; start = findNextRun(text, end)) {
    BASE64_RUN_PATTERN.lastIndex = start;
    BASE64_RUN_PATTERN.test(text);
    end = BASE64_RUN_PATTERN.lastIndex;
    const run = text.slice(start, end);
    const decoded = decodeBase64(run);
    const result = decoded && edit(decoded);
    if (!result || result === decoded) continue;
    edited += text.slice(copiedLength, start) + encodeInSameVariant(run, result);
    copiedLength = end;
  }
  return copiedLength === 0 ? text : edited + text.slice(copiedLength);
}
