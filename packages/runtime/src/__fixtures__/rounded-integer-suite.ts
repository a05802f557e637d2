import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { createTool } from "../index.ts";

/** Tests large integers through entry points that pass argument text, and through those that pass parsed values. */
export function describeRoundedIntegers({ ToolSet, textEntryPoints, parsedEntryPoints }) {
  /** The values that the handler receives when `literal` is sent for a field with `schema`. */
  async function collectReceivedValues(send, schema, literal) {
    const execute = vi.fn();
    const input = z.object({ rows: z.array(z.object({ id: schema })) });
    const set = new ToolSet([createTool({ name: "get", description: "Get", input, execute })]);
    await send(set, `{"rows":[{"id":${literal}}]}`).catch(() => {});
    return execute.mock.calls.map(([{ rows }]) => rows[0].id);
  }

  describe.each(Object.entries({ ...textEntryPoints, ...parsedEntryPoints }))("through %s", (_, send) => {
    it.each([
      ["9007199254740993", z.number()],
      ["-12345678901234567891", z.unknown()],
      ["9007199254740993.0", z.number()],
      ["1000000000000000000001", z.number()],
      ["9007199254740993", z.coerce.string()],
      ['"9007199254740993"', z.coerce.number()],
    ])("%s does not reach the handler rounded", async (literal, schema) => {
      expect(await collectReceivedValues(send, schema, literal)).toEqual([]);
    });

    it.each([
      ["9007199254740991", z.number(), Number.MAX_SAFE_INTEGER],
      ['"9007199254740993"', z.string(), "9007199254740993"],
      ['"9007199254740993"', z.coerce.bigint(), 9007199254740993n],
      ["6.022e23", z.float64().nullable(), 6.022e23],
    ])("%s reaches the handler", async (literal, schema, expected) => {
      expect(await collectReceivedValues(send, schema, literal)).toEqual([expected]);
    });
  });

  it.each(Object.entries(textEntryPoints))("a large number whose text is exact passes through %s", async (_, send) => {
    expect(await collectReceivedValues(send, z.number(), "6.022e23")).toEqual([6.022e23]);
    expect(await collectReceivedValues(send, z.number(), "1000000000000000000")).toEqual([1e18]);
  });
}
