import { findFieldSpans } from "./credentials/credential-fields.ts";
import type { CredentialKind } from "./credentials/credential-names.ts";
import { findCredentialSpans } from "./credentials/credential-spans.ts";
import { findLabelledSecrets, isDefaultPassword, isWeakSecret } from "./credentials/weak-secrets.ts";
import { getKeyTraits } from "./key-traits.ts";
import { decodeBase64, editBase64 } from "./matching/base64.ts";
import { findEscapedSpans } from "./matching/escapes.ts";
import { MIN_SEARCH_LENGTH } from "./matching/secret-matcher.ts";
import type { PathUsage } from "./paths/path-usage.ts";
import { inferGenerator, type Scalar, TEXT_GENERATOR } from "./placeholders/generators.ts";
import { isOutlier } from "./placeholders/outlier-generators.ts";
import { PlaceholderRegistry } from "./placeholders/placeholder-registry.ts";
import { compileRules, type RedactionRules, type RedactorOptions } from "./redaction-rules.ts";
import type { Span } from "./span.ts";

/** Text of this length is cached when it holds no secret, since prompts and histories repeat. */
const MIN_CACHED_TEXT_LENGTH = 48;
const CLEAN_CACHE_SIZE = 1024;
const MAX_SHORT_NUMBER_LENGTH = 16;
const COUNTER_NAME_PATTERN =
  /tokens|count|length|size|bytes|duration|time|latency|ms$|index|offset|sequence|port|year/i;
/** Some services take their key as the user, with no password. */
const BASIC_AUTH_PATTERN = /^([^:]*):(.*)$/;

/** One redactor's state, and the replacement of single values. All walkers of a capture share one session. */
export class RedactionSession {
  readonly options: RedactorOptions;
  readonly rules: RedactionRules;
  readonly placeholders: PlaceholderRegistry;
  readonly replacement: string | undefined;
  readonly pathUsage: PathUsage | undefined;
  readonly #secrets: readonly string[];
  /** Secrets that are also ordinary words. */
  readonly #weakSecrets: Set<string>;
  /** The names of the fields from which a short number was removed. */
  readonly #numericFields = new Set<string>();
  /** Set in the first pass, which registers secrets and does not search for their other occurrences. */
  isCollecting = false;
  /** The latest text in which this pass found no secret, indexed by its length. */
  #cleanTextCache: (string | undefined)[] | undefined;
  replacementCount = 0;
  /** Set when a path selected a value outside the arguments, on which format detection may depend. */
  selectedOutsideCalls = false;

  constructor(options: RedactorOptions, pathUsage?: PathUsage, sharedRegistry?: PlaceholderRegistry) {
    this.placeholders = new PlaceholderRegistry(sharedRegistry);
    this.pathUsage = pathUsage;
    this.options = options;
    this.rules = compileRules(options);
    this.replacement = options.redaction?.replacement;
    const secrets = (options.secrets ?? []).map((secret) => secret.trim()).filter((secret) => secret !== "");
    this.#secrets = secrets.filter((secret) => !isWeakSecret(secret));
    this.#weakSecrets = new Set(secrets.filter(isWeakSecret));
    for (const secret of this.#secrets) this.placeholders.addSecret(secret);
  }

  /** Removes every registered value except those of the `secrets` option. */
  clearValues(): void {
    this.placeholders.clear();
    this.#numericFields.clear();
    for (const secret of this.#secrets) this.placeholders.addSecret(secret);
  }

  /** Without `isComplete`, more secrets may be registered later, so the clean text cache is disabled. */
  startPass(isCollecting: boolean, isComplete = true): void {
    this.isCollecting = isCollecting;
    this.replacementCount = 0;
    this.#cleanTextCache = isComplete ? [] : undefined;
  }

  /** Releases the texts that the pass cached. */
  finishPass(): void {
    this.#cleanTextCache = undefined;
  }

  /** Whether a selected `value` must be replaced: false for a placeholder or an empty string. */
  needsPlaceholder(value: Scalar): boolean {
    if (this.replacement === undefined && isOutlier(value)) return false;
    if (typeof value !== "string") return true;
    if (value === this.replacement) return false;
    if (this.replacement === undefined && (value === "" || this.placeholders.reservePlaceholder(value))) return false;
    // A key inside a longer value may appear elsewhere without the rest.
    for (const { start, end, value: part = value.slice(start, end) } of findCredentialSpans(value) ?? [])
      if (end - start < value.length && !isDefaultPassword(part)) this.placeholders.addSecret(part);
    return true;
  }

  /** Replaces a selected `value` that has no schema. */
  replaceValue(value: Scalar): Scalar {
    if (!this.needsPlaceholder(value)) return value;
    const placeholder = typeof value === "boolean" ? false : this.placeholders.replaceValue(value);
    return this.replacement ?? placeholder;
  }

  /** The text without credentials and without values that were removed elsewhere. */
  redactText(text: string, kind?: CredentialKind, inHeaders = false): string {
    if (kind) {
      const parts = findFieldSpans(kind, text, inHeaders);
      if (parts.length > 0) return this.#replaceSpans(text, [...parts, ...(this.#findSpans(text) ?? [])], true);
    }
    const { length } = text;
    const cache = length >= MIN_CACHED_TEXT_LENGTH ? this.#cleanTextCache : undefined;
    if (length < MIN_SEARCH_LENGTH || cache?.[length % CLEAN_CACHE_SIZE] === text) return text;
    const spans = this.#findSpans(text);
    const redacted = editBase64(spans ? this.#replaceSpans(text, spans, false) : text, this.#redactDecoded);
    if (cache && redacted === text) cache[length % CLEAN_CACHE_SIZE] = text;
    return redacted;
  }

  /** `text` without the short values, enum members and regrouped digits that `redactText` cannot match. */
  redactTokens(text: string): string {
    if (this.isCollecting || !this.placeholders.hasTokens) return text;
    const spans = findEscapedSpans(text, this.placeholders.findTokens);
    return spans ? this.#replaceSpans(text, spans, false) : text;
  }

  /** Records that the field `name` held the removed `value`, for `isSecretNumber`. */
  recordNumericField(name: string, value: Scalar): void {
    const isShort = typeof value !== "boolean" && String(value).length < MAX_SHORT_NUMBER_LENGTH;
    if (isShort && Number.isFinite(Number(value))) this.#numericFields.add(name);
  }

  readonly #redactDecoded = (text: string): string => this.redactText(text);

  /** Redacts a key or a structural value. `mayBeSecret` means that no format depends on it. */
  redactName(text: string, { isPlainWord } = getKeyTraits(text), mayBeSecret = false): string {
    const isSecret =
      mayBeSecret && !this.isCollecting && this.placeholders.hasSecrets && this.placeholders.isSecret(text);
    const isKept = isPlainWord && !isSecret && !this.#secrets.some((secret) => text.includes(secret));
    return isKept ? text : this.redactText(text);
  }

  /**
   * Whether an unselected number under the key `name` was removed elsewhere. A short or round number also occurs as a
   * count or a status, so it matches only under the name of a field from which one was removed.
   */
  isSecretNumber(value: number | bigint, name: string): boolean {
    if (this.isCollecting) return false;
    const { placeholders } = this;
    const isShort = Number.isInteger(value) && value < 10_000 && value > -1000;
    if (!isShort && placeholders.hasSecrets && placeholders.isSecret(String(value))) return true;
    if (!placeholders.hasTokens) return false;
    const text = String(value);
    const isCandidate =
      this.#numericFields.has(name) || (/^\d{3}[1-9]$/.test(text) && !COUNTER_NAME_PATTERN.test(name));
    return isCandidate && placeholders.getGenerator(text) !== undefined && !!placeholders.findTokens(text);
  }

  replaceNumber(value: number | bigint): Scalar {
    return this.replacement ?? this.placeholders.replaceNumber(value);
  }

  #findSpans(text: string): Span[] | undefined {
    return findEscapedSpans(text, this.#findUnescapedSpans);
  }

  readonly #findUnescapedSpans = (text: string): Span[] | undefined => {
    let credentials = findCredentialSpans(text);
    if (this.#weakSecrets.size > 0) {
      const labelled = findLabelledSecrets(text, (word) => this.#weakSecrets.has(word));
      if (labelled.length > 0) credentials = [...(credentials ?? []), ...labelled];
    }
    const secrets = this.isCollecting ? undefined : this.placeholders.findSecrets(text);
    return credentials && secrets ? [...credentials, ...secrets] : (credentials ?? secrets);
  };

  #replaceSpans(text: string, spans: Span[], inField: boolean): string {
    let result = "";
    let copiedLength = 0;
    spans.sort((left, right) => left.start - right.start || right.end - left.end);
    for (const { start, end, value = text.slice(start, end) } of spans) {
      if (end <= copiedLength || text.slice(start, end) === this.replacement) continue;
      const isCredential = inField || findCredentialSpans(text.slice(Math.max(start - 40, 0), end + 1)) !== undefined;
      if (start >= copiedLength)
        result += text.slice(copiedLength, start) + this.#getSpanPlaceholder(value, isCredential);
      copiedLength = end;
    }
    return result + text.slice(copiedLength);
  }

  /** A credential needs a recognisable placeholder, since a second run would detect any other as a credential. */
  #getSpanPlaceholder(value: string, isCredential: boolean): string {
    const { placeholders } = this;
    if (isDefaultPassword(value) && !placeholders.isSecret(value)) {
      this.#weakSecrets.add(value);
      return this.#getSpanPlaceholder(`\0${value}`, isCredential);
    }
    const [, user, password] = (isCredential && BASIC_AUTH_PATTERN.exec(decodeBase64(value) ?? "")) || [];
    if (user !== undefined && !isDefaultPassword(password || user)) placeholders.addSecret(password || user);
    const generator =
      placeholders.getGenerator(value) ??
      (placeholders.isSecret(value) && !isCredential ? inferGenerator(value) : undefined);
    const isUsable =
      generator && (generator.isRecognizable || (!isCredential && placeholders.getNumber(value, generator) > 0));
    const placeholder = placeholders.assignPlaceholder(value, isUsable ? generator : TEXT_GENERATOR);
    return this.replacement ?? String(placeholder);
  }
}
