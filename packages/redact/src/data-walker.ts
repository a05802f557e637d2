import { exceedsDepth, mayContainJson } from "@callpact/core/internal";
import { READING_LIMITS } from "@callpact/core/provider";
import {
  findShadowedMembers,
  isArray,
  isObject,
  type JsonObject,
  patchJson,
  type ShadowedMember,
  setOwnProperty,
  tryParseJson,
} from "@callpact/utils";
import { isPlaceholder } from "./credentials/credential-values.ts";
import { cloneJson, renameKeys } from "./json-objects.ts";
import { getKeyTraits, type KeyTraits } from "./key-traits.ts";
import { editKeyValuePairs, findArgumentsOffset } from "./malformed-json.ts";
import { findLabel, getItemTraits, getMemberTraits } from "./member-traits.ts";
import { PathState } from "./paths/path-state.ts";
import { type Scalar, WITHHELD_TEXT } from "./placeholders/generators.ts";
import type { RedactionSession } from "./redaction-session.ts";

/** Bit flags that a node passes to all its descendants. */
export const Scope = { none: 0, selection: 1, data: 2, schema: 4, headers: 8 } as const;

const EMPTY_PATH_STATE = PathState.fromPatterns([]);
const EMPTY_KEY_TRAITS = getKeyTraits("");
const PROTOCOL_FIELD_PATTERN =
  /(?:^|[._])(?:id|model|version|status|code|mode|effort|tier|detail|choice|enum|level|reasons?)$|[a-z](?:Id|Version|Choice|Reason|Type)$/;
/** The maximum nesting of JSON text inside JSON strings. */
const MAX_EMBEDDING_DEPTH = 32;
const MAX_RECURSION_DEPTH = 2 * READING_LIMITS.depth;
/** The assumed maximum segment count of a configured path. */
const MAX_PATH_LENGTH = 12;

const followUntilSelected = (state: PathState, key: string): PathState =>
  state.isSelected ? state : state.followKey(key);

/** Redacts, in place, a value that no schema describes. */
export class DataWalker {
  protected readonly session: RedactionSession;
  /** The ancestor objects of the current value. */
  protected readonly parents: JsonObject[] = [];
  /** The number of JSON strings that this walker parsed to reach the current value. */
  protected embeddingDepth = 0;
  /** Incremented by every edit. */
  editCount = 0;
  isTooDeep = false;
  #depth = 0;
  /** Visits of containers at `MAX_RECURSION_DEPTH`, which run once the call stack has unwound. */
  readonly #deferredVisits: (() => void)[] = [];

  constructor(session: RedactionSession) {
    this.session = session;
  }

  /** Returns the replacement for `value`, or `value` itself. */
  visit(value: unknown, state: PathState, scope: number, key: KeyTraits = EMPTY_KEY_TRAITS): unknown {
    if (state.isSelected) {
      this.session.pathUsage?.matchedStates.add(state);
      this.session.selectedOutsideCalls = true;
      scope |= Scope.selection;
    }
    if (typeof value === "string") return this.#visitText(value, state, scope, key);
    if (typeof value !== "object") return this.#visitScalar(value as Scalar, scope, key);
    if (value === null) return value;
    if (value instanceof Uint8Array) return this.#visitBytes(value, state, scope, key);
    if (scope & Scope.selection && scope & Scope.data && this.session.replacement !== undefined)
      return this.#replaceContainer(value);
    if (this.#depth >= MAX_RECURSION_DEPTH) this.#deferVisit(value, state, scope, key);
    else this.#visitContainer(value, state, scope, key);
    if (this.#depth === 0) this.#runDeferredVisits(0);
    return value;
  }

  #deferVisit(value: object, state: PathState, scope: number, key: KeyTraits): void {
    this.isTooDeep = true;
    this.#deferredVisits.push(() => this.#visitContainer(value, state, scope, key));
  }

  /** Runs the deferred visits from `startIndex` on, and those that they defer. */
  #runDeferredVisits(startIndex: number): void {
    while (this.#deferredVisits.length > startIndex) this.#deferredVisits.pop()?.();
  }

  /** Visits a value that this walk parsed or copied, to any depth, before it returns. */
  #visitDetached(value: unknown, state: PathState, scope: number, key?: KeyTraits): unknown {
    const startIndex = this.#deferredVisits.length;
    const { isTooDeep } = this;
    this.embeddingDepth++;
    this.#depth++;
    const result = this.visit(value, state, scope, key);
    this.#runDeferredVisits(startIndex);
    this.#depth--;
    this.embeddingDepth--;
    this.isTooDeep = isTooDeep;
    return result;
  }

  #visitContainer(value: object, state: PathState, scope: number, key: KeyTraits): void {
    this.#depth++;
    if (isArray(value)) {
      const inHeaders = (scope & Scope.headers) !== 0;
      for (let index = 0; index < value.length; index++) {
        const traits = getItemTraits(value, index, key, inHeaders);
        this.visitMember(value, index, state.followItem(index), scope, traits);
      }
    } else this.#visitObject(value as JsonObject, state, scope, key);
    this.#depth--;
  }

  /** Replaces the selected values in malformed JSON, and registers them for removal elsewhere. */
  visitMalformedJson(text: string, state = this.session.rules.getToolRules("").nameBased): string {
    return editKeyValuePairs(text, (key, value) => {
      const childState = state.followKey(key);
      if (childState.isSelected) this.session.pathUsage?.matchedStates.add(childState);
      else if (getKeyTraits(key).credential !== "secret" || isPlaceholder(value)) return value;
      return this.#countEdit(value, this.session.replaceValue(value)) as string;
    });
  }

  /** Returns whether a value shadowed by a duplicate key holds a secret. Rewriting the text drops those values. */
  visitShadowed(members: readonly ShadowedMember[] | undefined, starts: readonly PathState[]): boolean {
    if (!members) return false;
    const { editCount, session } = this;
    const { replacementCount } = session;
    for (const { path, value } of members) {
      const key = getKeyTraits(String(path.findLast((step) => typeof step === "string")));
      const inHeaders = path.some((step) => getKeyTraits(String(step)).holdsHeaders);
      const scope = inHeaders ? Scope.headers : Scope.none;
      // The arguments may start at any step of the path.
      const steps = path.slice(-MAX_PATH_LENGTH).map(String);
      const suffixes = [...steps.keys(), steps.length].map((startIndex) => steps.slice(startIndex));
      const states = starts.flatMap((start) => suffixes.map((suffix) => suffix.reduce(followUntilSelected, start)));
      for (const state of new Set(states)) this.#visitDetached(cloneJson(value), state, scope, key);
    }
    session.replacementCount = replacementCount + Number(this.editCount > editCount);
    return this.editCount > editCount;
  }

  protected visitMember(
    holder: object,
    key: string | number,
    state: PathState,
    scope: number,
    traits: KeyTraits,
  ): void {
    const value = (holder as JsonObject)[key];
    const result = this.visit(value, state, scope, traits);
    if (!Object.is(result, value)) setOwnProperty(holder as JsonObject, String(key), result);
  }

  /** Whether a string under a key with `mayHoldToolName` is a tool's name. */
  protected isToolName(_text: string): boolean {
    return false;
  }

  #countEdit(before: unknown, after: unknown): unknown {
    if (after === before) return after;
    this.editCount++;
    this.session.replacementCount++;
    return after;
  }

  #visitObject(node: JsonObject, state: PathState, scope: number, parentTraits: KeyTraits): void {
    const { session } = this;
    if (isObject(node.properties) && (node.type === "object" || node.type === "OBJECT")) scope = Scope.schema;
    const inSchema = (scope & Scope.schema) !== 0;
    const inHeaders = (scope & Scope.headers) !== 0;
    // Headers in a HAR file, and a span's attributes, are lists of a label and a value.
    const label = node.value === undefined || inSchema ? undefined : (node.name ?? node.key);
    let renamed: Map<string, string> | undefined;
    this.parents.push(node);
    for (const key in node) {
      const baseTraits = getKeyTraits(key);
      let traits = baseTraits;
      let childState = inSchema ? EMPTY_PATH_STATE : state.followKey(key);
      let childScope = scope | (traits.holdsData ? Scope.data : 0) | (traits.holdsHeaders ? Scope.headers : 0);
      const valueLabel = inSchema ? undefined : findLabel(node, key);
      if (valueLabel !== undefined) {
        traits = getKeyTraits(inHeaders && parentTraits.credential === "cookie" ? "cookie" : valueLabel);
        if (!childState.isSelected) childState = state.followKey(valueLabel);
        if (/\.header\./.test(valueLabel)) childScope |= Scope.headers;
        if (!traits.credential && parentTraits.credential) traits = parentTraits;
      } else if (label !== undefined && node[key] === label && !(scope & Scope.data)) traits = getKeyTraits("type");
      else traits = getMemberTraits(node, key, baseTraits, parentTraits, inHeaders);
      if (session.isCollecting && baseTraits.isIdentifier) session.pathUsage?.recordKey(key);
      this.visitMember(node, key, childState, childScope, traits);
      const isData = scope & Scope.selection && !baseTraits.isIdentifier;
      const mayBeSecret = (scope & Scope.data) !== 0 && !inSchema && baseTraits.isNameLike;
      const name = isData ? String(session.replaceValue(key)) : session.redactName(key, baseTraits, mayBeSecret);
      if (name !== key) (renamed ??= new Map()).set(key, this.#countEdit(key, name) as string);
    }
    this.parents.pop();
    if (renamed) renameKeys(node, renamed);
  }

  #visitScalar(value: Scalar, scope: number, key: KeyTraits): unknown {
    if (value === undefined || (key.isStructural && !(scope & Scope.data))) return value;
    const { session } = this;
    const isPassword = typeof value !== "boolean" && key.credential === "secret" && !(scope & Scope.schema);
    if (isPassword || scope & Scope.selection) return this.#countEdit(value, session.replaceValue(value));
    // A number in a schema is a bound or an enum member.
    const isNumber = typeof value === "number" || typeof value === "bigint";
    const isSecret = isNumber && !(scope & Scope.schema && value < 100_000) && session.isSecretNumber(value, key.name);
    return isSecret ? this.#countEdit(value, session.replaceNumber(value)) : value;
  }

  #visitText(text: string, state: PathState, scope: number, key: KeyTraits): unknown {
    const { session } = this;
    const isName = key.mayHoldToolName && this.isToolName(text);
    // A model sometimes writes a whole call as the tool name.
    if (isName && /[({]/.test(text)) return this.#redactText(this.visitMalformedJson(text), scope, key);
    const isStructural = key.isStructural || isName;
    if (isStructural && !(scope & Scope.data) && text.length <= 128 && !text.includes(" "))
      return this.#countEdit(text, session.redactName(text));
    if (key.holdsUnparsedCall && session.rules.hasSelectors && text !== "") {
      this.visitMalformedJson(text);
      return this.#countEdit(text, WITHHELD_TEXT);
    }
    const replacesWhole = scope & Scope.selection && session.replacement !== undefined;
    if (mayContainJson(text) && !replacesWhole && key.credential !== "secret") {
      const parsed = tryParseJson(text, true);
      if (parsed !== undefined) {
        if (this.embeddingDepth >= MAX_EMBEDDING_DEPTH) return this.#countEdit(text, WITHHELD_TEXT);
        if (!exceedsDepth(parsed)) return this.#visitJson(text, parsed, state, scope, key);
        const { editCount } = this;
        this.#visitDetached(parsed, state, scope | Scope.data);
        if (this.editCount > editCount) return WITHHELD_TEXT;
      }
      if (!(scope & Scope.selection)) return this.#redactText(this.visitMalformedJson(text, state), scope, key);
      this.visitMalformedJson(text, state);
    }
    if (scope & Scope.selection) return this.#countEdit(text, session.replaceValue(text));
    const startIndex = session.rules.hasSelectors ? findArgumentsOffset(text) : -1;
    const edited =
      startIndex === -1 ? text : text.slice(0, startIndex) + this.visitMalformedJson(text.slice(startIndex));
    return this.#redactText(edited, scope, key);
  }

  #redactText(text: string, scope: number, key: KeyTraits): unknown {
    const kind = scope & Scope.schema ? undefined : key.credential;
    const redacted = this.session.redactText(text, kind, key.isHeaderName && (scope & Scope.headers) !== 0);
    const isKept = !this.session.placeholders.hasTokens || this.#isProtocolText(redacted, scope, key);
    return this.#countEdit(text, isKept ? redacted : this.session.redactTokens(redacted));
  }

  /** Whether `text` belongs to a tool definition or to the wire format, where a short value occurs by chance. */
  #isProtocolText(text: string, scope: number, key: KeyTraits): boolean {
    if (scope & (Scope.schema | Scope.headers)) return true;
    if (key.name === "description") return this.isToolName(text);
    return !(scope & Scope.data) && PROTOCOL_FIELD_PATTERN.test(key.name);
  }

  #visitJson(text: string, parsed: unknown, state: PathState, scope: number, key: KeyTraits): string {
    const before = this.editCount;
    this.visitShadowed(findShadowedMembers(text, parsed), [state]);
    const result = this.#visitDetached(parsed, state, scope | Scope.data, key.credential && key);
    return this.editCount === before ? text : patchJson(text, result);
  }

  #visitBytes(bytes: Uint8Array, state: PathState, scope: number, key: KeyTraits): Uint8Array {
    const text = new TextDecoder().decode(bytes);
    const result = this.#visitText(text, state, scope, key);
    return result === text ? bytes : new TextEncoder().encode(String(result));
  }

  /** Replaces a whole container with the configured `replacement`, and registers its values as secrets. */
  #replaceContainer(value: object): unknown {
    const { replacementCount } = this.session;
    this.#visitDetached(value, EMPTY_PATH_STATE, Scope.selection);
    this.session.replacementCount = replacementCount;
    return this.#countEdit(value, this.session.replacement);
  }
}
