import type { ReadOptions } from "@callpact/core";
import { feedCapture, hasNodeBuiltins } from "@callpact/traces";
import { withProviders } from "./with-providers.ts";

const CONTAINER_READ_OPTIONS: ReadOptions = hasNodeBuiltins() ? { feedCapture } : {};
const DEFAULT_OPTIONS = withProviders(CONTAINER_READ_OPTIONS);

/** The options with every built-in provider and, in Node, every container that `callpact validate` reads. */
export function withCaptureReaders<Options extends ReadOptions>(options?: Options): Options {
  return options ? { ...CONTAINER_READ_OPTIONS, ...withProviders(options) } : (DEFAULT_OPTIONS as Options);
}
