import { readFileSync } from "node:fs";
import { join } from "node:path";

const corpusRoot = process.env.CALLPACT_CORPUS;

/** Use with `describe.skipIf(isCorpusMissing)`, and read the corpus only inside tests. */
export const isCorpusMissing = !corpusRoot;

export const getCorpusPath = (...parts: string[]) => join(corpusRoot ?? "", ...parts);

export const readCorpusJson = (...parts: string[]) => JSON.parse(readFileSync(getCorpusPath(...parts), "utf8"));
