import { existsSync, readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { CallpactError } from "@callpact/core";
import { createStoredFileFinding } from "@callpact/core/internal";
import { compareText, formatJson, getOwnProperty, tryParseJson } from "@callpact/utils";
import { formatDisplayPath, isInsideDirectory } from "../paths.ts";
import { readText } from "../writing/compare-content.ts";
import { writeFiles } from "../writing/write-files.ts";
import type { PlannedFile } from "../writing/write-plan.ts";
import { readJsonFile } from "./read-json-file.ts";

/** A directory of stored files. It may be outside the project, because the user can name it. */
export class StoreDirectory {
  readonly #directory: string;
  readonly #cwd: string;
  readonly #cleanedDirectories = new Set<string>();

  constructor(directory: string, cwd: string) {
    this.#directory = directory;
    this.#cwd = cwd;
  }

  /** The absolute path and the display path of the file `name`. */
  protected locateFile(name: string): { path: string; file: string } {
    const path = join(this.#directory, name);
    return { path, file: formatDisplayPath(this.#cwd, path) };
  }

  /** The sorted relative paths of the files with `extension`, at any depth. Empty if the directory is absent. */
  protected listFiles(extension: string): string[] {
    if (!existsSync(this.#directory)) return [];
    if (!statSync(this.#directory).isDirectory()) {
      const message = "Expected a directory, but the path is a file.";
      throw new CallpactError(createStoredFileFinding("file.damaged", { message, file: this.locateFile(".").file }));
    }
    return readdirSync(this.#directory, { recursive: true, encoding: "utf8" })
      .filter((name) => name.toLowerCase().endsWith(extension))
      .map((name) => name.replaceAll(sep, "/"))
      .sort(compareText);
  }

  /** Throws `CallpactError` if the write fails. */
  protected async writePlannedFile(file: PlannedFile): Promise<void> {
    const [cwd, cleanedDirectories] = [this.#cwd, this.#cleanedDirectories];
    const within = isInsideDirectory(cwd, this.#directory) ? cwd : this.#directory;
    const { findings } = await writeFiles([file], { cwd, within, cleanedDirectories });
    if (findings[0]) throw new CallpactError(findings[0]);
  }
}

/** A store of JSON documents, one per file. A write replaces only a document of the same `kind`. */
export class DocumentDirectory extends StoreDirectory {
  /** The display path. */
  readonly path = this.locateFile(".").file;

  names(): string[] {
    return this.listFiles(".json").map((name) => name.slice(0, -".json".length));
  }

  read(name: string): unknown {
    const { path, file } = this.locateFile(`${name}.json`);
    if (!existsSync(path)) return undefined;
    return readJsonFile(path, (details) =>
      createStoredFileFinding("file.damaged", { ...details, suggestion: "Restore or delete it.", file }),
    ).value;
  }

  write(name: string, document: object): Promise<void> {
    const mayReplace = (existingPath: string): boolean =>
      getOwnProperty(tryParseJson(readText(existingPath)), "kind") === getOwnProperty(document, "kind");
    const { path } = this.locateFile(`${name}.json`);
    return this.writePlannedFile({ path, content: formatJson(document), mayReplace });
  }
}
