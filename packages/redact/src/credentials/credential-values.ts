import { isGeneratedPlaceholder } from "../placeholders/generators.ts";
import { toSnakeCase } from "./credential-names.ts";

const MAX_PLACEHOLDER_LENGTH = 80;
/** Only this many characters of a value are inspected, so that each test takes constant time. */
const SAMPLE_LENGTH = 256;

const LITERAL_PATTERN =
  /^(?:[_*-]*(?:redacted|filtered|scrubbed|removed|masked|hidden)[_*-]*|null|none|nil|undefined|true|false|yes|no|required|optional|string|n\/a|)$/i;
/** `********`, or a vendor prefix and then a mask: `sk-proj-xxxx`. */
const MASK_PATTERN =
  /^(?:(?:[a-z]{2,4}|github_pat)[-_](?:(?:proj|ant|live|test)[-_])?)?(?:[xX*•][xX*•_-]{2,}|\.{3}|…)$/;
/** Interpolation in a shell, a template or a format string. */
const INTERPOLATION_PATTERN =
  /^(?:\$\{[A-Za-z_][\w.]*(?::?[-?])?\}|\$?\{\{ ?[A-Za-z_.][\w.]*(?: ?\| ?\w+)* ?\}\}|\$\([a-z]+ [^)]*\)?|\$[A-Z]+(?:_[A-Z\d]+)+|%[A-Z_]+%|%s|\{\}|\?|\$\d)$/;
const KEY_VARIABLE_PATTERN = /^(?:[A-Z]+_)+(?:API_KEY|TOKEN)$/;
const BRACKETED_WORDS_PATTERN =
  /^(?:<[A-Za-z][A-Za-z _.-]*>|\[[A-Za-z][A-Za-z _.-]*\]|#?\{[A-Za-z][A-Za-z_.]*\}|\$(?:env:)?[A-Za-z_]+)$/;
const PLACEHOLDER_WORD_PATTERN =
  /(?:^|_)(?:(?:api)?key|token|secret|password|passwd|pass|pwd|passphrase|credentials?|auth|authorization|cookie|signature|jwt|value|your|redacted|filtered|scrubbed|removed|masked|hidden|omitted|placeholder|empty)(?:_|$)/;
const INSTRUCTION_PATTERN =
  /^(?:(?:your|insert|enter)[-_ ][a-z_ -]*(?:key|token|secret|password)(?:[-_ ]here)?|[a-z_-]*(?:key|token|secret|password)[-_](?:goes[-_])?here)$/i;

/** Whether `text` is a mask, a variable reference or a description of a credential. Brackets alone do not make it one. */
export function isPlaceholder(text: string): boolean {
  if (isGeneratedPlaceholder(text)) return true;
  if (text.length > MAX_PLACEHOLDER_LENGTH) return false;
  if (
    LITERAL_PATTERN.test(text) ||
    MASK_PATTERN.test(text) ||
    INTERPOLATION_PATTERN.test(text) ||
    INSTRUCTION_PATTERN.test(text)
  )
    return true;
  if (KEY_VARIABLE_PATTERN.test(text)) return true;
  return BRACKETED_WORDS_PATTERN.test(text) && PLACEHOLDER_WORD_PATTERN.test(toSnakeCase(text));
}

/** A path of words. Base64 may also start with a slash. */
export const isFilePath = (text: string): boolean =>
  /^(?:[A-Za-z]:\\|(?:~|\.\.?)\/|\/(?:[a-z][a-z_.-]*|Users|Volumes)(?:\/|$)|\/$)/.test(text);

/** Text with spaces, a URL, an ARN, an email address, a date, a version, a file name or a blockchain address. */
const NON_SECRET_FORMAT_PATTERN =
  /\s|^[a-z][a-z\d+]*:\/\/|^(?:arn|urn):|^[\w.+-]+@[a-z\d-]+(?:\.[a-z]{2,})+$|^\d{4}-\d\d-\d\d|^v?\d+(?:\.\d+)+|\.(?:[a-z]{2,4}|mp[34]|parquet|jsonl)$|^0x[\da-fA-F]{40}$|^<\|.*\|>$/;
/** A change between letters and digits, or of letter case where no word begins. */
const TRANSITION_PATTERN = /\d(?=[A-Za-z])|[A-Za-z](?=\d)|[a-z](?=[A-Z](?![a-z]{2}))/g;
const MIN_TRANSITION_COUNT = 3;

const isNonSecretFormat = (sample: string): boolean => NON_SECRET_FORMAT_PATTERN.test(sample) || isFilePath(sample);

/** Whether `text` has at least `minLength` characters and looks randomly generated. */
export function isGenerated(text: string, minLength = 16): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (text.length < minLength || isNonSecretFormat(sample)) return false;
  return (
    (sample.match(TRANSITION_PATTERN)?.length ?? 0) >= MIN_TRANSITION_COUNT ||
    /[A-Za-z\d]{32}|^(?=\d*[a-f])[\da-f]{16,}$/.test(sample)
  );
}

/** Whether `text` mixes letters with digits or symbols, as a password does and a word does not. */
export function isPasswordLike(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  // A short code in capitals is a ticker or the name of a standard.
  if (text.length < 6 || /^[A-Z\d]{1,9}$/.test(sample) || isNonSecretFormat(sample) || !/[A-Za-z]/.test(sample))
    return false;
  return /\d|[!@#$%^&*+=~?]./.test(sample) || /(?:secret|password)/i.test(sample.slice(1)) || isGenerated(text, 12);
}
