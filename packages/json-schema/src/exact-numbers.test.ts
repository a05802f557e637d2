import { defineToolContract, validateToolCall, validateToolCalls } from "@callpact/core";
import { checkValue } from "@callpact/core/internal";
import { expect, it } from "vitest";
import { z } from "zod";
import { jsonSchema } from "./index.ts";

const createContract = (n: object) =>
  defineToolContract({
    name: "t",
    description: "T.",
    input: jsonSchema({ type: "object", properties: { n } }),
  });
const createCall = (text: string, name = "t") => ({ name, arguments: `{"n":${text}}` });
const LARGE_INTEGER = 1234567890123456789n;

it.each([
  [{ multipleOf: 0.01 }, "87654321.07", "87654321.075"],
  [{ multipleOf: 0.1 }, "0.3", "0.30000000001"],
  [{ multipleOf: 1e-8 }, "12391239123", "1e-9"],
  [{ multipleOf: 5e12 }, "1e25", "3"],
  [{ multipleOf: 3 }, "3e22", "1e22"],
  [{ multipleOf: LARGE_INTEGER }, `${LARGE_INTEGER * 2n}`, `${LARGE_INTEGER * 2n + 1n}`],
  [{ type: "integer", maximum: 2n ** 63n - 1n }, "9223372036854775807", "9223372036854775808"],
  [{ exclusiveMinimum: LARGE_INTEGER }, `${LARGE_INTEGER + 1n}`, `${LARGE_INTEGER}`],
  [{ minimum: -LARGE_INTEGER }, "5", `${-LARGE_INTEGER - 1n}`],
  [{ enum: [LARGE_INTEGER, "none"] }, `${LARGE_INTEGER}`, `${LARGE_INTEGER + 1n}`],
  [{ const: { ids: [LARGE_INTEGER] } }, `{"ids":[${LARGE_INTEGER}]}`, `{"ids":[${LARGE_INTEGER - 1n}]}`],
  [
    { uniqueItems: true, maxItems: LARGE_INTEGER },
    `[${LARGE_INTEGER},${LARGE_INTEGER + 1n}]`,
    `[${LARGE_INTEGER},${LARGE_INTEGER}]`,
  ],
  [
    { oneOf: Array.from({ length: 70 }, (_, n) => ({ const: LARGE_INTEGER + BigInt(n) })) },
    `${LARGE_INTEGER + 69n}`,
    `${LARGE_INTEGER + 70n}`,
  ],
])("%o accepts %s and refuses %s", (schema, valid, invalid) => {
  const contract = createContract(schema);
  expect(validateToolCall(contract, createCall(valid))).toMatchObject({ ok: true });
  expect(validateToolCall(contract, createCall(invalid))).toMatchObject({
    ok: false,
    issues: [{ path: ["n"] }],
  });
});

it("keeps the digits in a message, a value and a default", () => {
  const contract = createContract({ const: LARGE_INTEGER, default: LARGE_INTEGER });
  expect(contract.parse({})).toEqual({ n: LARGE_INTEGER });
  expect(validateToolCall(contract, createCall(`${LARGE_INTEGER}`))).toMatchObject({
    value: { n: LARGE_INTEGER },
  });
  expect(contract.safeParse({ n: 1 })).toMatchObject({ issues: [{ message: `Expected ${LARGE_INTEGER}.` }] });
});

it("gives no bigint to another tool in the same capture", () => {
  const other = defineToolContract({ name: "other", description: "O.", input: z.object({ n: z.number() }) });
  const results = validateToolCalls(
    [createContract({ const: LARGE_INTEGER }), other],
    [createCall(`${LARGE_INTEGER}`), createCall(`${LARGE_INTEGER}`, "other")],
  );
  expect(results).toMatchObject([{ value: { n: LARGE_INTEGER } }, { value: { n: Number(LARGE_INTEGER) } }]);
});

it.each([
  ["http://localhost:8080/health", true],
  ["https://10.1.2.3/a?b=c", true],
  ["http://[::1]/", true],
  ["postgres://db/orders", true],
  ["example.com/a", false],
  ["localhost:8080", false],
  ["http://a b", false],
])("format url validates %s as %s", (text, ok) => {
  expect(checkValue(jsonSchema({ format: "url" }), text)).toMatchObject({ ok });
});
