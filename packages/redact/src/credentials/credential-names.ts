/**
 * Which values of a name are credentials.
 * - `secret`: every value.
 * - `ambiguous`: a value that is not a word, a phrase, a number or a path.
 * - `opaque`: a value that looks randomly generated.
 * - `authorization`, `cookie`: a value in that header's syntax.
 * - `header`: none, unless the name is an HTTP header or a URL parameter.
 */
export type CredentialKind = "secret" | "ambiguous" | "opaque" | "authorization" | "cookie" | "header";

/** Matches a snake_case name that ends in one of `qualifiers` and then `noun`. */
const createNamePattern = (qualifiers: string, noun: string): RegExp =>
  new RegExp(`(?:^|_)(?:${qualifiers.trim().split(/\s+/).join("|")})_?${noun}$`);

const PASSWORD_NAME_PATTERN =
  /passw(?:d|or[dt])$|(?:^|_)(?:psk|senha|requirepass|masterauth)$|pass_?(?:phrase|code)$|(?:^|_)(?:pwd|pass_word)$|(?:seed|recovery)_phrase$/;
const SECRET_NAME_PATTERNS = [
  PASSWORD_NAME_PATTERN,
  /api_?key$|^id_?token$/,
  createNamePattern("access refresh auth oauth authorization bearer session security private api", "token"),
  createNamePattern("secret secret_?access private subscription signing encryption auth", "key"),
  createNamePattern(
    "client api app webhook jwt signing session cookie consumer shared auth oauth hmac totp access token key",
    "secret",
  ),
  createNamePattern(
    "db database sql mysql pg redis smtp mail ftp ssh admin root user proxy auth login become vault wifi",
    "(?:pass|pw)",
  ),
  createNamePattern("store key", "pass"),
];

/** Keys, tokens and secrets that identify something and grant no access. */
const PUBLIC_NAME_PATTERNS = [
  createNamePattern(
    String.raw`\w*page next prev previous continuation cursor pagination paging resume sync delta progress change
    idempotency cancel cancellation start end stop eos bos pad unk sep cls mask special design max min num total
    input output prompt completion cached reasoning`,
    "token",
  ),
  createNamePattern(
    String.raw`\w*page next continuation cursor idempotency web_?socket \w*cache partition sort foreign primary object
    routing public pub publishable site unique composite surrogate natural hash range row column col index lookup group
    dedupe? deduplication shard join merge issue project space board ticket epic parent item record entity resource
    field property attribute label tag map dict config setting flag feature translation message file blob bucket s_3
    source destination dest target start end evaluated query state lock node metric event template hot shortcut
    idempotent correlation business customer order product document doc thread host gpg`,
    "key",
  ),
  createNamePattern("trade top existing pull tls", "secret"),
  createNamePattern("boarding day season ski bus first second last render multi", "pass"),
];

/** A suffix that names a variant of the credential itself. */
const VARIANT_SUFFIX_PATTERN =
  /(?:_(?:\d+|confirm|confirmation|again|repeat|old|new|current|value|plain|plaintext|text|string|str|hash|base|b|pem|data|prod|production|dev|test|staging|live))+$/;
/** A last word that names a fact about a credential. */
const METADATA_SUFFIX_PATTERN =
  /(?:^|_)(?:id|uuid|name|user|username|login|email|type|kind|env|var|ref|url|uri|endpoint|host|file|path|dir|arn|label|title|description|message|error|hint|prefix|format|pattern|policy|scope|region|version|status|at|on|date|time|expiry|expires|fingerprint|alg|algorithm|method|provider|address)s?$/;
const SETTING_PREFIX_PATTERN = /^(?:has|is|requires?|needs?|show|hide|include|min|max|num)_/;
/** `change_password` may hold a setting or the new password. */
const ACTION_PREFIX_PATTERN =
  /(?:^|_)(?:change|reset|forgot|update|rotate|use|save|remember|generate|ask|allow|enable|force|expire|no|with|without)_(?:password|api_?key)$/;

export const toSnakeCase = (name: string): string =>
  (name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? []).join("_").toLowerCase();

export const isMetadataName = (name: string): boolean => METADATA_SUFFIX_PATTERN.test(toSnakeCase(name));

const CREDENTIAL_STEM_PATTERN =
  /key|token|secret|pass|pw|psk|senha|recovery|backup|auth|cred|cookie|sig|sess|jwt|pat|phrase|bearer/i;
const MAX_NAME_LENGTH = 100;

/** Classifies a field, variable, header or flag name, in any letter case. */
export function classifyCredentialName(name: string): CredentialKind | undefined {
  const tail = name.slice(-MAX_NAME_LENGTH);
  if (!CREDENTIAL_STEM_PATTERN.test(tail)) return undefined;
  const words = toSnakeCase(tail);
  const noun = words.replace(VARIANT_SUFFIX_PATTERN, "").replace(/(?<=key|token|secret|word|credential|cookie)s$/, "");
  if (SETTING_PREFIX_PATTERN.test(words) || PUBLIC_NAME_PATTERNS.some((pattern) => pattern.test(noun)))
    return undefined;
  // A payment and an operation have authorizations too.
  if (/(?:^|^x_|proxy_?|http_?|headers?_?)authorization$|^auth_header$/.test(noun)) return "authorization";
  if (noun.endsWith("cookie")) return "cookie";
  if (ACTION_PREFIX_PATTERN.test(noun) || /(?:recovery|backup)_codes?$/.test(noun)) return "ambiguous";
  if (SECRET_NAME_PATTERNS.some((pattern) => pattern.test(noun))) return "secret";
  const isVariable = /^[A-Z\d]+(?:_[A-Z\d]+)+$/.test(tail);
  if (isVariable && /_(?:secret|pass)$/.test(noun)) return "secret";
  if (words.endsWith("tokens")) return "opaque";
  if (/(?:token|secret|credential|(?:^|_)(?:pass|pw|creds|auth))$/.test(noun)) return "ambiguous";
  if (/(?:_|access|account|app|master|license)key$/.test(noun)) return isVariable ? "ambiguous" : "opaque";
  if (/(?:^|_)(?:pat|jwt|bearer)$|(?:jsession|phpsess)id$/.test(noun)) return "opaque";
  if (/^key$|(?:signature|authorization|(?:^|_)sig)$/.test(noun)) return "header";
  return /(?:password|api_?key|secret_key)_/.test(noun) && !METADATA_SUFFIX_PATTERN.test(words) ? "opaque" : undefined;
}
