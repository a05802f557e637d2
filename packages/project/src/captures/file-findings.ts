import type { Finding } from "@callpact/core";
import { createReadingFinding } from "@callpact/core/internal";
import { formatNumber } from "@callpact/utils";

/** Further findings of one id in one file are only counted, to bound memory. */
const MAX_FINDINGS_PER_ID = 1000;

/** The findings of one capture. */
export class FileFindings {
  readonly #file: string;
  readonly #retainedFindings: Finding[] = [];
  #countersById: Map<string, { count: number; overflow?: Finding }> | undefined;
  hasError = false;

  constructor(file: string) {
    this.#file = file;
  }

  add(finding: Finding): void {
    this.hasError ||= finding.severity === "error";
    this.#countersById ??= new Map();
    const counter = this.#countersById.getOrInsert(finding.id, { count: 0 });
    if (++counter.count <= MAX_FINDINGS_PER_ID) this.#retainedFindings.push({ ...finding, file: this.#file });
    else counter.overflow ??= { ...finding, file: this.#file };
  }

  /** Sorted by line. If no record parsed, the per-line syntax errors collapse into one finding for the file. */
  listFindings(hasRecords: boolean): Finding[] {
    if (!this.#countersById) return [];
    const invalidJsonId = "capture.file-invalid-json";
    if (!hasRecords && (this.#countersById.get(invalidJsonId)?.count ?? 0) > 1) {
      const cause = /: .*/.exec(this.#retainedFindings[0]?.message ?? "")?.[0] ?? ".";
      const message = `The file is not JSON, JSONL, server-sent events, HAR or a cassette${cause}`;
      return [
        createReadingFinding(invalidJsonId, {
          message,
          file: this.#file,
          line: this.#retainedFindings[0]?.line,
        }),
        ...this.#retainedFindings.filter(({ id }) => id !== invalidJsonId),
      ];
    }
    const overflowFindings = [...this.#countersById.values()].flatMap(({ count, overflow }) => {
      if (!overflow) return [];
      const message = `${overflow.message} There are ${formatNumber(count - MAX_FINDINGS_PER_ID)} like this from here on.`;
      return { ...overflow, message };
    });
    return [...this.#retainedFindings, ...overflowFindings].sort((left, right) => (left.line ?? 0) - (right.line ?? 0));
  }
}
