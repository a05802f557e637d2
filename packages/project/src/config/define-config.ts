// Browsers load this module through the `callpact` root, so it imports the config's schemas only as types.
import { defineConfig as defineAnyConfig } from "@callpact/core";
import type { output } from "zod/v4/core";
import type { configKeys } from "./config-keys.ts";

/** Mapping over `keyof Schemas` preserves each key's doc comment. */
type InferConfig<Schemas> = { [Key in keyof Schemas]?: output<Schemas[Key]> };

export interface CallpactConfig extends InferConfig<typeof configKeys> {}

export const defineConfig: <const Config extends CallpactConfig>(
  config: Config & Record<Exclude<keyof Config, keyof CallpactConfig>, never>,
) => Config = defineAnyConfig;
