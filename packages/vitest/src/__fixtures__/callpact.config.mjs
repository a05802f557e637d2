import { z } from "zod";

// The contract is a literal, because Node would resolve an import of @callpact/core to its build.
const input = z.object({ name: z.string() });
const contract = { kind: "tool-call-contract", name: "greet", description: "Greets.", input, examples: [] };

export default { contracts: [contract], captures: { all: "calls.jsonl" } };
