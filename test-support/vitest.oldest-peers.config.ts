// Runs the connector tests with each SDK taken from PEER_DIRECTORY, where the install test puts the oldest versions.
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vitest/config";
import { readManifest, repoRoot } from "../scripts/workspace.ts";

const conditions = ["@callpact/source", "node"];
const peerDirectory = process.env.PEER_DIRECTORY!;
const sdkNames = Object.keys(readManifest(peerDirectory).dependencies!);

export default defineConfig({
  root: repoRoot,
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  plugins: [
    {
      name: "oldest-peers",
      enforce: "pre",
      async resolveId(specifier) {
        if (!sdkNames.includes(specifier)) return undefined;
        const resolved = await this.resolve(specifier, join(peerDirectory, "package.json"));
        if (resolved?.id.startsWith(realpathSync(peerDirectory))) return resolved;
        throw new Error(`${specifier} did not resolve into ${peerDirectory}.`);
      },
    },
  ],
  test: { include: ["e2e/connectors/*.test.ts"], testTimeout: 60_000 },
});
