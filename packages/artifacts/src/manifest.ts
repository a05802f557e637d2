import { posix } from "node:path";
import { checkFormatVersion } from "@callpact/core/internal";
import { compareText, formatJson, getOwnProperty, isArray, isObject, tryParseJson } from "@callpact/utils";
import { hashText } from "./artifact.ts";
import type { ArtifactSet } from "./create-artifacts.ts";

export interface OwnedFile {
  /** Relative to the output directory, unless the manifest was edited. */
  path: string;
  hash: string;
}

export interface StoredManifest {
  /** False for one that a merge or an edit damaged, of which only some entries could be read. */
  valid: boolean;
  generatorVersion?: string;
  files: OwnedFile[];
}

export interface ManifestOptions {
  /** Relative to the project, with forward slashes. The manifest's paths start with it. */
  outDir: string;
  version: string;
  /** Files of an earlier run that are still there. They stay listed, so that a later run can remove them. */
  leftovers?: readonly OwnedFile[];
  /** The hash to record for a file that will be left as it is, although its planned text differs. */
  getRecordedHash?: (path: string, content: string) => string | undefined;
}

const GENERATOR_PATTERN = /"generator"\s*:\s*\{[^{}]{0,200}"name"\s*:\s*"(callpact|tool-call-contract)"/;

export function formatManifest(
  set: ArtifactSet,
  { outDir, version, leftovers = [], getRecordedHash }: ManifestOptions,
): string {
  const toProjectPath = (path: string): string => (outDir === "." ? path : `${outDir}/${path}`);
  const files = [
    ...set.files.map(({ path, kind, content }) => ({
      path: toProjectPath(path),
      kind,
      hash: getRecordedHash?.(path, content) ?? hashText(content),
    })),
    ...leftovers.map(({ path, hash }) => ({ path: toProjectPath(path), kind: "leftover", hash })),
  ];
  return formatJson({
    schemaVersion: 1,
    generator: { name: "callpact", version },
    generatedAt: null,
    outDir,
    contracts: set.contracts.map((contract) => ({
      ...contract,
      artifacts: contract.artifacts.map(toProjectPath),
    })),
    files: files.sort((left, right) => compareText(left.path, right.path)),
  });
}

/** The intact entries of a manifest that has conflict markers or is truncated. */
function recoverEntries(text: string): unknown[] {
  const entries = text.matchAll(/"path":\s*("[^"\n]*")((?:(?!"path")[^{}]){0,600})/g);
  return [...entries].flatMap(([, path = "", fields = ""]) => {
    // Each side of a conflict has its own hash.
    const hashes = fields.match(/(?<="hash":\s*")\w+(?=")/g) ?? [""];
    return [...new Set(hashes)].map((hash) => ({ path: tryParseJson(path), hash }));
  });
}

/** Undefined when the text is some other program's manifest. Throws `CallpactError` for one from a later release. */
export function parseManifest(text: string, outDir: string, file?: string): StoredManifest | undefined {
  const stored = tryParseJson(text);
  const storedFiles = getOwnProperty(stored, "files");
  const schemaVersion = getOwnProperty(stored, "schemaVersion");
  if (!GENERATOR_PATTERN.test(text)) return undefined;
  if (Number.isInteger(schemaVersion) && Number(schemaVersion) > 0)
    checkFormatVersion("manifest", schemaVersion, 1, file);

  // The directory may have been renamed since the manifest was written.
  const storedOutDir = getOwnProperty(stored, "outDir");
  const base = typeof storedOutDir === "string" ? storedOutDir : outDir;
  const entries = isArray(storedFiles) ? storedFiles : recoverEntries(text);
  const files = entries.filter(isObject).flatMap(({ path, hash }) => {
    if (typeof path !== "string" || path.includes("\0")) return [];
    const relativePath = posix.isAbsolute(path) ? path : posix.relative(base, path);
    return [{ path: relativePath, hash: typeof hash === "string" ? hash : "" }];
  });
  const version = getOwnProperty(getOwnProperty(stored, "generator"), "version");
  return {
    valid: schemaVersion === 1 && isArray(storedFiles) && files.length === storedFiles.length,
    generatorVersion: typeof version === "string" ? version : undefined,
    files,
  };
}

/** Whether `text` still has the recorded hash, ignoring line endings and JSON formatting. */
export function isUnedited({ path, hash }: OwnedFile, text: string): boolean {
  const parsed = path.endsWith(".json") ? tryParseJson(text, true) : undefined;
  return hashText(parsed === undefined ? text.replaceAll("\r\n", "\n") : formatJson(parsed)) === hash;
}
