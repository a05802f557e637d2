import type { Options } from "tsup";
import { readManifest } from "./workspace.ts";

/** The source of each of a package's exports, and of its bin. */
export function listEntryFiles(directory: string): string[] {
  const { bin, exports } = readManifest(directory);
  const sources = Object.values(exports).flatMap((target) =>
    typeof target === "string" ? [] : (target["@callpact/source"] ?? []),
  );
  return [...sources, ...(bin ? ["src/bin.ts"] : [])].map((source) => `${directory}/${source}`);
}

export const BUNDLE_OPTIONS: Options = {
  format: "esm",
  target: "node26",
  splitting: true,
  clean: true,
  removeNodeProtocol: false,
};
