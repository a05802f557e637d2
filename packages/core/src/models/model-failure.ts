import { getErrorMessage, isCallpactError, isObject } from "@callpact/utils";

/**
 * - `setup`: no request to this model can succeed (SDK, key, permission, unknown model), so no more are sent.
 * - `rate-limit`, `unavailable` (5xx, a refused or cut connection) and `rejected` (other 4xx) concern one request.
 * - `malformed-call`: the server reports the model's own broken call as an error. Only this one is a `fail`.
 */
export type ModelFailureKind = "setup" | "rate-limit" | "unavailable" | "rejected" | "malformed-call";

export interface ModelFailure {
  kind: ModelFailureKind;
  message: string;
}

/** The HTTP status, wherever the vendors' SDKs keep it. */
export function getErrorStatus(error: unknown): number | undefined {
  if (!isObject(error)) return undefined;
  const metadata = isObject(error.$metadata) ? error.$metadata : {};
  return [error.status, error.statusCode, error.status_code, metadata.httpStatusCode].find(
    (status) => typeof status === "number",
  );
}

function classifyStatus(status: number | undefined): ModelFailureKind {
  if (status === 401 || status === 403 || status === 404) return "setup";
  if (status === 429) return "rate-limit";
  return status !== undefined && status >= 400 && status < 500 && status !== 408 ? "rejected" : "unavailable";
}

/** The error's message, then those of its causes: fetch reports only "fetch failed", and its cause says why. */
export function describeErrorChain(error: unknown): string {
  const errors = new Set([error]);
  let description = "";
  // A Set's iterator also visits the members that are added during iteration.
  for (const current of errors) {
    const message = getErrorMessage(current).trim();
    if (!description.includes(message))
      description = description === "" ? message : `${description.replace(/\.$/, "")}: ${message}`;
    if (current instanceof AggregateError) for (const member of current.errors) errors.add(member);
    if (current instanceof Error && current.cause instanceof Error) errors.add(current.cause);
  }
  return description;
}

/** Classifies any SDK's error by its HTTP status. */
export function classifyModelError(error: unknown): ModelFailure {
  if (isCallpactError(error)) return { kind: "setup", message: error.message };
  const status = getErrorStatus(error);
  const message = describeErrorChain(error);
  const includesStatus = status === undefined || message.includes(String(status));
  return { kind: classifyStatus(status), message: includesStatus ? message : `HTTP ${status}: ${message}` };
}
