import { basename } from "node:path";
import type { Finding } from "@callpact/core";
import {
  type CaptureFile,
  type CaptureSource,
  getFileVersion,
  type OpenCapture,
  redactFindings,
} from "@callpact/project";
import { type CaptureRedactor, createRedactionFinding, type RedactionRun } from "@callpact/redact";
import type { RedactedFile } from "@callpact/report";
import { readTrace, type TraceBatch, writeTrace } from "@callpact/traces";
import { CallCounter } from "./call-counter.ts";
import { createRedactInputFinding } from "./findings.ts";

/** Only `validate` reports these. The text that they concern is still redacted. */
const IGNORED_FINDING_IDS = new Set([
  "capture.reply-malformed",
  "capture.call-skipped",
  "capture.expectations-skipped",
]);

/** Part of such a file can look like a call, as `{"name": "backup", "args": {}}` does. */
const SETTINGS_FILE_PATTERN = /^(?:(?:.+\.)?config|(?:app)?settings|launch|tasks)(?:\..+)?\.json$/i;

const MAX_ALWAYS_VERIFIED_BYTES = 4 * 1024 * 1024;

/** The redaction of one file. Call `scanCapture`, `checkSharedSecrets` and `streamContent`, in that order. */
export class FileRedaction {
  readonly file: CaptureFile;
  readonly source: CaptureSource;
  readonly entry: RedactedFile;
  /** From before the first pass. Absent for a pipe. */
  readonly fileVersion: string | undefined;
  readonly #run: RedactionRun;
  readonly #redactor: CaptureRedactor;
  readonly #findings: Finding[] = [];
  /** Why the file must not be rewritten in place: it is neither model traffic nor an HTTP recording. */
  #notCaptureReason: string | undefined;

  constructor(run: RedactionRun, source: CaptureSource<CaptureFile>, destination: string | undefined) {
    const { file } = source;
    this.#run = run;
    this.#redactor = run.forCapture();
    this.file = file;
    this.source = source;
    this.fileVersion = source.isRegularFile ? getFileVersion(file.absolutePath as string) : undefined;
    this.entry = {
      path: file.path,
      ...(destination !== undefined && { destination }),
      changed: false,
      replacements: 0,
    };
  }

  /** Valid after `checkSharedSecrets`. */
  get needsRewriting(): boolean {
    return !this.entry.refused && this.#redactor.replacements > 0;
  }

  /** Call this last: it resets the redactor. */
  takeFindings(): Finding[] {
    return this.#findings.length > 0 ? redactFindings(this.#redactor.forReports(), this.#findings) : [];
  }

  async scanCapture(capture: OpenCapture): Promise<void> {
    const [run, redactor] = [this.#run, this.#redactor];
    let [isRecording, isEmpty] = [false, true];
    const { findings } = await capture.collectSecrets(this.source, redactor, {
      onBatch({ records }) {
        isEmpty &&= records.length === 0;
        isRecording ||= records.at(-1)?.part === "envelope";
      },
    });
    if (!isRecording && this.entry.destination === undefined) {
      if (findings.some(({ id }) => id === "capture.unrecognised")) this.#notCaptureReason = "holds no model traffic";
      else if (SETTINGS_FILE_PATTERN.test(basename(this.file.path)))
        this.#notCaptureReason = "is named like a settings file";
    }
    if (this.#rejectIfNotCapture()) return;
    for (const finding of findings) {
      // A cassette of another service has no calls, but its credentials must still be removed.
      const isRedactableWithoutCalls =
        finding.id === "capture.unrecognised" && (isEmpty || isRecording || run.worksWithoutCalls);
      if (!IGNORED_FINDING_IDS.has(finding.id))
        this.#findings.push(isRedactableWithoutCalls ? { ...finding, severity: "warning" } : finding);
    }
    const errors = this.#findings.filter(({ severity }) => severity === "error");
    if (errors.some(({ id }) => id === "capture.file-read-failed")) this.#rejectFile(...this.#findings.splice(0));
    else if (errors.length > 0) {
      const message = "Part of the file could not be read, so it cannot be redacted safely. It was left as it is.";
      const suggestion = "Fix or remove that part, or extract the calls with `callpact normalize`.";
      this.#rejectFile(createRedactionFinding("redaction.unsafe", { message, suggestion }));
    } else if (redactor.verdictFindings.length > 0) this.#rejectFile(...redactor.verdictFindings);
  }

  /** Searches a file without secrets for those of the other files. Call it after every file is scanned. */
  async checkSharedSecrets(): Promise<void> {
    if (this.entry.refused || this.needsRewriting || !this.#run.hasSecrets) return;
    for await (const _ of this.#rewriteBytes(this.#redactor));
    this.#rejectIfNotCapture();
  }

  #rejectIfNotCapture(): boolean {
    if (this.#notCaptureReason === undefined || !this.needsRewriting) return false;
    const message = `The file ${this.#notCaptureReason}, so it was left as it is, with its secrets.`;
    const suggestion =
      "Leave it out of the inputs. If it is a log, pass --out, or set normalization.generic for its format.";
    Object.assign(this.entry, { changed: false, replacements: 0 });
    this.#rejectFile(createRedactInputFinding("redaction.not-a-capture", { message, suggestion }));
    return true;
  }

  /** The redacted bytes. Discard them if `entry.refused` is set once the stream ends. */
  streamContent(): Iterable<Uint8Array> | AsyncIterable<Uint8Array> {
    if (this.needsRewriting) return this.#rewriteBytes(this.#redactor);
    const bytes = this.source.openBytes();
    return Buffer.isBuffer(bytes) ? [bytes] : bytes;
  }

  /** Runs the rewrite to count the replacements, and discards the output. */
  async countReplacements(): Promise<void> {
    if (this.needsRewriting) for await (const _ of this.#rewriteBytes(this.#redactor));
  }

  async *#rewriteBytes(redactor: CaptureRedactor): AsyncGenerator<Uint8Array> {
    const problems: Finding[] = [];
    const [before, after] = [new CallCounter(), new CallCounter()];
    // The output of a large log is parsed again only if a redaction path matched outside the calls.
    const verifiesOutput = redactor.selectedOutsideCalls || this.source.byteCount < MAX_ALWAYS_VERIFIED_BYTES;
    const pass = redactor.rewrite<TraceBatch>({
      finding: (finding) => finding.id === "redaction.unsafe" && (problems[0] ??= finding),
      ...(verifiesOutput && { occurrence: before.addOccurrence }),
    });
    const { source } = this;
    async function* rewriteBatches(): AsyncGenerator<TraceBatch> {
      for await (const batch of readTrace(source.openBytes(), { rewrite: true })) {
        yield* pass.push(batch);
        await redactor.settle();
      }
      yield* pass.finish(true);
      await redactor.settle();
    }
    yield* verifiesOutput
      ? after.countCalls(writeTrace(rewriteBatches()), this.#run.read)
      : writeTrace(rewriteBatches());
    problems.push(...redactor.verdictFindings);
    if (problems.length === 0 && !before.equals(after)) {
      const message = "Redacting it would change which calls it holds, so it was left as it is.";
      const suggestion =
        "A path may reach a field that the format needs. Start it with `arguments.` to keep it to calls.";
      problems.push(createRedactionFinding("redaction.unsafe", { message, suggestion }));
    }
    if (problems.length > 0) return this.#rejectFile(...problems);
    this.entry.replacements = redactor.replacements;
    this.entry.changed = redactor.replacements > 0;
  }

  #rejectFile(...reasons: Finding[]): void {
    this.entry.refused = true;
    this.#findings.push(...reasons.map((reason): Finding => ({ ...reason, file: this.file.path, essential: true })));
  }
}
