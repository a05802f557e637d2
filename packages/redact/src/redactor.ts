import type { Issue, ToolCall, ValidationResult } from "@callpact/core";
import { type CheckOutcome, exceedsDepth } from "@callpact/core/internal";
import { isJsonEqual } from "@callpact/utils";
import { CallRedactor } from "./calls/call-redactor.ts";
import { getOutcomeIssues, type RedactionAttempt } from "./calls/preserve-verdict.ts";
import { getKeyTraits } from "./key-traits.ts";
import type { RedactorOptions } from "./redaction-rules.ts";
import { RedactionSession } from "./redaction-session.ts";

export interface Redactor {
  /** A copy that is safe to show or store, with the same verdict. */
  redactCall(call: ToolCall): ToolCall;
  /** A copy whose call, parsed value, issue messages and issue paths are safe to show. */
  redactResult(result: ValidationResult): ValidationResult;
  /** Text without credentials, or values that this redactor has already removed. */
  redactText(text: string): string;
}

/** A redactor may live as long as a server, so its registry is cleared after this many values. */
const MAX_REGISTERED_VALUE_COUNT = 500_000;
/** Issue codes whose messages come from a schema's custom code, which may quote the value in any encoding. */
const CUSTOM_ISSUE_CODE_PATTERN = /^schema\.(?:custom|check-failed)$/;

function redactIssues(session: RedactionSession, issues: Issue[], attempt?: RedactionAttempt): Issue[] {
  const newIssues = attempt?.outcome && getOutcomeIssues(attempt.outcome);
  return issues.map((issue, index) => {
    const path = (attempt?.candidate.mapPath(issue.path) ?? issue.path).map((step) =>
      typeof step === "string" ? session.redactName(step) : step,
    );
    // The message for the placeholder reveals nothing about the value, not even through a suggestion.
    const newIssue = newIssues?.[index];
    const isSame = newIssue?.code === issue.code && isJsonEqual(newIssue.path, path);
    const isWithheld = attempt && !isSame && CUSTOM_ISSUE_CODE_PATTERN.test(issue.code);
    const message = isWithheld
      ? "The schema's own check failed. Its message is withheld, since it may quote a redacted value."
      : session.redactText(isSame ? newIssue.message : issue.message);
    return { ...issue, message, path };
  });
}

/** Throws `CallpactError` for a path that cannot be parsed. */
export function createRedactor(options: RedactorOptions = {}): Redactor {
  return createSessionRedactor(new RedactionSession(options));
}

export function createSessionRedactor(session: RedactionSession): Redactor {
  const maxSize = session.placeholders.size + MAX_REGISTERED_VALUE_COUNT;
  const calls = new CallRedactor(session);

  /** Runs twice if it registers a value, so that the value is also removed from earlier arguments. */
  const redactParsed: CallRedactor["redactParsed"] = (name, original, before) => {
    if (session.placeholders.size > maxSize) session.clearValues();
    const sizeBefore = session.placeholders.size;
    const attempt = calls.redactParsed(name, original, before);
    return session.placeholders.size === sizeBefore ? attempt : calls.redactParsed(name, original, before);
  };

  const redactCall = (call: ToolCall, name: string, before?: CheckOutcome): [ToolCall, RedactionAttempt?] => {
    if (exceedsDepth(call.arguments)) return [calls.redactCall(call, calls.withholdArguments(name, call.arguments))];
    if (typeof call.arguments === "string") {
      calls.redactRaw(name, call.arguments);
      return [calls.redactCall(call, calls.redactRaw(name, call.arguments))];
    }
    const attempt = redactParsed(name, call.arguments, call.fault ? undefined : before);
    return [calls.redactCall(call, attempt?.candidate.value ?? call.arguments), attempt];
  };

  return {
    redactText: (text) => session.redactTokens(session.redactText(text)),
    redactCall: (call) => redactCall(call, call.name)[0],
    redactResult(result) {
      const name = result.contractName ?? result.call?.name ?? "";
      const isOutcome = result.ok || result.issues.every(({ code }) => code.startsWith("schema."));
      const [call, attempt] = result.call ? redactCall(result.call, name, isOutcome ? result : undefined) : [];
      if (!result.ok)
        return { ...result, ...(call && { call }), issues: redactIssues(session, result.issues, attempt) };

      const redacted = { ...result, call: call as ToolCall };
      if (result.warnings) redacted.warnings = redactIssues(session, result.warnings, attempt);
      // A transform may encode a secret, so `value` is parsed again from the redacted arguments.
      if (redacted.call.arguments !== result.call.arguments)
        redacted.value = attempt?.outcome?.ok ? attempt.outcome.value : redacted.call.arguments;
      // Values added by a default or a transform are not redacted yet.
      if (!isJsonEqual(redacted.value, redacted.call.arguments))
        redacted.value = exceedsDepth(redacted.value)
          ? redacted.call.arguments
          : redactCredentials(session, redacted.value);
      return redacted;
    },
  };
}

function redactCredentials(session: RedactionSession, value: unknown): unknown {
  if (typeof value === "string") return session.redactText(value);
  if (Array.isArray(value)) return value.map((item) => redactCredentials(session, item));
  if (typeof value !== "object" || value === null || Object.getPrototypeOf(value) !== Object.prototype) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      key,
      typeof item === "string"
        ? session.redactText(item, getKeyTraits(key).credential)
        : redactCredentials(session, item),
    ]),
  );
}
