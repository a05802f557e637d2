import { getGroupSpan, type Span } from "../span.ts";
import type { CredentialKind } from "./credential-names.ts";
import { isGenerated, isPasswordLike, isPlaceholder } from "./credential-values.ts";

const AUTH_SCHEME_PATTERN =
  /^(?:bearer|basic|token|digest|api-?key|key|negotiate|ntlm|oauth|bot|ssws|splunk|dpop|sharedkey|aws4-hmac-sha256) +/i;
const COOKIE_PATTERN = /(?:^|[;,] *)([^\s=;,]+)=([^;]*)/dg;
const MIN_SESSION_ID_LENGTH = 12;
const COOKIE_ATTRIBUTE_PATTERN = /^(?:path|domain|expires|max-age|samesite|priority)$/i;

function findCookieValues(text: string): Span[] {
  return [...text.matchAll(COOKIE_PATTERN)]
    .filter(({ 1: name = "", index }) => index === 0 || !COOKIE_ATTRIBUTE_PATTERN.test(name))
    .map((match) => getGroupSpan(match, 2));
}

function isCredentialValue(kind: CredentialKind, value: string, hasScheme: boolean): boolean {
  switch (kind) {
    case "secret":
      return true;
    case "authorization":
      return hasScheme ? /^(?![A-Z]?[a-z]{1,15}$)\S{6,}$|=/.test(value) : isGenerated(value);
    case "ambiguous":
      return isPasswordLike(value);
    case "opaque":
    case "cookie":
      return isGenerated(value);
    case "header":
      return false;
  }
}

/** The secret spans of a value whose name is of this `kind`, excluding the scheme and cookie names. */
export function findFieldSpans(kind: CredentialKind, text: string, inHeaders: boolean): Span[] {
  const start = kind === "secret" ? 0 : (AUTH_SCHEME_PATTERN.exec(text)?.[0].length ?? 0);
  const hasCookies = kind === "cookie" && /^[^\s=;,]+=/.test(text);
  if (!inHeaders && !hasCookies && !isCredentialValue(kind, text.slice(start), start > 0)) return [];
  const spans = hasCookies ? findCookieValues(text) : [{ start, end: text.length }];
  const secret = spans.filter((span) => !isPlaceholder(text.slice(span.start, span.end)));
  // A short cookie is a setting, such as a theme. The NUL prefix keeps it from matching other text.
  return secret.map((span) =>
    kind === "cookie" && span.end - span.start < MIN_SESSION_ID_LENGTH
      ? { ...span, value: `\0${text.slice(span.start, span.end)}` }
      : span,
  );
}
