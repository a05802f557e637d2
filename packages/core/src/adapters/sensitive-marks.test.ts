import { walkSchema } from "@callpact/schema";
import { expect, it } from "vitest";
import { z } from "zod";
import * as mini from "zod/mini";
import { defineToolContract } from "../contracts/define-tool-contract.ts";
import { getInputJsonSchema, getOutputJsonSchema } from "../contracts/describe-contract.ts";
import { trackSensitiveMarks } from "./sensitive-marks.ts";

const createSensitiveString = () => z.string().meta({ sensitive: true });
const createCard = () => z.object({ pan: z.string(), cvc: z.string() });

function listMarks(field, convert: any = getInputJsonSchema) {
  const schema = z.object({ field });
  const marks: string[] = [];
  walkSchema(
    convert(defineToolContract({ name: "t", description: "T.", input: schema, output: schema })),
    (part, path) => {
      expect(Object.keys(part).join()).not.toContain("callpact");
      if (part.sensitive) marks.push(path.filter((step) => step !== "properties").join("."));
    },
  );
  return marks;
}

it.each([
  ["the output of a pipe", z.string().pipe(createSensitiveString()).optional(), "field"],
  ["the input of a pipe", createSensitiveString().pipe(z.string()), "field"],
  ["a transformed value", createSensitiveString().transform((text) => text.trim()), "field"],
  ["the middle of a chain", z.string().pipe(createSensitiveString()).pipe(z.string()), "field"],
  ["a preprocessed value", z.preprocess(String, createSensitiveString()), "field"],
  [
    "a field of the later stage",
    createCard().pipe(z.object({ pan: createSensitiveString(), cvc: z.string() })),
    "field.pan",
  ],
])("keeps a mark on %s, on both sides", (_name, field, path) => {
  expect(listMarks(field)).toEqual([path]);
  expect(listMarks(field, getOutputJsonSchema)).toEqual([path]);
});

it("marks the whole value when the marked field has no counterpart", () => {
  const parsed = z.string().transform((text) => JSON.parse(text));
  expect(listMarks(parsed.pipe(z.object({ pan: createSensitiveString() })))).toEqual(["field"]);
});

it.each<[string, (card: any) => unknown]>([
  ["strict", (card) => card.strict()],
  ["loose", (card) => card.loose()],
  ["partial", (card) => card.partial().required()],
  ["extend", (card) => card.extend({ zip: z.string() })],
  ["pick", (card) => card.describe("A card.").pick({ pan: true })],
  ["omit", (card) => card.omit({ cvc: true }).optional()],
  ["Zod Mini's extend", (card) => mini.extend(card, { zip: mini.string() })],
])("keeps an object's mark after %s", async (_name, derive) => {
  const [marked, unmarked] = await trackSensitiveMarks(async () => {
    const card = createCard();
    return [derive(card.meta({ sensitive: true })), derive(card)];
  });
  expect(listMarks(marked)).toEqual(["field"]);
  expect(listMarks(unmarked)).toEqual([]);
  expect(Object.hasOwn(z.globalRegistry, "add")).toBe(false);
});
