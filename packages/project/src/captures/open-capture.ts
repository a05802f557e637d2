import { CallpactError, type Finding, type ReadOptions } from "@callpact/core";
import type { CaptureRedactor, RedactionRun, Redactor } from "@callpact/redact";
import type { Project } from "../load-project.ts";
import { CaptureSource, type SourceFile } from "./capture-source.ts";
import { type CollectListener, collectCaptureSecrets } from "./collect-secrets.ts";
import { type CapturedCall, type CaptureOutcome, readOptionsOf, streamCapture } from "./read-capture.ts";

export interface OpenCaptureOptions {
  /** Reads only this format, instead of detecting it. */
  format?: string | undefined;
  /** Makes `readCalls` parse an integer past 2^53 as a bigint. */
  exact?: boolean;
  /** Makes a file with no records an error in `readCalls`, as it is in `collectSecrets`. */
  rejectsEmpty?: boolean;
  /** Called for each batch of the pass that collects secrets. */
  onCollectBatch?: (source: CaptureSource) => void;
}

/** The messages of these findings quote nothing from a capture, so they need no pass over it. */
const FIXED_MESSAGE_IDS = new Set([
  "capture.expectations-skipped",
  "capture.file-invalid-json",
  "capture.file-read-failed",
  "capture.limit-exceeded",
  "capture.records-unrecognised",
  "capture.unrecognised",
]);

const SKIPPED_TOOL_NAME_PATTERN = /^Skipped \S+ calls? to (?:the built-in )?(.*?)(?: \([^()]*\))?, which [^,]*$/s;

/** Redaction leaves a tool's name of this form as it is, so showing one needs no pass over the capture. */
export const isPlainToolName = (name: string): boolean => /^[A-Za-z_.-]{0,24}$/.test(name);

function mayQuoteSecret({ id, message }: Finding): boolean {
  const skippedName = id === "capture.call-skipped" ? SKIPPED_TOOL_NAME_PATTERN.exec(message)?.[1] : undefined;
  return skippedName === undefined ? !FIXED_MESSAGE_IDS.has(id) : !isPlainToolName(skippedName);
}

/** Copies of the findings that are safe to show, given a `redactor` that knows the capture's secrets. */
export function redactFindings(redactor: Redactor, findings: readonly Finding[]): Finding[] {
  return findings.map((finding) =>
    mayQuoteSecret(finding) ? { ...finding, message: redactor.redactText(finding.message) } : finding,
  );
}

/** The input files of one run, with one redactor for all of them. Await each method before calling another. */
export class OpenCapture<File extends SourceFile = SourceFile> {
  readonly sources: readonly CaptureSource<File>[];
  readonly readOptions: ReadOptions;
  readonly #project: Project;
  readonly #options: OpenCaptureOptions;
  #collection: Promise<CaptureRedactor> | undefined;

  constructor(project: Project, files: readonly File[], options: OpenCaptureOptions) {
    this.#project = project;
    this.#options = options;
    this.sources = files.map((file) => new CaptureSource(file));
    this.readOptions = { ...readOptionsOf(project, options.format), ...(options.exact && { exact: true }) };
  }

  /** Passes the calls of one source to `onCalls` in batches. Neither they nor the findings are redacted. */
  readCalls(source: CaptureSource, onCalls: (calls: CapturedCall[]) => unknown): Promise<CaptureOutcome> {
    return streamCapture(source, this.readOptions, onCalls, this.#options);
  }

  /**
   * A redactor that knows every secret of every source. The first call costs one pass over all of them, so make it
   * only to show captured text. Each call restarts the numbering of placeholders from 1.
   */
  async prepareRedactor(): Promise<Redactor> {
    this.#collection ??= this.#collectAllSecrets();
    return (await this.#collection).forReports();
  }

  /** Copies of the findings that are safe to show. Prepares the redactor only if one may quote a capture. */
  async redactFindings(findings: readonly Finding[]): Promise<Finding[]> {
    return findings.some(mayQuoteSecret) ? redactFindings(await this.prepareRedactor(), findings) : [...findings];
  }

  /** The project's redaction rules, for a caller that rewrites the sources. Loads the credential patterns. */
  async createRedactionRun(): Promise<RedactionRun> {
    const { RedactionRun } = await import("@callpact/redact");
    const { config, contracts } = this.#project;
    return new RedactionRun({ ...config, contracts }, this.readOptions);
  }

  /** First pass over one source, for a caller that goes on to rewrite it with `redactor`. */
  collectSecrets(
    source: CaptureSource,
    redactor: CaptureRedactor,
    listener: CollectListener = {},
  ): Promise<CaptureOutcome> {
    return collectCaptureSecrets(source, redactor, {
      ...listener,
      onBatch: (batch) => {
        this.#options.onCollectBatch?.(source);
        listener.onBatch?.(batch);
      },
    });
  }

  async #collectAllSecrets(): Promise<CaptureRedactor> {
    const redactor = (await this.createRedactionRun()).forCapture({ asksAsynchronousSchemas: false });
    for (const source of this.sources) {
      const { findings } = await this.collectSecrets(source, redactor);
      // Text that another pass read must not be shown with only some of the file's secrets known.
      const readError = source.byteCount > 0 && findings.find(({ id }) => id === "capture.file-read-failed");
      if (readError) throw new CallpactError({ ...readError, preventsRun: true });
    }
    return redactor;
  }
}

/** Opens the files, pipes and standard input of one run. Nothing is read until a method is called. */
export function openCapture<File extends SourceFile>(
  project: Project,
  files: readonly File[],
  options: OpenCaptureOptions = {},
): OpenCapture<File> {
  return new OpenCapture(project, files, options);
}
