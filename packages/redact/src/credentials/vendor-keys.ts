import { getGroupSpan, type Span } from "../span.ts";
import { isGenerated } from "./credential-values.ts";
import { findSecretlintSpans } from "./secretlint-rules.ts";

/** Prefixes of keys that secretlint lacks, or matches only at exact lengths. */
const PREFIX_SOURCE = String.raw`(?:sk-|[sr]k_(?:live|test)_|whsec_|AIza|ya29\.|GOCSPX-|hf_|gsk_|xai-|pplx-|r8_|csk-|nvapi-|tvly-|lsv2_|pcsk_|gl(?:pat|rt|dt|ptt)-|gh[pousr]_|github_pat_|shp(?:at|ca|pa|ss)_|lin_api_|do[opr]_v1_|dckr_pat_|pypi-AgE|hv[sb]\.|sntry[su]_|gl(?:sa|c)_|sb_secret_|sbp_|ntn_|PMAK-|ATATT3|sq0(?:atp|csp)-|xkeysib-|tskey-|1\/\/0)`;
/** Prefixes that identifiers also have, so the rest must be one random run. */
const SHORT_PREFIX_SOURCE = "(?:ek_|sk_|fw_|jina_|secret_|dapi)";
/** Not inside a word, nor by chance inside a signature or other long encoded text. */
const KEY_START_SOURCE = String.raw`(?<![A-Za-z\d]|[\w-]{32})`;
const WORD_OR_NUMBER_PATTERN = /^(?:[A-Za-z][a-z]{0,14}\d{0,2}|\d{0,8})$/;

const PREFIXED_KEY_PATTERN = new RegExp(
  String.raw`(?=${PREFIX_SOURCE})${KEY_START_SOURCE}${PREFIX_SOURCE}([\w-]{20,})`,
  "g",
);
const SHORT_PREFIXED_KEY_PATTERN = new RegExp(
  String.raw`(?=${SHORT_PREFIX_SOURCE})${KEY_START_SOURCE}${SHORT_PREFIX_SOURCE}([A-Za-z\d]{24,})`,
  "g",
);

/** The first group is the secret. */
const KEY_PATTERNS = [
  /(?<![A-Za-z\d])(A[KS]IA[A-Z\d]{16}(?![A-Za-z\d])|(?:ABSK|ops_eyJ|IQoJb3JpZ2lu|AGE-SECRET-KEY-)[A-Za-z\d+/=]{40,})/dg,
  /(?<![\w-])(eyJ[\w-]{8,}\.eyJ[\w-]{4,}\.[\w-]*)/dg,
  /(-----BEGIN [A-Z ]{0,20}PRIVATE KEY[A-Z ]{0,6}-----(?:[\w+/=:,\s\\]|-(?!-)){16,20000}(?:-----END [A-Z ]{1,40}-----)?)/dg,
  /\b[Bb]earer +((?=[\w.~+/-]{0,200}\d)[\w.~+/-]{7,}[\w=]=?|[\w~+/-]{24,}=*)/dg,
  // Azure keys and Entra client secrets carry a signature inside.
  /(?<![A-Za-z\d])([A-Za-z\d]{40,80}JQQJ9[A-Za-z\d]{20,40})/dg,
  /(?<![\w~.-])([\w~.-]{3}[78]Q~[\w~.-]{30,}[\w~-])/dg,
  // A Telegram bot token and a Discord webhook.
  /(?<!\d)(\d{8,10}:AA[\w-]{32,})/dg,
  /discord(?:app)?\.com\/api\/webhooks\/\d{1,24}\/([\w-]{40,})/dg,
];

/** A prefilter that every key matches. It anchors on punctuation and uses a lookbehind, so prose is scanned quickly. */
const PREFILTER_PATTERN = new RegExp(
  String.raw`[-_.](?<=${PREFIX_SOURCE}|${SHORT_PREFIX_SOURCE}|xox.-|xapp-|npm_|SG\.|-----|pypi-|AGE-|slack\.|discord\.|discordapp\.|[Aa][Ww][Ss]_|SECRET_)|A(?:[KS]IA|Iza|BSK|TATT3)|eyJ|earer |IQoJ|JQQJ|Q~|:AA|1//0|dapi`,
);

/** Finds keys and tokens that are recognisable by their shape alone. */
export function findVendorKeys(text: string): Span[] {
  if (!PREFILTER_PATTERN.test(text)) return [];
  const spans = findSecretlintSpans(text);
  for (const { 0: key, 1: body = "", index } of text.matchAll(PREFIXED_KEY_PATTERN)) {
    const isSlug = body.split(/[-_]/).every((part) => WORD_OR_NUMBER_PATTERN.test(part));
    if (!isSlug) spans.push({ start: index, end: index + key.length });
  }
  for (const { 0: key, 1: body = "", index } of text.matchAll(SHORT_PREFIXED_KEY_PATTERN))
    if (isGenerated(body)) spans.push({ start: index, end: index + key.length });
  for (const pattern of KEY_PATTERNS) for (const match of text.matchAll(pattern)) spans.push(getGroupSpan(match));
  return spans;
}
