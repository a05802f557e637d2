import type { Finding, InvalidCall, ValidationResult } from "@callpact/core";
import { type CaptureFile, isPlainToolName, Spool } from "@callpact/project";
import type { Redactor } from "@callpact/redact";
import type { CallLocation, LocatedResult, ValidationSummary } from "@callpact/report";
import { formatCount, truncateText } from "@callpact/utils";
import { FailureGroups, formatPathPattern } from "./failure-groups.ts";
import { createValidateFinding } from "./findings.ts";

export interface AggregatorOptions {
  allowUnknown: boolean;
  /** Absent when no reporter lists each call. */
  results: Spool<LocatedResult> | undefined;
  /** `results` must hold the arguments of valid calls, which JUnit does not show. */
  listsValues: boolean;
}

export interface PendingFileSummary {
  /** The summary, a warning or a listed result still holds captured text. */
  needsRedactor: boolean;
  /** Redacts that text and returns the file's warnings. Call it for each file in order, after the last is finished. */
  redactAndFinish: (redactor: Redactor | undefined) => Finding[];
}

/** The limit on distinct unknown tool names, and on distinct warnings in one file. */
const MAX_DISTINCT_COUNT = 1000;
export const SPOOL_SUGGESTION = "Pass --summary, or set TMPDIR.";
const OTHER_TOOLS_LABEL = "(other unknown tools)";

type ContractCounts = ValidationSummary["contracts"][number];

const createContractCounts = (name: string): ContractCounts => ({
  name,
  validResults: 0,
  invalidResults: 0,
  unknownResults: 0,
});

/** Counts validation results in order, and collects the groups, warnings and results for the report. */
export class ValidationAggregator {
  readonly #options: AggregatorOptions;
  readonly #files: ValidationSummary["files"] = [];
  readonly #contracts = new Map<string, ContractCounts>();
  readonly #unknownTools = new Map<string, ContractCounts>();
  readonly #groups = new FailureGroups();
  readonly #warnings = new Map<string, { finding: Finding; count: number }>();
  #file = { path: "", suiteNames: [] as string[], validResults: 0, invalidResults: 0 };
  #redactor: Redactor | undefined;
  /** Callbacks that replace captured text with redacted text. */
  readonly #pendingRedactions: ((redactor: Redactor) => void)[] = [];

  /** Without `listsValues`, results are buffered here until it is known whether any needs a redactor. */
  readonly #deferredResults = new Spool<LocatedResult>(SPOOL_SUGGESTION);
  #deferredCursor: Iterator<LocatedResult> | undefined;

  constructor(options: AggregatorOptions) {
    this.#options = options;
  }

  get summary(): Omit<ValidationSummary, "suites"> {
    return {
      files: this.#files,
      contracts: [...this.#contracts.values(), ...this.#unknownTools.values()],
      groups: this.#groups.groups,
    };
  }

  get listsValues(): boolean {
    return this.#options.listsValues;
  }

  /** With a `redactor`, results are redacted as they are added. Without one, `finishFile` asks for it. */
  startFile({ path, suiteNames }: CaptureFile, redactor: Redactor | undefined): void {
    this.#file = { path, suiteNames, validResults: 0, invalidResults: 0 };
    this.#files.push(this.#file);
    this.#redactor = redactor;
  }

  finishFile(): PendingFileSummary {
    const redactions = this.#pendingRedactions.splice(0);
    const warnings = [...this.#warnings.values()];
    this.#warnings.clear();
    const { validResults, invalidResults } = this.#file;
    const isDeferred = this.#options.results !== undefined && !this.listsValues;
    return {
      needsRedactor: redactions.length > 0 || (isDeferred && invalidResults > 0),
      redactAndFinish: (redactor) => {
        for (const redact of redactions.splice(0)) redact(redactor as Redactor);
        if (isDeferred) this.#listDeferred(validResults + invalidResults, redactor);
        return warnings.map(({ finding, count }) => ({
          ...finding,
          message: `${finding.message} (${formatCount(count, "call")})`,
        }));
      },
    };
  }

  addValid(contractName: string): void {
    this.#getCounts(contractName).validResults++;
    this.#file.validResults++;
  }

  addResult(result: ValidationResult, getLine: () => number): void {
    if (result.ok && !result.warnings && !this.#options.results) return this.addValid(result.contractName);
    const getLocation = (): CallLocation => ({ file: this.#file.path, line: getLine() });
    if (!result.ok) return this.#addInvalid(result, getLocation);
    this.addValid(result.contractName);
    const onRedacted = this.#createRedactionScheduler(result);
    const { contractName } = result;
    for (const [path, index] of new Map(
      result.warnings?.map((issue, issueIndex) => [formatPathPattern(issue), issueIndex]),
    )) {
      this.#addWarning(`${contractName}\0${path}`, () => {
        const finding = createValidateFinding("schema.undeclared-key", {
          message: "",
          contractName,
          ...getLocation(),
        });
        onRedacted(({ warnings }) => {
          const issue = warnings?.[index];
          if (issue) Object.assign(finding, { message: issue.message, path: truncateText(formatPathPattern(issue)) });
        });
        return finding;
      });
    }
    if (this.listsValues) onRedacted((redacted) => this.#storeResult(redacted, getLocation));
    else
      this.#deferResult(
        { ok: true, contractName, value: {}, call: { name: contractName, arguments: {}, source: "" } },
        getLocation,
      );
  }

  #addInvalid(original: InvalidCall, getLocation: () => CallLocation): void {
    let result = original;
    const name = result.contractName ?? this.#getUnknownToolName(result.call?.name ?? "");
    const counts = result.contractName === undefined ? this.#getUnknownToolCounts(name) : this.#getCounts(name);
    const [firstIssue, ...otherIssues] = result.issues;
    if (firstIssue?.code === "call.unknown-tool") {
      counts.unknownResults++;
      if (this.#options.allowUnknown) {
        this.#addWarning(name, () => {
          const finding = createValidateFinding("call.unknown-tool", {
            message: firstIssue.message,
            ...getLocation(),
          });
          // The message names only contracts, so the tool's name is the only captured text.
          const setName = (): void => void (finding.contractName = counts.name);
          if (isPlainToolName(name)) setName();
          else this.#scheduleRedaction(setName);
          return finding;
        });
        // Malformed arguments are an error even for an unknown tool.
        if (otherIssues.length === 0) return;
        result = { ...result, issues: otherIssues };
      }
    }
    counts.invalidResults++;
    this.#file.invalidResults++;
    const onRedacted = this.#createRedactionScheduler(result);
    this.#groups.addFailure(
      result,
      name,
      (callback) => onRedacted((redacted) => callback(redacted, counts.name)),
      getLocation,
    );
    if (this.listsValues) onRedacted((redacted) => this.#storeResult(redacted, getLocation));
    else this.#deferResult(result, getLocation);
  }

  #deferResult(result: ValidationResult, getLocation: () => CallLocation): void {
    if (this.#options.results) this.#deferredResults.push({ ...result, ...getLocation() });
  }

  #listDeferred(resultCount: number, redactor: Redactor | undefined): void {
    for (let index = 0; index < resultCount; index++) {
      this.#deferredCursor ??= this.#deferredResults[Symbol.iterator]();
      const result = this.#deferredCursor.next().value as LocatedResult;
      this.#options.results?.push(result.ok ? result : { ...result, ...(redactor as Redactor).redactResult(result) });
    }
  }

  #scheduleRedaction(redact: (redactor: Redactor) => void): void {
    if (this.#redactor) redact(this.#redactor);
    else this.#pendingRedactions.push(redact);
  }

  /** The returned function redacts `result` on first use, and caches it. */
  #createRedactionScheduler<Result extends ValidationResult>(
    result: Result,
  ): (callback: (redacted: Result) => void) => void {
    let redacted: Result | undefined;
    return (callback) =>
      this.#scheduleRedaction((redactor) => callback((redacted ??= redactor.redactResult(result) as Result)));
  }

  #storeResult(result: ValidationResult, getLocation: () => CallLocation): void {
    try {
      this.#options.results?.push({ ...result, ...getLocation() });
    } catch (error) {
      // A schema's transform may return something that JSON cannot hold.
      if (!(error instanceof TypeError) || !result.ok) throw error;
      this.#options.results?.push({ ...result, value: result.call.arguments, ...getLocation() });
    }
  }

  #addWarning(key: string, create: () => Finding): void {
    const warning =
      this.#warnings.get(key) ??
      (this.#warnings.size < MAX_DISTINCT_COUNT ? { finding: create(), count: 0 } : undefined);
    if (!warning) return;
    warning.count++;
    this.#warnings.set(key, warning);
  }

  #getCounts(name: string, countsByName = this.#contracts): ContractCounts {
    return countsByName.getOrInsertComputed(name, createContractCounts);
  }

  #getUnknownToolName(name: string): string {
    return this.#unknownTools.size < MAX_DISTINCT_COUNT || this.#unknownTools.has(name) ? name : OTHER_TOOLS_LABEL;
  }

  /** An unknown tool's name is captured text, so it is redacted. */
  #getUnknownToolCounts(name: string): ContractCounts {
    const existing = this.#unknownTools.get(name);
    if (existing) return existing;
    const counts = this.#getCounts(name, this.#unknownTools);
    if (isPlainToolName(name)) return counts;
    this.#scheduleRedaction((redactor) => {
      counts.name = truncateText(redactor.redactCall({ name, arguments: {}, source: "" }).name);
    });
    return counts;
  }
}
