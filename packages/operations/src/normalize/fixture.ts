import type { Finding, ToolCall } from "@callpact/core";
import { toNormalizedCall } from "@callpact/core/internal";
import {
  type ByteSpool,
  type CaptureFile,
  type CaptureSource,
  type OpenCapture,
  type Project,
  redactFindings,
} from "@callpact/project";
import type { CaptureRedactor, RedactionRun } from "@callpact/redact";
import type { NormalizedFile } from "@callpact/report";
import { formatJson, parseJson, stringifyJson, toCanonicalJson } from "@callpact/utils";
import { createSampler } from "./sampler.ts";

export interface FixtureOptions {
  project: Project;
  capture: OpenCapture;
  /** Shared by the fixtures of a run. */
  spool: ByteSpool;
  /** Absent under `--no-redact`. */
  redaction: RedactionRun | undefined;
  sample: number | undefined;
  includeSource: boolean;
}

/** Small enough that the calls of a block are collected before V8 promotes them to the old generation. */
const CALLS_PER_BLOCK = 50;

/** The fixture of one capture. Call `scanCapture` on every fixture of a run before any `streamContent`. */
export class Fixture {
  findings: Finding[] = [];
  readonly entry: NormalizedFile;
  readonly #source: CaptureSource;
  readonly #redactor: CaptureRedactor | undefined;
  /** The spool's blocks that hold this capture's calls, each a JSON list. */
  readonly #blockIndexes: number[] = [];
  #readFindings: Finding[] = [];
  readonly #options: FixtureOptions;

  constructor(source: CaptureSource<CaptureFile>, outputPath: string | undefined, options: FixtureOptions) {
    this.#source = source;
    this.#redactor = options.redaction?.forCapture();
    this.#options = options;
    const counts = { callsFound: 0, callsWritten: 0, skipped: 0, changed: false, replacements: 0 };
    this.entry = { inputPath: source.file.path, ...(outputPath !== undefined && { outputPath }), ...counts };
  }

  /** First pass: collects secrets and spools the calls, since a later record or file may mark a value as secret. */
  async scanCapture(): Promise<void> {
    const { project, capture, spool, sample } = this.#options;
    const [source, entry, redactor] = [this.#source, this.entry, this.#redactor];
    const sampleCalls = sample === undefined ? undefined : createSampler(sample, project);
    const onCalls = async (calls: ToolCall[]): Promise<void> => {
      const sampledCalls = sampleCalls ? await sampleCalls(calls) : calls;
      entry.callsFound += calls.length;
      entry.callsWritten += sampledCalls.length;
      for (let index = 0; index < sampledCalls.length; index += CALLS_PER_BLOCK)
        this.#blockIndexes.push(
          spool.push(Buffer.from(toCanonicalJson(sampledCalls.slice(index, index + CALLS_PER_BLOCK)))),
        );
    };
    const { findings, skipped } = redactor
      ? await capture.collectSecrets(source, redactor, { onCalls })
      : await capture.readCalls(source, (capturedCalls) => onCalls(capturedCalls.map(({ call }) => call)));
    entry.skipped = skipped;
    this.#readFindings = findings;
  }

  /** `entry` and `findings` are complete once this is exhausted. */
  async *streamContent(): AsyncGenerator<string> {
    const { capture, spool, includeSource } = this.#options;
    const [entry, redactor] = [this.entry, this.#redactor];
    const redact = redactor?.extract() ?? ((call: ToolCall) => call);
    let separator = "[";
    for (const index of this.#blockIndexes) {
      const calls = (parseJson(spool.readBlock(index).toString()) as ToolCall[]).map((call) =>
        toNormalizedCall(redact(call), { includeSource }),
      );
      await redactor?.settle();
      yield entry.callsWritten === 1
        ? formatJson(calls[0])
        : separator + stringifyJson(calls, { indent: 2 }).slice(1, -2);
      separator = ",";
    }
    if (entry.callsWritten !== 1) yield entry.callsWritten === 0 ? "[]\n" : "\n]\n";

    entry.replacements = redactor?.replacements ?? 0;
    const verdictFindings = redactor?.verdictFindings.map((finding) => ({ ...finding, file: entry.inputPath })) ?? [];
    const findings = [...this.#readFindings, ...verdictFindings];
    if (findings.length === 0) return;
    this.findings = redactor ? redactFindings(redactor.forReports(), findings) : await capture.redactFindings(findings);
  }
}
