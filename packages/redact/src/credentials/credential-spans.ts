import type { Span } from "../span.ts";
import { findAssignedCredentials } from "./assignments.ts";
import { findCommandCredentials } from "./command-credentials.ts";
import { isPlaceholder } from "./credential-values.ts";
import { findInsertedCredentials } from "./sql-credentials.ts";
import { findUrlCredentials } from "./url-credentials.ts";
import { findVendorKeys } from "./vendor-keys.ts";

const MIN_TEXT_LENGTH = 8;

/** The spans of the keys, tokens and passwords in `text`. They may overlap. */
export function findCredentialSpans(text: string): Span[] | undefined {
  if (text.length < MIN_TEXT_LENGTH) return undefined;
  const spans = findVendorKeys(text).concat(
    findAssignedCredentials(text),
    findUrlCredentials(text),
    findCommandCredentials(text),
    findInsertedCredentials(text),
  );
  if (spans.length === 0) return undefined;
  const secretSpans = spans.filter(({ start, end }) => {
    const value = text.slice(start, end);
    // A placeholder's digits must not make the surrounding text look like a credential.
    return !isPlaceholder(value) && !/redacted-\d/.test(value);
  });
  return secretSpans.length > 0 ? secretSpans : undefined;
}

/** Whether truncated `text` ends inside a credential. */
export function endsInCredential(text: string): boolean {
  const tail = text.slice(-200);
  const spans = findCredentialSpans(`${tail}${"A1".repeat(20)}`) ?? [];
  return spans.some(({ start }) => start < tail.length);
}
