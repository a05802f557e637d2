import { expect, it } from "vitest";
import { defineToolContract } from "../contracts/define-tool-contract.ts";
import { getInputJsonSchema } from "../contracts/describe-contract.ts";

it("reads a Standard Schema that offers only draft-07", () => {
  const convert = ({ target }) => {
    if (target !== "draft-07") throw new Error(`Unsupported target ${target}.`);
    return { type: "object", properties: { pair: { items: [{ properties: { x: {} } }] } } };
  };
  const input = {
    "~standard": {
      version: 1,
      vendor: "old",
      validate: (value) => ({ value }),
      jsonSchema: { input: convert, output: convert },
    },
  } as any;
  const contract = defineToolContract({ name: "t", description: "T.", input });
  expect(getInputJsonSchema(contract)).toMatchObject({ $schema: "http://json-schema.org/draft-07/schema#" });
  expect(contract.safeParse({ pair: [{ x: 1 }] })).toMatchObject({ success: true });
  expect(contract.safeParse({ pair: [{ y: 1 }] })).toMatchObject({ issues: [{ path: ["pair", 0, "y"] }] });
});
