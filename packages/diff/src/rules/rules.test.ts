import { describe, expect, it } from "vitest";
import { compareInputs, compareTools } from "../__fixtures__/compare.ts";
import { FIXED_RULES } from "./fixed-rules.ts";
import { getSchemaRule, SCHEMA_RULES } from "./schema-rules.ts";

const getIdsAndLevels = (changes) => changes.map(({ id, level }) => [id, level]);
const compareOutputs = (before, after) => compareTools([{ outputSchema: before }], [{ outputSchema: after }]);
const toJson = (value) => JSON.stringify(value);

describe("each rule's example raises that rule alone", () => {
  it.each(Object.entries(SCHEMA_RULES))("%s", (kind: any, { narrowed, widened, example: { wide, narrow } }) => {
    const [input, output] = [compareInputs(wide, narrow), compareOutputs(narrow, wide)];
    expect(getIdsAndLevels(input)).toEqual([[narrowed.id, "breaking"]]);
    expect(getIdsAndLevels(output)).toEqual([[widened.id, "breaking"]]);
    expect(input[0].witness).toBeDefined();
    expect(output[0].outputWitness).toEqual(input[0].witness);
    expect(getIdsAndLevels(compareInputs(narrow, wide))).toEqual([[widened.id, "safe"]]);
    expect(getIdsAndLevels(compareOutputs(wide, narrow))).toEqual([
      [narrowed.id, getSchemaRule(kind, "output", "narrowed").level],
    ]);
  });

  it.each(Object.values(FIXED_RULES).filter(({ example }) => example))("$id", ({ id, level, example }) => {
    expect(getIdsAndLevels(compareTools(example.before, example.after))).toEqual([[id, level]]);
  });
});

function renderSchemaRule([kind, { narrowed, widened, example }]: any) {
  const renderRow = ({ id, summary }, direction) =>
    `| \`${id}\` | ${getSchemaRule(kind, "input", direction).level} | ${getSchemaRule(kind, "output", direction).level} | ${summary} |`;
  const [{ witness }] = compareInputs(example.wide, example.narrow);
  return `### ${narrowed.id}, ${widened.id}

| Id | In an input | In an output | Meaning |
|---|---|---|---|
${renderRow(narrowed, "narrowed")}
${renderRow(widened, "widened")}

\`\`\`diff
- ${toJson(example.wide)}
+ ${toJson(example.narrow)}
\`\`\`

Witness: \`${toJson(witness)}\`
`;
}

function renderFixedRule({ id, level, summary, example }: any) {
  const exampleBlock = example ? `\n\`\`\`diff\n- ${toJson(example.before)}\n+ ${toJson(example.after)}\n\`\`\`\n` : "";
  return `### ${id}\n\n**${level}.** ${summary}\n${exampleBlock}`;
}

it("generates docs/diff-rules.md", async () => {
  const page = `# Diff rules

<!-- Generated from packages/diff/src/rules. Refresh it with: npx vitest run packages/diff/src/rules -u -->

Each change that [\`callpact diff\`](diff.md) reports has one of these ids. Two things lower \`breaking\` to \`behavior\`:
the baseline marked what was removed as deprecated, or the change could not be decided.

## Schemas

Each rule has an inverse. Its example shows the first id, and read backwards it shows the second.

${Object.entries(SCHEMA_RULES).map(renderSchemaRule).join("\n")}
## Tools, renames and annotations

The examples are lists of tools, with only the fields that matter.

${Object.values(FIXED_RULES).map(renderFixedRule).join("\n")}`;
  await expect(page).toMatchFileSnapshot("../../../../docs/diff-rules.md");
});
