#!/usr/bin/env node
import { enableCompileCache } from "node:module";
import manifest from "../package.json" with { type: "json" };

// The compile cache covers only the modules that are imported after this call.
enableCompileCache();

const { main } = await import("@callpact/cli");
await main({
  version: manifest.version,
  entry: new URL(import.meta.url),
  loadProviders: async () => (await import("./providers.ts")).providers,
});
