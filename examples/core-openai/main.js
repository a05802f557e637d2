import { defineToolContract, exportTools, formatIssue, validateToolCalls } from "@callpact/core";
import { openai } from "@callpact/openai";
import { z } from "zod";

const providers = [openai];
const contracts = [
  defineToolContract({
    name: "track_parcel",
    description: "Say where an order's parcel is.",
    input: z.object({ orderId: z.string() }),
  }),
];

console.log(JSON.stringify(exportTools(contracts, { target: "openai-strict", providers })));

// A scripted reply, in the shape that the Responses API gives.
const reply = {
  object: "response",
  status: "completed",
  output: [{ type: "function_call", call_id: "call_1", name: "track_parcel", arguments: '{"orderId":1042}' }],
};

for (const result of validateToolCalls(contracts, reply, { providers })) {
  console.log(result.ok ? "valid" : result.issues.map(formatIssue).join("\n"));
}
