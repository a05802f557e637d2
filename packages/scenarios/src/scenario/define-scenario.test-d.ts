import { defineToolContract } from "@callpact/core";
import { z } from "zod";
import { defineScenario, match } from "../index.ts";

const input = z.object({
  ml: z.number(),
  kind: z.enum(["still", "fizzy"]),
  tags: z.array(z.string()).optional(),
  at: z.string().optional(),
});
const logContract = defineToolContract({ name: "log", description: "", input });
const wipeContract = defineToolContract({
  name: "wipe",
  description: "",
  input: z.object({ all: z.boolean() }),
});
const base = { id: "a", prompt: "Hi", contracts: [logContract, wipeContract] };

defineScenario({
  ...base,
  expect: {
    calls: [
      {
        name: "log",
        arguments: { ml: match.number(1), kind: match.oneOf(["still"]), at: match.date({ after: "now" }) },
      },
      {
        name: "log",
        arguments: {
          ml: match.any(),
          kind: match.string("Still"),
          tags: match.unordered(["a", match.text("b")]),
        },
      },
      { name: "log", arguments: { ml: 1, kind: "fizzy", at: match.optional(match.contains("x")) } },
      { name: "log", arguments: { ml: 1 }, extraArguments: "allow" },
    ],
    never: ["wipe"],
  },
  toolResults: { log: { ok: true } },
});
defineScenario({
  id: "a",
  prompt: "Hi",
  expect: { calls: [{ name: "any", arguments: { a: match.oneOf([1, "b"]) } }] },
});

// @ts-expect-error No tool has this name.
defineScenario({ ...base, expect: { calls: [{ name: "lgo" }] } });
// @ts-expect-error The same, under never.
defineScenario({ ...base, expect: { calls: [], never: ["wpie"] } });
// @ts-expect-error A literal of the wrong type.
defineScenario({ ...base, expect: { calls: [{ name: "wipe", arguments: { all: 1 } }] } });
// @ts-expect-error A matcher of the wrong type.
defineScenario({ ...base, expect: { calls: [{ name: "wipe", arguments: { all: match.text("x") } }] } });
// @ts-expect-error Another tool's argument.
defineScenario({ ...base, expect: { calls: [{ name: "wipe", arguments: { ml: 1 } }] } });
// @ts-expect-error A required argument is not expected.
defineScenario({ ...base, expect: { calls: [{ name: "log", arguments: { ml: 1 } }] } });
const invalidKind = match.oneOf("still", "flat");
// @ts-expect-error An alternative that the enum lacks.
defineScenario({ ...base, expect: { calls: [{ name: "log", arguments: { ml: 1, kind: invalidKind } }] } });
