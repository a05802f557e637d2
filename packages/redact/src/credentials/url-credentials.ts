import { getGroupSpan, type Span } from "../span.ts";
import { isGenerated, isPasswordLike } from "./credential-values.ts";

const HOST_END_SOURCE = String.raw`(?![^\s/?"',;]{0,200}@)(?=[\w.\[\]$%{}-]{0,253}(?:[:/?,;)<>\s"'\x60\\]|$))`;
/** `host:8080/a@b` has a port and a path, not a password. */
const NOT_PORT_SOURCE = String.raw`(?!(?:\d{1,5}|\$?\{\w{1,40}\}|\$[A-Z_]{1,40}|port)[/?#,])`;
/** People leave `#`, `/`, `?` and `@` unescaped in a password. */
const USER_INFO_PATTERN = new RegExp(
  String.raw`://([^\s:/?#@"'[]{0,200})(?::${NOT_PORT_SOURCE}((?:(?!://)[^\s"]){0,2000}?))?@${HOST_END_SOURCE}`,
  "dg",
);
const EMAIL_USER_INFO_PATTERN = /:\/\/[\w.+-]{1,64}@[\w.-]{1,200}:([^\s"/@]{1,200})@/dg;
/** Data source names with no scheme: `user:password@tcp(host)`, `user:password@host:5432`, `user/password@//host`. */
const DATA_SOURCE_PATTERN =
  /@(?=(tcp\(|unix\()|\/\/|[\w.-]{1,253}:\d{2,5}\b)(?<=(?:^|[\s"'=(]|thin:)(?!mailto:)[\w.-]{1,64}[:/](?!\/)([^\s"']{1,200})@)/dg;

/** Finds passwords, and tokens used as user names, before the host of a URL or a data source name. */
export function findUrlCredentials(text: string): Span[] {
  if (!text.includes("@")) return [];
  // `matchAll` copies its pattern on each call, and most texts with `@` hold only an email address.
  const hasScheme = text.includes("://");
  const spans: Span[] = [];
  for (const match of hasScheme ? text.matchAll(USER_INFO_PATTERN) : []) {
    const [, user = "", password] = match;
    if (isGenerated(user)) spans.push(getGroupSpan(match));
    if (password === undefined) continue;
    // A password equal to the user name stays readable there, so searching for it would only remove the name.
    spans.push({ ...getGroupSpan(match, 2), ...(password === user && { value: `\0${user}` }) });
  }
  for (const match of hasScheme ? text.matchAll(EMAIL_USER_INFO_PATTERN) : []) spans.push(getGroupSpan(match));
  for (const match of text.matchAll(DATA_SOURCE_PATTERN)) {
    const [, protocol, password = ""] = match;
    if (!password.includes("://") && (protocol || isPasswordLike(password))) spans.push(getGroupSpan(match, 2));
  }
  return spans;
}
