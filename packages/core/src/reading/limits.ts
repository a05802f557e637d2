const MEGABYTE = 1024 * 1024;

/** Input limits. Exceeding one gives a finding that names it. `docs/limits.md` lists them. */
export const READING_LIMITS = {
  /** One JSON document, line, event or decompressed body. */
  documentBytes: 256 * MEGABYTE,
  /** Nesting depth of objects and arrays, in a record or in a call's arguments. */
  depth: 256,
  /** The same, in a tool's definition, where each level of a schema takes two. */
  toolDepth: 1000,
  /** A YAML cassette, which takes far more memory than JSON to parse. */
  yamlBytes: 64 * MEGABYTE,
  /** How far YAML aliases may multiply a cassette. */
  yamlAliases: 10_000,
  /** How many times its own size a gzip stream may grow, once it is past `documentBytes`. */
  compressionRatio: 500,
  /** The minimum number of recent calls that are cached for deduplication. */
  cachedCalls: 100_000,
  /** Choices or candidates of one reply. */
  choices: 1000,
  /** Streams that may be unfinished at once. */
  openStreams: 10_000,
} as const;

export function exceedsDepth(value: unknown, remainingDepth: number = READING_LIMITS.depth): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (remainingDepth === 0) return true;
  if (Array.isArray(value)) {
    for (const item of value) if (typeof item === "object" && exceedsDepth(item, remainingDepth - 1)) return true;
    return false;
  }
  for (const key in value) {
    const item = (value as Record<string, unknown>)[key];
    if (typeof item === "object" && exceedsDepth(item, remainingDepth - 1)) return true;
  }
  return false;
}
