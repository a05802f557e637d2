// The `callpact` entry imports this package and must bundle for browsers, so Node's modules are loaded on first use.

type Zlib = typeof import("node:zlib");
type Yaml = typeof import("yaml");

let yaml: Yaml | undefined;

/** False in a browser or an edge runtime, where nothing else in this package may be called. */
export const hasNodeBuiltins = (): boolean =>
  typeof Buffer === "function" && globalThis.process?.getBuiltinModule?.("node:zlib") !== undefined;

export const loadZlib = (): Zlib => process.getBuiltinModule("node:zlib");

export const isUtf8 = (bytes: Uint8Array): boolean => process.getBuiltinModule("node:buffer").isUtf8(bytes);

export const isAscii = (bytes: Uint8Array): boolean => process.getBuiltinModule("node:buffer").isAscii(bytes);

export const getHeapLimitBytes = (): number => process.getBuiltinModule("node:v8").getHeapStatistics().heap_size_limit;

/** Synchronous, and lazy because most runs read no cassette. */
export const loadYaml = (): Yaml =>
  (yaml ??= process.getBuiltinModule("node:module").createRequire(import.meta.url)("yaml") as Yaml);
