import { Ajv } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";

/** Ajv as anyone would set it up, with none of callpact's code. Throws when it cannot compile the schema. */
export function compileWithPlainAjv(schema: any): (value: unknown) => boolean {
  const isDraft07 = /draft-0\d/.test(schema.$schema ?? "");
  const ajv = new (isDraft07 ? Ajv : Ajv2020)({
    strict: false,
    logger: false,
    validateSchema: false,
    meta: false,
  });
  const validate = (addFormats as any)(ajv).compile(schema);
  return (value) => validate(value);
}
