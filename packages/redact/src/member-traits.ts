import { isArray, type JsonObject } from "@callpact/utils";
import { type CredentialKind, isMetadataName } from "./credentials/credential-names.ts";
import { isFilePath } from "./credentials/credential-values.ts";
import { getKeyTraits, type KeyTraits } from "./key-traits.ts";

const AUTH_METHOD_PATTERN =
  /^(?:oauth[\d.]*|auth0|basic|bearer|digest|token|jwt|oidc|saml|sso|iam|mtls|api[-_]?key|password|public|anonymous)$/i;

/** Traits under which a value is judged by `credential` alone, even among headers. */
function overrideKind(traits: KeyTraits, credential: CredentialKind | undefined): KeyTraits {
  return { ...traits, credential, isHeaderName: false };
}

/** The name that labels `node[key]` in a `{name, value}` pair, as in HAR headers and span attributes. */
export function findLabel(node: JsonObject, key: string): string | undefined {
  let label: unknown;
  if (key === "value") label = node.name ?? node.key ?? node.header ?? node.field ?? node.label;
  else if (key.endsWith("Value")) label = node[`${key.slice(0, -5)}Name`] ?? node[`${key.slice(0, -5)}Key`];
  return typeof label === "string" ? label : undefined;
}

/** The traits of `node[key]`, given the `traits` of its key or label and the `parent` traits of `node`. */
export function getMemberTraits(
  node: JsonObject,
  key: string,
  traits: KeyTraits,
  parent: KeyTraits,
  inHeaders: boolean,
): KeyTraits {
  if (traits.credential) {
    const value = node[key];
    if (/pwd$/i.test(key) && typeof value === "string" && isFilePath(value)) return overrideKind(traits, undefined);
    // A form's validation messages are keyed by field name.
    if (/errors$/i.test(parent.name) && traits.credential === "secret") return overrideKind(traits, "ambiguous");
    if (traits.holdsHeaders && traits.credential === "ambiguous" && !inHeaders && typeof value === "string") {
      if (AUTH_METHOD_PATTERN.test(value)) return overrideKind(traits, undefined);
      if (key !== "auth") return overrideKind(traits, "ambiguous");
    }
    if (key === "token" && node.logprob !== undefined) return overrideKind(traits, undefined);
    if (/^(?:pass|pw)$/i.test(key) && (node.user ?? node.username ?? node.login) !== undefined)
      return overrideKind(traits, "secret");
    // `key` is also the name in a pair, and the identifier of a table's column.
    if (/^key$/i.test(key) && (inHeaders || parent.credential)) {
      const isCredential = parent.credential && parent.credential !== "cookie" && node.value === undefined;
      return overrideKind(traits, isCredential ? "ambiguous" : "opaque");
    }
    return traits;
  }
  // A browser automation tool types `text` or `value` into the field that a selector names.
  const target = key === "text" || key === "value" ? (node.selector ?? node.element ?? node.locator) : undefined;
  if (typeof target === "string" && /passw(?:or)?d/i.test(target)) return overrideKind(traits, "secret");
  if (!parent.credential) return traits;
  if (traits.isWrapper) return parent;
  const inherited = parent.credential === "secret" ? "ambiguous" : parent.credential === "ambiguous" && "opaque";
  return inherited && !traits.isStructural && !isMetadataName(key) ? overrideKind(traits, inherited) : traits;
}

/** The traits of `list[index]`, which the item before it labels in a command's arguments or a header list. */
export function getItemTraits(
  list: readonly unknown[],
  index: number,
  parent: KeyTraits,
  inHeaders: boolean,
): KeyTraits {
  const item = list[index];
  if (isArray(item)) return item.length === 2 && typeof item[0] === "string" ? { ...parent, isPair: true } : parent;
  const label = index > 0 ? list[index - 1] : undefined;
  if (typeof label !== "string" || typeof item !== "string" || parent.credential === "secret") return parent;
  if (label.startsWith("-") && !item.startsWith("-")) {
    if (list[0] === "curl" && /^(?:-u|--user)$/.test(label)) return overrideKind(parent, "secret");
    return /^--?[\w-]+$/.test(label) && !isFilePath(item)
      ? overrideKind(parent, getKeyTraits(label).credential)
      : parent;
  }
  if (index % 2 === 0 || !(inHeaders || parent.isPair) || !/^[\w.-]{1,100}$/.test(label)) return parent;
  const traits = getKeyTraits(label);
  if (!traits.credential) return parent;
  // The column headings of a table are also a list named `headers`.
  if (inHeaders && label.includes("-")) return traits;
  return overrideKind(traits, traits.credential === "secret" ? "ambiguous" : traits.credential);
}
