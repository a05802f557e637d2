import { defineToolContract } from "@callpact/core";
import { jsonSchema } from "@callpact/json-schema";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { z } from "zod";
import { createFileStems } from "./file-stems.ts";
import { createArtifacts, formatManifest, parseManifest } from "./index.ts";

const createContract = (name: string, input: any = z.object({ text: z.string() }), options: object = {}) =>
  defineToolContract({ name, description: "A tool.", input, ...options });
const generateArtifacts = (...contracts: any[]) => createArtifacts(contracts, { targets: [] });
const generatePage = async (contract: any) =>
  (await generateArtifacts(contract)).files.find(({ kind }) => kind === "doc")!.content;

it("gives the same files in any order of contracts", async () => {
  expect(await generateArtifacts(createContract("b"), createContract("a"))).toEqual(
    await generateArtifacts(createContract("a"), createContract("b")),
  );
});

it("keeps the other tools' files when one tool is unusable or has no valid call", async () => {
  const unsatisfiableSchema = z.object({ a: z.string().refine(() => false) });
  const { contracts, findings } = await generateArtifacts(
    createContract("dated", z.object({ at: z.date() })),
    createContract("fine"),
    createContract("never", unsatisfiableSchema),
  );
  expect(findings.map(({ id, contractName }) => [id, contractName])).toEqual([
    ["schema.json-schema-unsupported", "dated"],
    ["schema.fixture-unsupported", "never"],
  ]);
  expect(contracts.map(({ artifacts }) => artifacts)).toEqual([
    ["fixtures/fine.valid.json", "fixtures/fine.invalid.json", "fixtures/fine.cases.json", "docs/fine.md"],
    ["docs/never.md"],
  ]);
});

it("gives any name a unique, portable file name", async () => {
  const unsafeNameArbitrary = fc.constantFrom(
    "../up",
    "a/b",
    "a\\b",
    "a_b",
    "CON",
    "nul.x",
    "Get",
    "get",
    "index",
    ".",
    "x".repeat(300),
    "__proto__",
    "\ud800",
    "\ud801",
  );
  const property = fc.property(fc.uniqueArray(fc.oneof(unsafeNameArbitrary, fc.string())), (names) => {
    const stems = [...createFileStems(names, ["index"]).values()].map((stem) => stem.toLowerCase());
    expect(new Set([...stems, "index"]).size).toBe(names.length + 1);
    expect(stems.filter((stem) => !/^\w[\w.-]{0,99}$/.test(stem) || /^(con|nul)(\.|$)/.test(stem))).toEqual([]);
  });
  await fc.assert(property, { seed: 4 });
  const hashedStem = createFileStems(["a/b"]).get("a/b")!;
  expect(new Set(createFileStems(["a/b", hashedStem]).values()).size).toBe(2);
});

it("lists nested, recursive and alternative fields", async () => {
  const node = z.object({
    label: z.string().describe("Shown."),
    get children() {
      return z.array(node).optional();
    },
  });
  const input = z.object({
    tree: node,
    mode: z.enum(["fast", "exact"]).default("fast"),
    limit: z.int().min(1).nullable(),
    tags: z.array(z.string().max(9)).optional(),
    weights: z.record(z.string(), z.number()).optional(),
    point: z.tuple([z.number(), z.string()]),
    open: z.record(z.enum(["mon"]), z.boolean()),
    to: z.discriminatedUnion("via", [
      z.object({ via: z.literal("mail"), id: z.string() }),
      z.object({ via: z.literal("sms"), id: z.string(), flash: z.boolean() }),
    ]),
  });
  const rows = (await generatePage(createContract("t", input))).split("\n").filter((line) => line.startsWith("| `"));
  expect(rows).toEqual([
    "| `tree` | `object` | yes |  |  |",
    "| `tree.label` | `string` | yes |  | Shown. |",
    "| `tree.children` | `object[]` | no | fields as in `tree` |  |",
    '| `mode` | `string` | no | `"fast"`, `"exact"`; default `"fast"` |  |',
    "| `limit` | `integer` or `null` | yes | at least 1 |  |",
    "| `tags` | `string[]` | no | each item: at most 9 characters |  |",
    "| `weights` | `object` | no |  |  |",
    "| `weights.<key>` | `number` | no |  |  |",
    "| `point` | `array` | yes | at least 2 items; at most 2 items |  |",
    "| `point[0]` | `number` | yes |  |  |",
    "| `point[1]` | `string` | yes |  |  |",
    "| `open` | `object` | yes |  |  |",
    "| `open.mon` | `boolean` | yes |  |  |",
    "| `open.<key>` | `boolean` | no |  |  |",
    "| `to` | `object` | yes |  |  |",
    '| `to.via` | `string` | yes | `"mail"` |  |',
    "| `to.id` | `string` | yes |  |  |",
    '| `to.via` | `string` | yes | `"sms"` |  |',
    '| `to.flash` | `boolean` | yes | when `via` is `"sms"` |  |',
  ]);
});

it("keeps names and descriptions as text", async () => {
  const description = "a | b\r\n# <b>&amp;</b> [x](y) `c` snake_case _d_\u001b";
  const properties = { "a|`b": { type: "string", description, pattern: "^(x|y)$", default: "```" } };
  const page = await generatePage(
    createContract("<t>", jsonSchema({ type: "object", properties }), {
      description: `${description}\n\n    1. next\n---`,
    }),
  );
  const text = "a \\| b<br>\\# &lt;b&gt;&amp;amp;&lt;/b&gt; \\[x\\](y) \\`c\\` snake_case \\_d\\_\\\\u001b";
  expect(page).toContain(`# &lt;t&gt;\n\n<!-- prettier-ignore-start -->\n\n${text}\n\n1\\. next<br>\\---\n`);
  expect(page).toContain(
    `| <code>a\\|\\\`b</code> | \`string\` | no | matches <code>^(x\\|y)\\$</code>; default \`\`\`\` "\`\`\`" \`\`\`\` | ${text} |`,
  );
});

it("reads back what a manifest owns, after a move or a merge conflict", async () => {
  const set = await generateArtifacts(createContract("a"));
  const text = formatManifest(set, { outDir: "old", version: "1.0.0" });
  const paths = set.files.map(({ path }) => path).sort();
  const readManifest = (stored: string, outDir: string) => {
    const manifest = parseManifest(stored, outDir);
    return manifest && [manifest.valid, manifest.files.map(({ path }) => path)];
  };
  expect(readManifest(text, "new")).toEqual([true, paths]);
  expect(readManifest(text.replace(/ *"hash".*\n/, "<<<<<<< ours\n$&=======\n$&>>>>>>> theirs\n"), "old")).toEqual([
    false,
    paths,
  ]);
  expect(readManifest('{"name":"A web app","files":[{"path":"old/tools.json"}]}', "old")).toBeUndefined();
  expect(() => readManifest(text.replace('"schemaVersion": 1', '"schemaVersion": 2'), "old")).toThrow(
    "Upgrade callpact",
  );
});

it("reports a dangling ref once, and not again for each target", async () => {
  const input = jsonSchema({ type: "object", properties: { a: { $ref: "#/$defs/gone" } } });
  const providers: any = [{ targets: ["one", "two"].map((name) => ({ name, limits: {}, define: () => ({}) })) }];
  const { findings } = await createArtifacts([createContract("broken", input)], {
    providers,
    targets: ["one", "two"],
  });
  expect(findings).toMatchObject([{ severity: "error", message: expect.stringContaining("#/$defs/gone") }]);
});
