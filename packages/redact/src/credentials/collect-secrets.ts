import { classifyCredentialName } from "./credential-names.ts";
import { findCredentialSpans } from "./credential-spans.ts";
import { isFilePath, isGenerated, isPasswordLike } from "./credential-values.ts";

type StringRecord = Readonly<Record<string, string | undefined>>;

export interface SecretSources {
  /** Environment variables, such as `process.env`. */
  env?: StringRecord | undefined;
  headers?: StringRecord | undefined;
  url?: string | URL | undefined;
}

const PUBLIC_HEADER_PATTERN =
  /^accept|^content-|(?:version|beta|agent|referer|title|origin|host|region|connection|control)$/i;
const MIN_URL_TOKEN_LENGTH = 20;

function findEmbeddedSecrets(text: string): string[] {
  return (findCredentialSpans(text) ?? []).map(({ start, end }) => text.slice(start, end));
}

function isCredentialVariable(name: string, value: string): boolean {
  // The name of an AWS access key ends in `ID`.
  const kind = classifyCredentialName(name.replace(/(?<=ACCESS_KEY)_ID$/, ""));
  if (!kind || /^(?:OLD)?PWD$/.test(name) || isFilePath(value)) return false;
  if (kind === "secret" || /(?:token|secret)$/i.test(name)) return true;
  return isGenerated(value, 12) || (value.length >= 16 && isPasswordLike(value));
}

function collectEnvironmentSecrets(env: StringRecord): string[] {
  return Object.entries(env).flatMap(([name, value = ""]) => [
    ...(isCredentialVariable(name, value) ? [value] : []),
    ...findEmbeddedSecrets(value),
  ]);
}

/** A server may read a credential from any header, so only headers known to be public are skipped. */
function collectHeaderSecrets(headers: StringRecord): string[] {
  return Object.entries(headers).flatMap(([name, value = ""]) => {
    if (PUBLIC_HEADER_PATTERN.test(name)) return [];
    if (/cookie$/i.test(name)) return value.split(";").map((cookie) => cookie.slice(cookie.indexOf("=") + 1));
    return [value.replace(/^\s*[a-z-]+ +(?=\S+\s*$)/i, ""), ...findEmbeddedSecrets(value)];
  });
}

function collectUrlSecrets(url: URL): string[] {
  const userSecret = url.password || url.username;
  return [
    userSecret,
    // Percent-decodes without throwing on a malformed escape.
    new URLSearchParams(`=${userSecret.replace(/[+&]/g, encodeURIComponent)}`).get("") ?? "",
    ...url.pathname.split("/").filter((segment) => isGenerated(segment, MIN_URL_TOKEN_LENGTH)),
    ...[...url.searchParams].flatMap(([name, value]) =>
      classifyCredentialName(name) || isGenerated(value, MIN_URL_TOKEN_LENGTH) ? [value] : [],
    ),
  ];
}

/** Collects the credentials in environment variables, request headers and a URL, for the `secrets` option. */
export function collectSecrets({ env = {}, headers = {}, url = "" }: SecretSources): string[] {
  const parsedUrl = URL.parse(String(url));
  const values = [
    ...collectEnvironmentSecrets(env),
    ...collectHeaderSecrets(headers),
    ...(parsedUrl ? collectUrlSecrets(parsedUrl) : []),
  ];
  return [...new Set(values.map((value) => value.trim()))].filter((value) => value !== "");
}
