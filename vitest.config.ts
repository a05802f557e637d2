import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";

const conditions = ["@callpact/source", "node"];
const exclude = ["**/node_modules", "**/dist"];

const createTestProject = (name: string, timeout: number): TestProjectInlineConfiguration => ({
  extends: true,
  test: { name, include: [`**/*.${name}.test.ts`], exclude, testTimeout: timeout, hookTimeout: timeout },
});

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: [
            "{packages,e2e,apps,bench,scripts,docs}/**/*.test.ts",
            "examples/request-scoped-tools/**/*.test.ts",
          ],
          exclude: [...exclude, "**/*.{browser,install}.test.ts"],
          // Many tests start the CLI several times, and CI machines are slow.
          testTimeout: 120_000,
          hookTimeout: 120_000,
        },
      },
      // These need Chromium, and the package registry.
      createTestProject("browser", 120_000),
      createTestProject("install", 900_000),
    ],
  },
});
