import { defineConfig } from "tsup";
import { BUNDLE_OPTIONS, listEntryFiles } from "./scripts/bundle-options.ts";

// npm sees only the root manifest in a git install, so the root ships every workspace package in one bundle.
export default defineConfig({
  ...BUNDLE_OPTIONS,
  entry: listEntryFiles("packages/callpact"),
  noExternal: [/^@callpact\//],
  esbuildOptions(options) {
    options.conditions = ["@callpact/source"];
    // Otherwise each command gets its own slice of core, and Node is slower to link many small files than a few large ones.
    options.ignoreAnnotations = true;
  },
});
