import type { Finding, ReadOptions, ToolCall } from "@callpact/core";
import { createRecordScanner } from "@callpact/core/internal";
import { AsyncVerdictChecker } from "../calls/async-verdict-checker.ts";
import { CallRedactor } from "../calls/call-redactor.ts";
import { createRedactionFinding } from "../findings.ts";
import { PathUsage } from "../paths/path-usage.ts";
import { PlaceholderRegistry } from "../placeholders/placeholder-registry.ts";
import { compileRules, type RedactorOptions } from "../redaction-rules.ts";
import { RedactionSession } from "../redaction-session.ts";
import { createSessionRedactor, type Redactor } from "../redactor.ts";
import { CapturePass, type PassContext, type PassListener, type RecordBatch } from "./capture-pass.ts";

/** Redacts one capture in two passes, since a value is also removed from the records before its call. */
export class CaptureRedactor {
  readonly #context: PassContext;
  readonly #asyncChecker: AsyncVerdictChecker | undefined;

  constructor(context: Omit<PassContext, "calls">, asyncChecker?: AsyncVerdictChecker) {
    this.#asyncChecker = asyncChecker;
    this.#context = { ...context, calls: new CallRedactor(context.session, asyncChecker) };
    this.#context.calls.skipsChecksWhileCollecting = asyncChecker === undefined;
  }

  /** The number of values that the latest pass replaced. */
  get replacements(): number {
    return this.#context.session.replacementCount;
  }

  /** Whether a path selected a value outside the arguments, which may change how the capture is parsed. */
  get selectedOutsideCalls(): boolean {
    return this.#context.session.selectedOutsideCalls;
  }

  /** One finding for each tool with a call whose verdict could not be preserved. */
  get verdictFindings(): Finding[] {
    return [...this.#context.calls.changedVerdictTools].map((contractName) =>
      createRedactionFinding("redaction.verdict-changed", {
        message: `No placeholder preserves the verdict of a call to ${contractName}.`,
        suggestion: "Give the redacted field examples in its schema, or set redaction.replacement.",
        contractName,
      }),
    );
  }

  /** Awaits the verdicts of asynchronous schemas on the calls so far. Call it before reading `verdictFindings`. */
  async settle(): Promise<void> {
    await this.#asyncChecker?.checkPendingCalls(this.#context.calls.changedVerdictTools);
  }

  /** First pass: collects secret values. Mutates the input records and emits none. */
  collect(listener: PassListener): CapturePass<RecordBatch> {
    return new CapturePass(this.#startPass(true), listener);
  }

  /** Second pass: rewrites the same records, which must be parsed again. */
  rewrite<Batch extends RecordBatch>(listener: PassListener): CapturePass<Batch> {
    this.#context.session.placeholders.rewindCounters();
    return new CapturePass(this.#startPass(false), listener);
  }

  /** Alternative to the second pass: redacts calls that the first pass found, and numbers placeholders from 1. */
  extract(): (call: ToolCall) => ToolCall {
    const { session, calls } = this.#startPass(false);
    session.placeholders.resetNumbers();
    return (call) => calls.redactCall(call);
  }

  /** Alternative to the second pass: a redactor for reports that removes every value that the first pass found. */
  forReports(): Redactor {
    const { session } = this.#context;
    session.startPass(false, false);
    session.placeholders.resetNumbers();
    return createSessionRedactor(session);
  }

  #startPass(isCollecting: boolean): PassContext {
    const { session, calls } = this.#context;
    session.startPass(isCollecting);
    calls.reusesFirstPassChecks =
      !isCollecting && !calls.skipsChecksWhileCollecting && calls.changedVerdictTools.size === 0;
    calls.changedVerdictTools.clear();
    return this.#context;
  }
}

/** The state shared by the captures of one run. Secrets are shared, and placeholders are numbered per capture. */
export class RedactionRun {
  readonly read: ReadOptions;
  readonly #options: RedactorOptions;
  readonly #scan: PassContext["scan"];
  readonly #pathUsage = new PathUsage();
  readonly #sharedRegistry = new PlaceholderRegistry();

  /** Throws `CallpactError` for an invalid path or format. */
  constructor(options: RedactorOptions, read: ReadOptions) {
    compileRules(options);
    this.#options = options;
    this.read = { ...read, exact: true };
    this.#scan = createRecordScanner(this.read);
  }

  /** Whether any capture so far had a value that must also be removed from the others. */
  get hasSecrets(): boolean {
    return this.#sharedRegistry.hasSecrets;
  }

  /** Whether every rule applies to JSON in which no call can be located. */
  get worksWithoutCalls(): boolean {
    const rules = compileRules(this.#options);
    return rules.hasSelectors && !rules.hasToolRules;
  }

  /** Without `asksAsynchronousSchemas`, the first pass runs no schema at all, which suffices for reports. */
  forCapture({ asksAsynchronousSchemas = true } = {}): CaptureRedactor {
    const pathUsage = compileRules(this.#options).paths.length > 0 ? this.#pathUsage : undefined;
    const session = new RedactionSession(this.#options, pathUsage, this.#sharedRegistry);
    const asyncChecker = asksAsynchronousSchemas ? new AsyncVerdictChecker(session) : undefined;
    return new CaptureRedactor({ session, read: this.read, scan: this.#scan }, asyncChecker);
  }

  /** A warning for each path that matched no field of any contract and nothing in any capture. */
  unmatchedPaths(): Finding[] {
    return this.#pathUsage.findUnmatchedPaths(compileRules(this.#options));
  }
}
