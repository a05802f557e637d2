/** Returns `config` with its literal types. The `callpact` package's `defineConfig` also checks the keys' types. */
export function defineConfig<const Config extends object>(config: Config): Config {
  return config;
}
