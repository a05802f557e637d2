import { randomBytes } from "node:crypto";
import { appendFileSync } from "node:fs";
import { CallpactError, type Finding } from "@callpact/core";
import { getErrorMessage, tryParseJson } from "@callpact/utils";
import { readText } from "../writing/compare-content.ts";
import { createWriteFinding } from "../writing/findings.ts";
import { StoreDirectory } from "./document-directory.ts";
import { createScenarioFileFinding } from "./findings.ts";

export interface LedgerLine {
  /** Undefined when the line is not JSON. */
  value: unknown;
  file: string;
  line: number;
}

/**
 * Each run appends to a separate file, one line per result. An interrupted run therefore keeps its results,
 * concurrent runs share nothing, and git has nothing to merge.
 */
export class LedgerDirectory extends StoreDirectory {
  #runFile: Promise<{ path: string; file: string }> | undefined;

  /** Throws `CallpactError` if the write fails. */
  async append(entry: object): Promise<void> {
    const text = `${JSON.stringify(entry)}\n`;
    const isFirst = this.#runFile === undefined;
    const { path, file } = await (this.#runFile ??= this.#createRunFile(text));
    try {
      if (!isFirst) appendFileSync(path, text);
    } catch (cause) {
      const finding = createWriteFinding("write.failed", { message: getErrorMessage(cause), file });
      throw new CallpactError(finding, { cause });
    }
  }

  async #createRunFile(content: string): Promise<{ path: string; file: string }> {
    const timestamp = new Date().toISOString().replace(/[-:]|\.\d+/g, "");
    const location = this.locateFile(`${timestamp}-${randomBytes(6).toString("hex")}.jsonl`);
    await this.writePlannedFile({ path: location.path, content, mayReplace: () => false });
    return location;
  }

  read(): { lines: LedgerLine[]; findings: Finding[] } {
    const lines: LedgerLine[] = [];
    const findings: Finding[] = [];
    for (const { path, file } of this.listFiles(".jsonl").map((name) => this.locateFile(name))) {
      const lineTexts = readText(path).split("\n");
      for (const [index, text] of lineTexts.entries()) {
        const [value, line] = [tryParseJson(text), index + 1];
        if (value === undefined && line === lineTexts.length && text.startsWith("{")) {
          const message = "The last line is cut off.";
          findings.push(createScenarioFileFinding("ledger.torn-entry", { message, file, line }));
        } else if (text.trim() !== "") lines.push({ value, file, line });
      }
    }
    return { lines, findings };
  }
}
