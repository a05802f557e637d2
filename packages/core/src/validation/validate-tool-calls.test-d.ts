import { expectTypeOf, it } from "vitest";
import { z } from "zod";
import {
  type Contracts,
  defineToolContract,
  type ToolContract,
  type ValidationResult,
  validateToolCalls,
  validateToolCallsAsync,
} from "../index.ts";

const track = defineToolContract({ name: "track", description: "", input: z.object({ id: z.string() }) });
const refund = defineToolContract({
  name: "refund",
  description: "",
  input: z.object({ cents: z.number().default(0) }),
  output: z.boolean(),
});

it("discriminates valid results by contractName, for a list or a record", async () => {
  const list = [track, refund];
  for (const result of [
    ...validateToolCalls([track, refund], {}),
    ...validateToolCalls(list, {}),
    ...validateToolCalls({ first: track, second: refund }, {}),
    ...(await validateToolCallsAsync(list, {})),
  ]) {
    if (!result.ok) expectTypeOf(result.contractName).toEqualTypeOf<string | undefined>();
    else if (result.contractName === "track") expectTypeOf(result.value).toEqualTypeOf<{ id: string }>();
    else expectTypeOf(result.value).toEqualTypeOf<{ cents: number }>();
  }
});

it("gives ValidationResult when the contracts' types are not known", () => {
  expectTypeOf(validateToolCalls([] as ToolContract[], {})).toEqualTypeOf<ValidationResult[]>();
  expectTypeOf(validateToolCalls({} as Contracts, {})).toEqualTypeOf<ValidationResult[]>();
  expectTypeOf(validateToolCalls([], {})).toEqualTypeOf<ValidationResult[]>();
  expectTypeOf(validateToolCalls(JSON.parse("[]"), {})).toExtend<ValidationResult[]>();
  expectTypeOf<ReturnType<typeof validateToolCalls>>().toEqualTypeOf<ValidationResult[]>();
});

it("is assignable to ValidationResult, in generic code too", () => {
  const validateAll = <List extends Contracts>(list: List): ValidationResult[] => validateToolCalls(list, {});
  const validateSingle = <Tool extends ToolContract>(tool: Tool): ValidationResult[] => validateToolCalls([tool], {});
  const listValues = <List extends Contracts>(list: List): unknown[] =>
    validateToolCalls(list, {}).map((result) => (result.ok ? result.value : result.issues));
  expectTypeOf([validateAll([track]), validateSingle(track), listValues([track])]).toBeArray();
  expectTypeOf(validateToolCalls([track, refund], {})).toExtend<ValidationResult[]>();
});
