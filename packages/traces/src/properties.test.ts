import * as fc from "fast-check";
import { expect, it } from "vitest";
import { stringify } from "yaml";
import { readRecords, rewriteSecrets } from "../../../test-support/traces.ts";

const propertySettings = { seed: 1, numRuns: 150 };
/** Round-tripped through JSON, which removes negative zero. */
const jsonArbitrary = fc.jsonValue().map((value): unknown => JSON.parse(JSON.stringify(value)));
const createCassette = (response: unknown) => ({ interactions: [{ request: { method: "POST" }, response }] });

it("reads a recording with arbitrary field values", async () => {
  const key = fc.constantFrom(
    ..."body string content text encoding headers name status code base64Body bodyPatterns toString".split(" "),
  );
  const property = fc.asyncProperty(fc.anything({ key, maxDepth: 3 }), async (response) => {
    const text = JSON.stringify(createCassette(response));
    await expect(readRecords(text)).resolves.toBeDefined();
    expect((await rewriteSecrets(text)).toString()).toBe(text);
  });
  await fc.assert(property, propertySettings);
});

it("changes one value of a cassette's body and keeps the others, however it is quoted", async () => {
  const style = fc.constantFrom("PLAIN", "QUOTE_SINGLE", "QUOTE_DOUBLE", "BLOCK_LITERAL", "BLOCK_FOLDED");
  const property = fc.asyncProperty(jsonArbitrary, style, fc.boolean(), async (other, defaultStringType, parsed) => {
    const body = { secret: "s3", other };
    const response = parsed ? { parsed_body: body } : { body: { string: JSON.stringify(body) } };
    const text = stringify(createCassette(response), {
      defaultStringType,
      defaultKeyType: "PLAIN",
      lineWidth: 40,
    });
    const [before] = (await readRecords(text)).values as object[];
    expect((await readRecords(await rewriteSecrets(text))).values).toEqual([{ ...before, secret: "x" }]);
  });
  await fc.assert(property, propertySettings);
});

it("finds the line of each item of a document", async () => {
  const property = fc.asyncProperty(fc.array(fc.record({ json: jsonArbitrary }), { minLength: 1 }), async (items) => {
    const text = JSON.stringify(items, null, 1);
    const [record] = (await readRecords(text)).records;
    const starts = text.split("\n").flatMap((line, index) => (line === " {" ? [index + 1] : []));
    expect((record?.value as object[] | undefined)?.map((item) => record?.lineOf?.(item))).toEqual(starts);
  });
  await fc.assert(property, propertySettings);
});

it("reports the line number of a record that is split at any offset", async () => {
  const property = fc.asyncProperty(
    fc.record({ a: jsonArbitrary, b: jsonArbitrary }),
    fc.nat(),
    async (value, seed) => {
      const line = JSON.stringify(value);
      const offset = 1 + (seed % (line.length - 1));
      for (const half of [line.slice(0, offset), line.slice(offset)]) {
        const { values, findings } = await readRecords(`{"n":1}\n${half}\n{"n":2}\n{"n":3}\n`);
        expect(values).toEqual([{ n: 1 }, { n: 2 }, { n: 3 }]);
        expect(findings).toMatchObject([{ id: "capture.file-invalid-json", line: 2 }]);
      }
    },
  );
  await fc.assert(property, propertySettings);
});
