import type { Provider } from "@callpact/core";
import { providers } from "./providers.ts";

const DEFAULT_OPTIONS = { providers };

/** The options with every built-in provider added. The caller's providers take precedence. */
export function withProviders<Options extends { providers?: readonly Provider[] | undefined }>(
  options?: Options,
): Options & { providers: readonly Provider[] } {
  if (!options) return DEFAULT_OPTIONS as Options & typeof DEFAULT_OPTIONS;
  return { ...options, providers: options.providers ? [...options.providers, ...providers] : providers };
}
