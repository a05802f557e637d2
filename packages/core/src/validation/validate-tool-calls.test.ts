import { isCallpactError } from "@callpact/utils";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { defineToolContract } from "../contracts/define-tool-contract.ts";
import { validateToolCall, validateToolCalls, validateToolCallsAsync } from "./validate-tool-calls.ts";

const auditContract = defineToolContract({
  name: "audit_bin",
  description: "Counts a bin.",
  input: z.object({
    bin: z.string(),
    note: z.string().optional(),
    limit: z.int().default(5),
    owner: z.string().nullable(),
    rows: z.array(z.object({ sku: z.string(), lot: z.string().optional() })).optional(),
  }),
});
const args = { bin: "A1", owner: null };
const createCall = (overrides = {}) => ({ name: "audit_bin", arguments: { ...args, ...overrides } });
const listIssueCodes = (result: any) => result.issues?.map((issue: any) => issue.code) ?? [];

describe("validateToolCall", () => {
  it.each([createCall(), { toolName: "audit_bin", args }, { name: "audit_bin", arguments: JSON.stringify(args) }])(
    "accepts %j",
    (capture) => {
      expect(validateToolCall(auditContract, capture)).toEqual({
        ok: true,
        contractName: "audit_bin",
        value: { ...args, limit: 5 },
        call: { name: "audit_bin", arguments: args, source: "normalized" },
      });
    },
  );

  it.each([
    [{ name: "audit_bins", arguments: args }, "call.unknown-tool"],
    [{ name: "audit_bin", arguments: "{bin: 1}" }, "call.invalid-json"],
    [{ name: "audit_bin", arguments: JSON.stringify(JSON.stringify(args)) }, "call.double-encoded"],
    [{ name: "audit_bin", arguments: [1] }, "call.arguments-not-object"],
    [{ name: "audit_bin" }, "call.arguments-missing"],
    [[createCall(), createCall()], "call.multiple-calls"],
    [{ hello: 1 }, "call.unsupported-shape"],
    [null, "call.unsupported-shape"],
    [undefined, "call.unsupported-shape"],
    [[], "call.unsupported-shape"],
  ])("fails %j with %s", (capture, code) => {
    expect(listIssueCodes(validateToolCall(auditContract, capture))).toEqual([code]);
  });

  it("finds an undeclared key inside a record over an enum", () => {
    const input = z.object({ days: z.record(z.enum(["mon"]), z.object({ from: z.string() })) });
    const hours = defineToolContract({ name: "hours", description: "", input });
    const capture = { name: "hours", arguments: { days: { mon: { from: "9", til: "5" } } } };
    expect(listIssueCodes(validateToolCall(hours, capture))).toEqual(["schema.undeclared-key"]);
  });

  it("can warn of undeclared keys, or allow them", () => {
    const capture = createCall({ bins: 2 });
    expect(validateToolCall(auditContract, capture, { undeclaredKeys: "warn" })).toMatchObject({
      ok: true,
      warnings: [{ code: "schema.undeclared-key", path: ["bins"] }],
    });
    expect(validateToolCall(auditContract, capture, { undeclaredKeys: "allow" })).toEqual({
      ok: true,
      contractName: "audit_bin",
      value: { ...args, limit: 5 },
      call: expect.anything(),
    });
  });

  describe("null for an optional field under strict mode", () => {
    const capture = createCall({ note: null, limit: null, rows: [{ sku: "k1", lot: null }] });

    it("fails at each such field, with a hint", () => {
      const { issues } = validateToolCall(auditContract, capture) as any;
      expect(issues.map((issue: any) => issue.path)).toEqual([["note"], ["limit"], ["rows", 0, "lot"]]);
      for (const issue of issues) expect(issue.message).toContain("strict mode");
    });

    it("is absent with nullAsAbsent, while a nullable field keeps its null", () => {
      const result = validateToolCall(auditContract, capture, { nullAsAbsent: true }) as any;
      expect(result.value).toStrictEqual({ bin: "A1", owner: null, limit: 5, rows: [{ sku: "k1" }] });
      expect(result.call.arguments.note).toBeNull();
    });

    it("still fails a required field", () => {
      expect(validateToolCall(auditContract, createCall({ bin: null }), { nullAsAbsent: true }).ok).toBe(false);
    });
  });
});

describe("validateToolCalls", () => {
  it("validates each call independently", () => {
    const calls = [createCall(), { name: "audit_bin", arguments: '{"bin":' }, createCall({ bin: 1 }), createCall()];
    expect(validateToolCalls([auditContract], { calls }).map(({ ok }) => ok)).toEqual([true, false, false, true]);
  });

  it("suggests the nearest tool", () => {
    const [result] = validateToolCalls({ audit: auditContract }, { name: "auditBin", arguments: args }) as any;
    expect(result.issues[0].message).toContain('"audit_bin"');
  });

  it("finds a tool under the client's prefix", () => {
    const capture = { name: "mcp__stock__audit_bin", arguments: args };
    expect(validateToolCalls([auditContract], capture, { namePrefix: "mcp__stock__" })[0]?.ok).toBe(true);
  });

  it("isolates an unusable or duplicate definition from the other tools", () => {
    const defineContract = (name: string, input: any) => defineToolContract({ name, description: "", input });
    const contracts = [
      defineContract("plain", { type: "object" }),
      defineContract("twice", z.object({})),
      auditContract,
    ];
    const calls = [{ name: "plain", arguments: {} }, { name: "twice", arguments: {} }, createCall()];
    expect(validateToolCalls([...contracts, defineContract("twice", z.object({}))], calls).map(listIssueCodes)).toEqual(
      [["schema.json-schema-unsupported"], ["contract.duplicate-name"], []],
    );
  });

  it("fails what it cannot read, so that an empty result is never a false pass", () => {
    expect(validateToolCalls([auditContract], { hello: 1 }).map(listIssueCodes)).toEqual([["call.unsupported-shape"]]);
    expect(validateToolCalls([auditContract], "{truncated").map(listIssueCodes)).toEqual([["file.invalid-json"]]);
  });

  it("has a variant for async schemas", async () => {
    const input = z.object({ id: z.number().refine(async (id) => id > 0) });
    const lookup = defineToolContract({ name: "lookup", description: "", input });
    const calls = [1, -1].map((id) => ({ name: "lookup", arguments: { id } }));
    expect((await validateToolCallsAsync([lookup], calls)).map(({ ok }) => ok)).toEqual([true, false]);
    expect(() => validateToolCalls([lookup], calls)).toThrow(expect.toSatisfy(isCallpactError));
  });
});
