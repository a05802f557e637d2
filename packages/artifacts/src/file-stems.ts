import { hashText } from "./artifact.ts";

/** Excludes the device names of Windows. */
const PORTABLE_STEM_PATTERN = /^(?!(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))\w[\w.-]{0,99}$/i;

/** The safe characters of `name`, and a hash that makes the stem unique. */
function createHashedStem(name: string): string {
  const readable = name.replace(/[^\w-]+/g, "_").slice(0, 64);
  return `${readable.replace(/^-|^$/, "_")}-${hashText(JSON.stringify(name)).slice(0, 10)}`;
}

/**
 * A file name for each name, which may come from an untrusted server. No stem has a path separator, and no two
 * are one file on macOS or Windows. `reserved` stems are in lower case.
 */
export function createFileStems(names: readonly string[], reserved: string[] = []): Map<string, string> {
  const useCounts = new Map(reserved.map((stem) => [stem, 1]));
  const countUse = (stem: string): void =>
    void useCounts.set(stem.toLowerCase(), (useCounts.get(stem.toLowerCase()) ?? 0) + 1);
  const isUsableStem = (name: string): boolean =>
    PORTABLE_STEM_PATTERN.test(name) && useCounts.get(name.toLowerCase()) === 1;
  names.forEach(countUse);
  // A name that equals another name's hashed stem is hashed too.
  for (const name of names.filter((candidate) => !isUsableStem(candidate))) countUse(createHashedStem(name));
  return new Map(names.map((name) => [name, isUsableStem(name) ? name : createHashedStem(name)]));
}
