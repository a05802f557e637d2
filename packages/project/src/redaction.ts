// A separate entry point, so that loading a project does not load the credential patterns.
import { type ReadOptions, readCalls } from "@callpact/core";
import { RedactionRun, type Redactor, type RedactorOptions } from "@callpact/redact";
import { readTraceSync } from "@callpact/traces";
import { stringifyJson } from "@callpact/utils";

/** Text or bytes to parse again, since collecting secrets mutates records. Empty for a value that is not JSON. */
function serializeCapture(capture: unknown): string | Uint8Array {
  if (typeof capture === "string" || capture instanceof Uint8Array) return capture;
  try {
    return stringifyJson(capture) ?? "";
  } catch {
    return "";
  }
}

/** As `openCapture().prepareRedactor()`, for a capture in memory: a parsed value, or a file's text or bytes. */
export function prepareRedactorSync(capture: unknown, options: RedactorOptions & ReadOptions): Redactor {
  const captureRedactor = new RedactionRun(options, options).forCapture({ asksAsynchronousSchemas: false });
  const pass = captureRedactor.collect({ finding: () => {} });
  pass.push(readTraceSync(serializeCapture(capture), { rewrite: true }));
  pass.finish(true);
  const redactor = captureRedactor.forReports();
  // An SDK's result may hold its calls in getters, which serialization omits.
  for (const call of readCalls(capture, options).calls) redactor.redactCall(call);
  return redactor;
}
