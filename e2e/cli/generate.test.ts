import { describe, expect, it } from "vitest";
import { createProject } from "../../test-support/project.ts";

const MANIFEST_PATH = ".callpact/manifest.json";
const listIds = (findings: { id: string }[]) => findings.map(({ id }) => id);

describe("generate and artifacts", () => {
  const createConfig = (contracts: string, extraSettings = "") => `import { defineToolContract } from "callpact";
    import { z } from "zod";
    const tool = (name, shape, examples) => defineToolContract({ name, description: "A tool.", input: z.object(shape), examples });
    export default { contracts: [${contracts}], ${extraSettings} };`;

  it("generate fixtures that validate accepts, and fail for stale files only under --check", async () => {
    const scenario = {
      version: 1,
      id: "asks",
      messages: [{ role: "user", content: "Hello" }],
      expect: { calls: [] },
    };
    const extraSettings = `targets: ["openai-strict", "anthropic"], scenarios: [${JSON.stringify(scenario)}]`;
    const project = createProject({
      "callpact.config.mjs": createConfig('tool("ping", {}), tool("say", { text: z.string() })', extraSettings),
    });
    const { code, json } = await project.run(["generate", "--json"]);
    const expected = [
      "schemas/say.openai-strict.json",
      "schemas/say.anthropic.json",
      "scenarios/asks.json",
      "docs/index.md",
      "tools.json",
    ];
    expect([code, json.artifacts.created]).toEqual([
      0,
      expect.arrayContaining(expected.map((path) => `.callpact/${path}`)),
    ]);
    const validated = await project.run(["validate", ".callpact/fixtures/*valid.json", "--json"]);
    expect(validated.json.results.map(({ ok, file }: any) => [file.split("/").pop(), ok])).toEqual([
      ["ping.invalid.json", false],
      ["ping.valid.json", true],
      ["say.invalid.json", false],
      ["say.valid.json", true],
    ]);

    project.write({
      "callpact.config.mjs": createConfig('tool("say", { text: z.string().min(2) })', extraSettings),
    });
    const before = project.read(MANIFEST_PATH);
    const [plain, checked] = await Promise.all([
      project.run(["artifacts"]),
      project.run(["artifacts", "--check", "--json"]),
    ]);
    expect([plain.code, checked.code, project.read(MANIFEST_PATH)]).toEqual([0, 1, before]);
    expect(plain.stdout).toMatch(/stale +\.callpact\/tools\.json[^]*cleanable +\.callpact\/docs\/ping\.md/);
    expect(checked.json.artifactInspection).toMatchObject({ checked: true, fresh: false, missing: [] });
  });

  it("write nothing while two tools share a name", async () => {
    const project = createProject({ "callpact.config.mjs": createConfig('tool("a", {}), tool("a", {})') });
    const { code, json } = await project.run(["generate", "--json", "--ignore", "contract.duplicate-name"]);
    expect([code, listIds(json.findings), project.exists(".callpact")]).toEqual([
      1,
      ["contract.duplicate-name"],
      false,
    ]);
  });

  it("report an invalid example, and never write it", async () => {
    const project = createProject({
      "callpact.config.mjs": createConfig('tool("a", { n: z.number() }, [{ n: "one" }])'),
    });
    const { code, json } = await project.run(["generate", "--json"]);
    expect([code, listIds(json.findings)]).toEqual([1, ["schema.example-invalid"]]);
    expect(JSON.parse(project.read(".callpact/fixtures/a.valid.json")).arguments).toEqual({ n: 1 });
  });
});
