// These are not real models. Each looks its reply up in a table, so that the example runs offline.
import type { Agent } from "callpact/scenarios";

type Script = Record<string, { name: string; arguments: object }>;

const current: Script = {
  "Where is": { name: "look_up_order", arguments: { orderId: "A-1001" } },
  "arrived cracked": {
    name: "refund_order",
    arguments: { orderId: "A-1002", amountCents: 1250, reason: "One mug arrived cracked" },
  },
  "don't send it": { name: "cancel_order", arguments: { orderId: "A-1003" } },
};

// The call is valid under its schema. It is just the wrong tool.
const upgrade: Script = {
  ...current,
  "arrived cracked": { name: "cancel_order", arguments: { orderId: "A-1002" } },
};

function createScriptedModel(script: Script): Agent {
  return ({ messages }) => {
    const cue = Object.keys(script).find((words) => messages.at(-1)?.content.includes(words));
    return cue ? [script[cue]] : "You're welcome!";
  };
}

export const models = [
  { name: "scripted-current", agent: createScriptedModel(current) },
  { name: "scripted-upgrade", agent: createScriptedModel(upgrade) },
];
