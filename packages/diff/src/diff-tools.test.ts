import { contractFromDefinition } from "@callpact/json-schema";
import { describe, expect, it } from "vitest";
import { compareInputs, compareTools, createObjectSchema, summarizeChanges } from "./__fixtures__/compare.ts";
import { applyWaivers, suggestBump, ToolDiff } from "./index.ts";

const STRING_SCHEMA = { type: "string" };
const REFUND_TOOL = {
  name: "refund",
  description: "Gives the money back.",
  inputSchema: createObjectSchema({ id: STRING_SCHEMA }, { required: ["id"] }),
};

describe("tools", () => {
  it("reports a rename once, with a witness and the descriptions that still use the name", () => {
    const search = { name: "search", description: "Call it before refund." };
    expect(compareTools([REFUND_TOOL, search], [{ ...REFUND_TOOL, name: "pay_back" }, search])).toMatchObject([
      {
        id: "tool-renamed",
        tool: "refund",
        witness: { id: expect.any(String) },
        rename: { to: "pay_back", mentions: [{ where: "a description in search" }] },
      },
    ]);
  });

  it("does not report an unrelated tool as a rename", () => {
    const other = { ...REFUND_TOOL, name: "delete_user", description: "Closes an account." };
    expect(summarizeChanges(compareTools([REFUND_TOOL], [other]))).toEqual([
      "breaking tool-removed",
      "safe tool-added",
    ]);
  });

  it("reports the removal of a deprecated tool as behavior", () => {
    expect(summarizeChanges(compareTools([{ ...REFUND_TOOL, deprecated: "Use pay_back." }], []))).toEqual([
      "behavior tool-removed",
    ]);
  });

  it.each([
    ["search_orders_v2", "Looks things up.", "behavior"],
    ["find_orders", "Searches the orders of a customer.", "behavior"],
    ["cancel_orders", "Cancels them.", "safe"],
  ])("detects whether %s is similar to an existing tool", (name, description, level) => {
    const existing = { name: "search_orders", description: "Searches the orders of one customer." };
    expect(compareTools([existing], [existing, { name, description }])).toMatchObject([{ tool: name, level }]);
  });
});

describe("waivers and bumps", () => {
  const createLimitSchema = (maximum, extra = {}) =>
    createObjectSchema({ limit: { type: "integer", maximum }, ...extra });

  it("keeps a fingerprint through other edits, but not through a different break", () => {
    const [first] = compareInputs(createLimitSchema(100), createLimitSchema(50));
    expect(first.fingerprint).toMatchInlineSnapshot(`"5ea0b68483dd"`);
    expect(
      compareInputs(createLimitSchema(100), {
        ...createLimitSchema(50, { more: STRING_SCHEMA }),
        description: "New.",
      })[0].fingerprint,
    ).toBe(first.fingerprint);
    expect(compareInputs(createLimitSchema(100), createLimitSchema(10))[0].fingerprint).not.toBe(first.fingerprint);
  });

  it("waives by fingerprint, and still suggests a major version", () => {
    const found = compareInputs(createLimitSchema(100), createLimitSchema(50));
    const stale = { fingerprint: "abc", reason: "Merged." };
    const { changes, unused } = applyWaivers(found, [{ fingerprint: found[0].fingerprint, reason: "Agreed." }, stale]);
    expect([changes[0].waived, unused, suggestBump(changes)]).toEqual(["Agreed.", [stale], "major"]);
  });

  it("suggests minor for an addition and patch for a description", () => {
    const newSchemas = [
      createLimitSchema(200),
      { ...createLimitSchema(100), description: "New." },
      createLimitSchema(100),
    ];
    expect(newSchemas.map((after) => suggestBump(compareInputs(createLimitSchema(100), after)))).toEqual([
      "minor",
      "patch",
      "none",
    ]);
  });
});

it("attributes a recorded call to the change at its path, or else to call-rejected", () => {
  const createTools = (properties) => [{ name: "tool", inputSchema: createObjectSchema(properties) }];
  const createRowsSchema = (properties) => ({
    type: "array",
    items: createObjectSchema({ sku: STRING_SCHEMA, ...properties }),
  });
  const diff = new ToolDiff(
    createTools({ rows: createRowsSchema({ note: STRING_SCHEMA }), b: STRING_SCHEMA }),
    createTools({ rows: createRowsSchema({}) }),
    {
      contractFromDefinition,
    },
  );
  diff.chargeCall(
    "tool",
    [
      ["rows", 0, "note"],
      ["rows", 3, "note"],
    ],
    { file: "a.jsonl", line: 7 },
  );
  diff.chargeCall("tool", [["elsewhere"]], { file: "a.jsonl", line: 8 });
  expect(
    diff.changes.map(({ id, path, brokenCalls }) => [id, path, brokenCalls?.places.map(({ line }) => line)]),
  ).toEqual([
    ["call-rejected", "", [8]],
    ["property-removed", "b", undefined],
    ["property-removed", "rows[*].note", [7]],
  ]);
});
