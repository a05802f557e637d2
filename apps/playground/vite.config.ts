import { defaultClientConditions, defineConfig } from "vite";

export default defineConfig({
  base: "./",
  resolve: { conditions: ["@callpact/source", ...defaultClientConditions] },
  worker: { format: "es" },
  build: { chunkSizeWarningLimit: 1000 },
});
