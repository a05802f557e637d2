import { expect, it } from "vitest";
import { z } from "zod";
import { checkValue } from "../validation/check-value.ts";

it("gives the same outcomes before and after a frequently used schema is compiled", () => {
  const schema = z.object({
    to: z.email(),
    limit: z.number().int().max(5).default(2),
    rows: z.array(z.union([z.object({ sku: z.string() }), z.null()])).optional(),
  });
  const to = "user1@example.com";
  const values = [{ to }, { to: "nobody" }, { to, limit: 6 }, { to, rows: [null, { sku: 1 }] }, { to, other: 1 }, []];
  const listOutcomes = () => values.map((value) => checkValue(schema, value));
  const first = listOutcomes();
  expect(first).toMatchObject([{ ok: true, value: { to, limit: 2 } }, ...values.slice(1).map(() => ({ ok: false }))]);
  for (let round = 0; round < 100; round++) expect(listOutcomes()).toEqual(first);
});
