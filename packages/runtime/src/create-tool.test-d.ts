import { defineToolContract, type ToolContract } from "@callpact/core";
import { expectTypeOf } from "vitest";
import { z } from "zod";
import { createTool, ToolSet } from "./index.ts";

const input = z.object({ days: z.number().default(1) });
const output = z.object({ at: z.string().default("now") });

const plainTool = createTool({
  name: "plain",
  description: "",
  input,
  approval: { when: ({ days }) => days > 1 },
  execute: async (args, { callId }) => ({ ...args, callId }),
});
expectTypeOf(plainTool.call({})).resolves.toEqualTypeOf<{ days: number; callId: string | undefined }>();
expectTypeOf(plainTool.name).toEqualTypeOf<"plain">();
expectTypeOf(plainTool).toExtend<ToolContract>();

const contract = defineToolContract({ name: "bound", description: "", input, output });
const boundTool = createTool(contract, ({ days }) => ({ at: days.toFixed() }));
expectTypeOf(boundTool.call({ days: 2 })).resolves.toEqualTypeOf<{ at: string }>();
expectTypeOf(new ToolSet([plainTool, boundTool]).tools[0]!.name).toEqualTypeOf<"plain" | "bound">();

const streamingTool = createTool({
  name: "streamed",
  description: "",
  input,
  needsApproval: ({ days }) => days > 1,
  async *execute({ days }) {
    yield { days };
  },
});
expectTypeOf(streamingTool.call({})).resolves.toEqualTypeOf<{ days: number }>();

// @ts-expect-error The result breaks the output schema.
createTool({ name: "wrong", description: "", input, output, execute: () => ({ at: 1 }) });
// @ts-expect-error The arguments break the input schema.
void plainTool.call({ days: "2" });
