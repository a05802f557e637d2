import { expect, it } from "vitest";
import { createProject } from "../../../../test-support/project.ts";
import { DocumentDirectory } from "./document-directory.ts";

it("scans a directory for orphaned temporary files only on its first write", async () => {
  const orphanPath = "recordings/.callpact-99999999-aa-0.tmp";
  const project = createProject({ [orphanPath]: "" });
  const directory = new DocumentDirectory(project.path("recordings"), project.root);
  await directory.write("a", { kind: "test" });
  expect(project.exists(orphanPath)).toBe(false);
  project.write({ [orphanPath]: "" });
  await directory.write("b", { kind: "test" });
  expect([project.exists(orphanPath), directory.read("b")]).toEqual([true, { kind: "test" }]);
});
