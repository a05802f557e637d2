import type { Finding, ValidationResult } from "@callpact/core";
import { validateCallByName } from "@callpact/core/internal";
import { type CapturedCall, createCaptureFinding, openCapture, redactFindings } from "@callpact/project";
import { findCaptures } from "../captures/find-captures.ts";
import { createContext } from "../context.ts";
import type { ParsedOptions } from "../option-schemas.ts";

export interface CallTest {
  /** `file:line`. */
  location: string;
  toolName: string;
  /** An invalid result is redacted. */
  validateCall: () => Promise<ValidationResult>;
}

/** Yields the findings and calls that `validate` reads for `options`, in order. Throws when the project cannot load. */
export async function* collectCaptureTests(options: ParsedOptions<"validate">): AsyncGenerator<Finding | CallTest> {
  const context = createContext(options);
  const project = await context.loadProject();
  const { registry, config } = project;
  const { files, findings } = await findCaptures(options, context, project);
  yield* [...project.findings, ...findings];
  const capture = openCapture(project, files);
  // Prepared during collection, so that its pass does not count against a test's timeout.
  const redactor = await capture.prepareRedactor();
  let hasCalls = false;
  for (const source of capture.sources) {
    const batches: CapturedCall[][] = [];
    const outcome = await capture.readCalls(source, (batch) => batches.push(batch));
    yield* redactFindings(redactor, outcome.findings);
    for (const { call, line } of batches.flat()) {
      hasCalls = true;
      yield {
        location: `${source.file.path}:${line}`,
        toolName: registry.get(call.name)?.name ?? redactor.redactCall(call).name,
        async validateCall() {
          const result = await validateCallByName(registry, call, config);
          return result.ok ? result : redactor.redactResult(result);
        },
      };
    }
  }
  if (!hasCalls && files.length > 0)
    yield createCaptureFinding("capture.no-calls", {
      message: "No tool call was found, so nothing was checked.",
    });
}
