import type { ToolCall, ToolContract, ToolSchema } from "@callpact/core";
import { type CheckOutcome, checkValue, exceedsDepth } from "@callpact/core/internal";
import { findShadowedMembers, isObject, patchJson, tryParseJson } from "@callpact/utils";
import { endsInCredential } from "../credentials/credential-spans.ts";
import { DataWalker, Scope } from "../data-walker.ts";
import { cloneJson } from "../json-objects.ts";
import { getKeyTraits } from "../key-traits.ts";
import { type ValueGenerator, WITHHELD_TEXT } from "../placeholders/generators.ts";
import { isOutlier } from "../placeholders/outlier-generators.ts";
import type { ToolRules } from "../redaction-rules.ts";
import type { RedactionSession } from "../redaction-session.ts";
import type { AsyncVerdictChecker } from "./async-verdict-checker.ts";
import { ChangeFinder, type ValueChange } from "./change-finder.ts";
import {
  createUncheckedAttempt,
  getExampleChoice,
  getFirstChoice,
  preserveVerdict,
  type RedactionAttempt,
} from "./preserve-verdict.ts";
import { type Choice, RedactionCandidate } from "./redaction-candidate.ts";

/** Their refinements may have side effects, such as a database query, so the placeholder search skips them. */
const asyncSchemas = new WeakSet<ToolSchema>();

/** Redacts well-formed or malformed arguments. Copies on write: unchanged input is returned as is. */
export class CallRedactor {
  /** The names of the tools with a call whose verdict no placeholder preserved. */
  readonly changedVerdictTools = new Set<string>();
  /** Set when the first pass validated every call and preserved every verdict. */
  reusesFirstPassChecks = false;
  /** Set when the first pass only registers values, and chooses their placeholders without validation. */
  skipsChecksWhileCollecting = false;
  readonly #session: RedactionSession;
  readonly #asyncChecker: AsyncVerdictChecker | undefined;

  constructor(session: RedactionSession, asyncChecker?: AsyncVerdictChecker) {
    this.#asyncChecker = asyncChecker;
    this.#session = session;
  }

  redactCall(call: ToolCall, value = this.redactArguments(call)): ToolCall {
    const session = this.#session;
    const name = session.rules.registry.get(call.name) ? call.name : this.redactName(call.name);
    const redacted = { ...call, name, arguments: value };
    const { id } = call;
    if (id !== undefined)
      redacted.id = session.rules.selectsIds ? String(session.replaceValue(id)) : session.redactText(id);
    return redacted;
  }

  /** Redacts a `name` that no contract has. A model sometimes writes a whole call as the tool name. */
  redactName(name: string): string {
    const session = this.#session;
    if (getKeyTraits(name).isPlainWord) return session.redactName(name);
    return session.redactText(new DataWalker(session).visitMalformedJson(name));
  }

  /** Patches the argument `text`, whose value is `parsed`, so that its value becomes `redacted`. */
  patchText(name: string, text: string, parsed: unknown, redacted: unknown): string {
    const session = this.#session;
    const shadowed = findShadowedMembers(text, parsed);
    const { nameBased } = session.rules.getToolRules(name);
    const hasShadowedSecret = shadowed && new DataWalker(session).visitShadowed(shadowed, [nameBased]);
    const isUnchanged = redacted === parsed && !hasShadowedSecret;
    return session.isCollecting || isUnchanged ? text : patchJson(text, redacted);
  }

  redactArguments({ name, arguments: original, fault }: ToolCall): unknown {
    return fault ? this.redactRaw(name, original) : this.#redactValue(name, original);
  }

  #redactValue(name: string, value: unknown): unknown {
    if (exceedsDepth(value)) return this.withholdArguments(name, value);
    return this.redactParsed(name, value)?.candidate.value ?? value;
  }

  /** Replaces arguments that exceed the depth limit, and registers their secrets for removal elsewhere. */
  withholdArguments(name: string, value: unknown): string {
    const session = this.#session;
    const { replacementCount } = session;
    new DataWalker(session).visit(cloneJson(value), session.rules.getToolRules(name).nameBased, Scope.data);
    session.replacementCount = replacementCount + 1;
    return WITHHELD_TEXT;
  }

  /** Redacts `raw` arguments: JSON text, malformed text or a parsed value. */
  redactRaw(name: string, raw: unknown): unknown {
    if (typeof raw !== "string") return this.#redactValue(name, raw);
    if (raw.trim() === "" || raw === WITHHELD_TEXT) return raw;
    const parsed = tryParseJson(raw, true);
    if (parsed === undefined) return this.#redactMalformedJson(name, raw);
    if (exceedsDepth(parsed)) return this.withholdArguments(name, parsed);
    const isDoubleEncoded = typeof parsed === "string" && /^\s*[{"]/.test(parsed);
    const redacted = isDoubleEncoded
      ? this.redactRaw(name, parsed)
      : (this.redactParsed(name, parsed)?.candidate.value ?? parsed);
    return this.patchText(name, raw, parsed, redacted);
  }

  /** `original` must be within the depth limit. Undefined if nothing changes. `before` is its outcome, if known. */
  redactParsed(name: string, original: unknown, before?: CheckOutcome): RedactionAttempt | undefined {
    const session = this.#session;
    const tool = session.rules.getToolRules(name);
    // Paths cannot map the parts of an array or a scalar to fields, so the whole value is selected.
    const isNotObject = tool.hasSelectors && !isObject(original);
    const { changes, hasBigInt } = new ChangeFinder(session, tool, original, isNotObject);
    if (changes.length === 0) return undefined;
    const check = (value: unknown): CheckOutcome | undefined => this.#checkArguments(tool, value, hasBigInt);
    const { contract } = tool;
    const isAsynchronous = (): boolean => contract !== undefined && asyncSchemas.has(contract.input);
    const verified = isAsynchronous() ? undefined : this.#findVerifiedGenerators(changes);
    const applyChoices = (choices: Choice[], list = changes): RedactionAttempt =>
      createUncheckedAttempt(new RedactionCandidate(placeholders, original, list, choices), choices);
    const { placeholders, replacement } = session;
    let attempt: RedactionAttempt;
    if (verified) attempt = applyChoices(verified);
    else if (session.isCollecting && this.skipsChecksWhileCollecting)
      attempt = applyChoices(changes.map(getFirstChoice));
    else if (isAsynchronous() && this.#asyncChecker?.needsExamples(contract as ToolContract, original))
      attempt = applyChoices(changes.map(getExampleChoice));
    else if (replacement === undefined) attempt = preserveVerdict(placeholders, original, changes, check, before);
    else {
      const replaced = changes.map((change) => ({ ...change, edited: change.edited ?? replacement }));
      attempt = applyChoices([], replaced);
    }
    attempt.candidate.commit();
    session.replacementCount += attempt.candidate.replacementCount;
    if (attempt.changesVerdict) this.changedVerdictTools.add(tool.contract?.name ?? name);
    if (isAsynchronous() && replacement === undefined)
      this.#asyncChecker?.addCall(contract as ToolContract, original, attempt.candidate.value);
    return attempt;
  }

  /** In the second pass, returns the generators with which the first pass already validated these `changes`. */
  #findVerifiedGenerators(changes: readonly ValueChange[]): ValueGenerator[] | undefined {
    const { placeholders } = this.#session;
    if (!this.reusesFirstPassChecks || placeholders.hasAlternates) return undefined;
    const generators = changes.map(({ value, edited }) =>
      edited === undefined ? placeholders.getGenerator(String(value)) : undefined,
    );
    // An outlier satisfies an ordering between values, which renumbering may violate.
    const isStable = generators.every((generator) => generator?.isRecognizable && !isOutlier(generator.render(1)));
    return isStable ? (generators as ValueGenerator[]) : undefined;
  }

  #checkArguments({ contract }: ToolRules, value: unknown, exact: boolean): CheckOutcome | undefined {
    if (!contract || asyncSchemas.has(contract.input)) return undefined;
    const { options } = this.#session;
    const outcome = checkValue(contract.input, value, exact ? { ...options, exact } : options);
    if (!(outcome instanceof Promise)) return outcome;
    asyncSchemas.add(contract.input);
    return undefined;
  }

  /** Withholds `text` if it may hold a secret: paths need parsed JSON, and a credential may be truncated. */
  #redactMalformedJson(name: string, text: string): string {
    const session = this.#session;
    const tool = session.rules.getToolRules(name);
    const { replacementCount } = session;
    const walker = new DataWalker(session);
    walker.visitMalformedJson(text, tool.nameBased);
    const mayHoldSecret = tool.hasSelectors || walker.editCount > 0;
    const isKept = !mayHoldSecret && session.redactText(text) === text && !endsInCredential(text);
    session.replacementCount = replacementCount + Number(!isKept);
    return isKept ? text : WITHHELD_TEXT;
  }
}
