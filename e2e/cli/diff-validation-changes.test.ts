import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { createProject } from "../../test-support/project.ts";

/** A config with one tool for each member of `fields`, whose only argument is `value`. */
const createConfig = (
  fields,
  { header = "", extraSettings = "" } = {},
) => `import { defineToolContract } from "callpact";
import { z } from "zod";
${header}
const define = (name, value) => defineToolContract({ name, description: "Does it.", input: z.object({ value }) });
export default { contracts: [${Object.entries(fields)
  .map(([name, field]) => `define("${name}", ${String(field)})`)
  .join()}], ${extraSettings} };`;

const formatCalls = (calls) => calls.map(([name, value]) => JSON.stringify({ name, arguments: { value } })).join("\n");
const DIFF_ARGS = ["diff", "--against", ".callpact/tools.json", "--json"];

async function generateBaseline(files, link = {}) {
  const project = createProject(files, link);
  expect((await project.run(["generate"])).code).toBe(0);
  return project;
}

async function compareConfigs(before, after, calls?) {
  const project = await generateBaseline({ "callpact.config.ts": createConfig(before) });
  project.write({ "callpact.config.ts": createConfig(after), "calls.jsonl": formatCalls(calls ?? []) });
  const { code, json } = await project.run(calls ? [...DIFF_ARGS, "calls.jsonl"] : DIFF_ARGS);
  const changes: any = Object.groupBy(json.changes, ({ tool }) => tool);
  return { project, code, changes, replay: json.diff.replay };
}

describe("diff of validation code", { timeout: 120_000 }, () => {
  it("proves a break with the real contract, or with a stored case", async () => {
    const { code, changes } = await compareConfigs(
      {
        added: "z.int()",
        catches: "z.boolean().catch(false)",
        coerces: "z.coerce.number()",
        order: "z.union([z.object({ id: z.int(), note: z.string() }), z.object({ id: z.int() })])",
        stored: "z.int().min(1).max(40).refine((n) => n !== 7)",
        time: "z.iso.datetime({ local: true })",
      },
      {
        added: "z.int().refine((n) => n % 2 === 1)",
        catches: "z.boolean()",
        coerces: "z.number()",
        order: "z.union([z.object({ id: z.int() }), z.object({ id: z.int(), note: z.string() })])",
        stored: "z.int().min(1).max(40).refine((n) => n < 40)",
        time: "z.iso.datetime()",
      },
    );
    const getWitness = (tool) => changes[tool].findLast(({ level }) => level === "breaking").witness.value;
    expect(code).toBe(1);
    expect(Math.abs(getWitness("added") % 2)).toBe(0);
    expect(getWitness("catches")).toBeNull();
    expect(getWitness("coerces")).toMatch(/^\d+$/);
    expect(getWitness("order")).toHaveProperty("note");
    expect(getWitness("stored")).toBe(40);
    expect(getWitness("time")).not.toMatch(/Z$/);
  });

  it("shows no witness that the old code may have refused, and exits 4 until that is waived", async () => {
    const after = { limit: "z.string().max(500)" };
    const { project, code, changes } = await compareConfigs(
      { limit: "z.string().refine((text) => text.length <= 500)" },
      after,
    );
    expect(code).toBe(4);
    expect(changes.limit).toMatchObject([{ id: "bound-tightened", undecided: true }, { id: "validation-changed" }]);
    expect(changes.limit.filter((change) => "witness" in change)).toEqual([]);
    const [{ fingerprint }] = changes.limit;
    expect((await project.run(DIFF_ARGS.slice(0, -1))).stdout).toContain(fingerprint);
    project.write({
      "callpact.config.ts": createConfig(after, {
        extraSettings: `waivers: [{ fingerprint: "${fingerprint}", reason: "Same limit." }]`,
      }),
    });
    expect((await project.run(DIFF_ARGS)).code).toBe(0);
  });

  it("keeps a witness that unchanged code accepts, and passes a change that only accepts more", async () => {
    const { changes } = await compareConfigs(
      { bound: "z.int().max(90).refine((n) => n % 2 === 0)", loose: "z.number().refine((n) => n > 3)" },
      { bound: "z.int().max(50).refine((n) => n % 2 === 0)", loose: "z.coerce.number()" },
    );
    expect(changes.bound[0].witness.value % 2).toBe(0);
    expect(changes.loose).toMatchObject([
      { level: "behavior", message: expect.stringContaining("refinement removed") },
    ]);
    expect(changes.loose[0].undecided).toBeUndefined();
  });

  it("passes a new optional property or tagged branch that has code of its own", async () => {
    const branch = (tag) => `z.object({ tag: z.literal("${tag}"), text: z.string().trim() })`;
    const { code, changes } = await compareConfigs(
      { branch: `z.discriminatedUnion("tag", [${branch("b")}])`, property: "z.object({ id: z.int() })" },
      {
        branch: `z.discriminatedUnion("tag", [${branch("a")}, ${branch("b")}])`,
        property: "z.object({ id: z.int(), note: z.string().trim().refine(Boolean).optional() })",
      },
    );
    expect(code).toBe(0);
    expect(changes).toMatchObject({ branch: [{ level: "safe" }], property: [{ level: "safe" }] });
  });

  it("replays recorded calls through the real contract", async () => {
    const same = "z.string().refine(async (text) => text !== 'bad')";
    const { code, changes, replay } = await compareConfigs(
      {
        flags: "z.string().regex(/^[a-z]{7}$/i)",
        same,
        words: "z.string().refine((text) => text !== 'one')",
      },
      { flags: "z.string().regex(/^[a-z]{7}$/)", same, words: "z.string().refine((text) => text !== 'two')" },
      [
        ["flags", "ABCDEFG"],
        ["same", "bad"],
        ["words", "two"],
        ["words", "three"],
      ],
    );
    expect(code).toBe(1);
    expect(replay).toEqual({ calls: 4, broken: 2, alreadyInvalid: 1 });
    expect(Object.keys(changes)).toEqual(["flags", "words"]);
    expect(changes.words).toMatchObject([{ level: "breaking", brokenCalls: { places: [{ line: 3 }] } }]);
  });

  it("gives JavaScript and TypeScript one fingerprint, and sees an imported constant change", async () => {
    const header = (extension) => `import { isShort, LIMIT } from "./rules.${extension}";`;
    const project = await generateBaseline({
      "callpact.config.ts": createConfig(
        {
          tool: "z.string().refine((text: string): boolean => /* Short. */ isShort(text!) && (text as string).length !== LIMIT)",
        },
        { header: header("ts") },
      ),
      "rules.ts":
        "export const LIMIT: number = 9000;\nexport function isShort(text: string) { return text.length < LIMIT; }",
      "rules.mjs": "export const LIMIT = 9e3, isShort = t => t.length < LIMIT",
      "other.mjs": createConfig(
        { tool: "z.string().refine(t=>isShort(t)&&t.length!==LIMIT)" },
        { header: header("mjs") },
      ),
    });
    const args = [...DIFF_ARGS, "--config", "other.mjs"];
    expect((await project.run(args)).json.changes).toEqual([]);
    project.write({ "rules.mjs": "export const LIMIT = 8e3, isShort = t => t.length < LIMIT" });
    expect((await project.run(args)).json).toMatchObject({
      exitCode: 4,
      changes: [{ id: "validation-changed", path: "value" }],
    });
  });

  it("reads a snapshot as --tools without a change", async () => {
    const project = await generateBaseline({
      "callpact.config.ts": createConfig({ tool: "z.string().trim()" }),
    });
    expect((await project.run([...DIFF_ARGS, "--tools", ".callpact/tools.json"])).json).toMatchObject({
      exitCode: 0,
      changes: [],
    });
  });

  it("sees the schema inside an AI SDK wrapper, and needsApproval", async () => {
    const createTools = (refinement, needsApproval) => `import { tool, zodSchema } from "ai";
import { z } from "zod";
const inputSchema = zodSchema(z.object({ value: z.int()${refinement} }));
export default { contracts: { pay: tool({ description: "Pays.", inputSchema, needsApproval: ${needsApproval} }) } };`;
    const project = await generateBaseline({ "callpact.config.ts": createTools("", true) }, { ai: "e2e" });
    project.write({ "callpact.config.ts": createTools(".refine((n) => n < 999)", false) });
    expect((await project.run(DIFF_ARGS)).json.changes).toMatchObject([
      { id: "validation-changed", path: "value" },
      { id: "field-changed", message: "The field needsApproval was removed." },
    ]);
  });

  it("compares a version 1 snapshot on what it holds", async () => {
    const createVersion = (extraSettings) => `import { defineToolContract } from "callpact";
import { z } from "zod";
const input = z.object({ amount: z.number().refine((n) => n <= 100), ${extraSettings} });
export default { contracts: [defineToolContract({ name: "tool", description: "Does it.", input })] };`;
    const project = createProject({
      ".callpact/tools.json": readFileSync(new URL("__fixtures__/version-1/tools.json", import.meta.url)),
      "callpact.config.ts": createVersion("note: z.string().optional()"),
      "calls.jsonl": JSON.stringify({ name: "tool", arguments: { amount: 101 } }),
    });
    expect((await project.run(DIFF_ARGS)).json).toMatchObject({
      exitCode: 0,
      changes: [],
      findings: [{ id: "diff.baseline-outdated" }],
    });
    expect((await project.run([...DIFF_ARGS, "calls.jsonl"])).json).toMatchObject({
      exitCode: 4,
      changes: [{ id: "call-undecided" }],
    });
    project.write({ "callpact.config.ts": createVersion("") });
    expect((await project.run(DIFF_ARGS)).json).toMatchObject({
      exitCode: 1,
      changes: [{ id: "property-removed", path: "note" }],
    });
  });
});
