import { toStandardJsonSchema } from "@valibot/to-json-schema";
import { type } from "arktype";
import * as v from "valibot";
import { expectTypeOf, it } from "vitest";
import { z } from "zod";
import * as mini from "zod/mini";
import { z as z3 } from "zod/v3";
import { validateToolCall } from "../validation/validate-tool-calls.ts";
import { defineToolContract } from "./define-tool-contract.ts";
import type { ToolSchema } from "./tool-contract.ts";

const parseWithSchema = <Input extends ToolSchema>(input: Input) =>
  defineToolContract({ name: "tool", description: "", input }).parse({});

it("infers the parsed type from every library", () => {
  type Args = { count: number };
  expectTypeOf(parseWithSchema(z.object({ count: z.number().default(1) }))).toEqualTypeOf<Args>();
  expectTypeOf(parseWithSchema(mini.object({ count: mini.number() }))).toEqualTypeOf<Args>();
  expectTypeOf(parseWithSchema(z3.object({ count: z3.string().transform(Number) }))).toEqualTypeOf<Args>();
  expectTypeOf(parseWithSchema(type({ count: "number" }))).toEqualTypeOf<Args>();
  expectTypeOf(parseWithSchema(toStandardJsonSchema(v.object({ count: v.number() })))).toEqualTypeOf<Args>();
});

it("types examples by the input side and results by the output side", () => {
  const input = z.object({ tags: z.string().transform((text) => text.split(",")) });
  const contract = defineToolContract({ name: "tag", description: "", input, examples: [{ tags: "a,b" }] });
  expectTypeOf(contract.name).toEqualTypeOf<"tag">();
  const result = validateToolCall(contract, {});
  if (result.ok) expectTypeOf(result.value).toEqualTypeOf<{ tags: string[] }>();
  // @ts-expect-error An example is what a model sends.
  defineToolContract({ name: "tag", description: "", input, examples: [{ tags: ["a"] }] });
});
