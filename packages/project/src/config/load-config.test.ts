import { expect, it } from "vitest";
import { createProject } from "../../../../test-support/project.ts";
import { loadConfig } from "./load-config.ts";

it.each(["ts", "mts", "js", "mjs"])("evaluates an edited .%s config again", async (extension) => {
  const project = createProject();
  for (const outDir of ["first", "second", "third"]) {
    project.write({ [`callpact.config.${extension}`]: `export default { outDir: await "${outDir}" };` });
    expect((await loadConfig(project.root, undefined))?.config).toEqual({ outDir });
  }
});

it("evaluates an edited TypeScript import of the config again", async () => {
  const project = createProject({
    "callpact.config.ts": 'import { outDir } from "./paths.ts"; export default { outDir };',
  });
  for (const outDir of ["first", "second"]) {
    project.write({ "paths.ts": `export const outDir: string = "${outDir}";` });
    expect((await loadConfig(project.root, undefined))?.config).toEqual({ outDir });
  }
});
