import { defineToolContract } from "@callpact/core";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { z } from "zod";
import { jsonSchema } from "../../packages/callpact/src/json-schema.ts";
import { toJsonl } from "./__fixtures__/captures.ts";
import { getVerdicts, normalizeCapture, redactCapture } from "./__fixtures__/harness.ts";

const fields: [z.ZodType, unknown[]][] = [
  [z.email().max(24), ["ada@corp.io", "bob@corp.io", "a.very.long.address@corporate.example.org", "ada@"]],
  [z.url(), ["https://corp.io/a", "ftp://corp.io", "corp"]],
  [z.string().regex(/^\d{3}-\d\d$/), ["123-45", "987-65", "555-55", "12345"]],
  [z.string().length(2), ["DE", "FR", "GBR", ""]],
  [z.string().startsWith("cus_"), ["cus_Nff8", "cus_Kq21", "Nff8"]],
  [z.int().min(1).max(3), [1, 2, 3, 0, 9, 2.5]],
  [z.number().multipleOf(0.25).negative(), [-4.25, -19, 3, -0.1]],
  [z.iso.datetime({ offset: true }), ["1984-03-09T10:00:00+02:00", "2031-01-01T00:00:00Z", "1984-03-09"]],
  [z.iso.date(), ["1984-03-09", "2025-01-16", "1984-13-40"]],
  [z.e164(), ["+4915112345678", "+14155550123", "0151"]],
  [z.ipv4(), ["10.1.2.3", "172.16.0.9", "10.1.2"]],
  [z.enum(["low", "mid", "high"]), ["mid", "high", "huge"]],
  [z.union([z.int().min(100), z.uuid()]).nullable(), [4711, 7, "9b2f8c1e-7a3d-4e5f-8a6b-1c2d3e4f5a6b", "x", null]],
  [z.array(z.boolean()).max(2), [[true], [true, false, true]]],
];
const range = z.object({ from: z.int(), to: z.int() }).refine(({ from, to }) => from < to);

const callArbitrary = fc.tuple(
  fc.array(fc.nat(), { minLength: 3, maxLength: 3 }),
  fc.integer({ min: 50, max: 60 }),
  fc.integer({ min: 50, max: 60 }),
);

it("preserves every verdict in a log, and is idempotent, for any mix of constraints", async () => {
  const property = fc.asyncProperty(
    fc.shuffledSubarray(fields, { minLength: 3, maxLength: 3 }),
    fc.array(callArbitrary, { minLength: 1, maxLength: 6 }),
    fc.boolean(),
    async (chosen, calls, plain) => {
      const object = z.object({
        ...Object.fromEntries(chosen.map(([schema], index) => [`f${index}`, schema])),
        range,
      });
      const input = plain ? jsonSchema(z.toJSONSchema(object) as any) : object;
      const contracts: any = [defineToolContract({ name: "send", description: "", input })];
      const options = { contracts, redaction: { paths: ["arguments"] } };
      const log = toJsonl(
        ...calls.map(([picks, from, to]) => {
          const values = chosen.map(([, pool], index) => [`f${index}`, pool[picks[index] % pool.length]]);
          return { name: "send", arguments: { ...Object.fromEntries(values), range: { from, to } } };
        }),
      );
      const getPassFlags = async (text: string) =>
        (await getVerdicts(text, contracts)).map(([, verdict]) => verdict === true);
      const { text, findings } = await redactCapture(log, options);
      expect(findings).toEqual([]);
      for (const written of [text, await normalizeCapture(log, options)]) {
        expect(await getPassFlags(written)).toEqual(await getPassFlags(log));
        expect((await redactCapture(written, options)).text).toBe(written);
      }
    },
  );
  await fc.assert(property, {
    seed: 11,
    numRuns: 4 * Number(process.env.FUZZ_RUNS ?? 10),
    endOnFailure: true,
  });
});
