import { describeRoundedIntegers } from "./__fixtures__/rounded-integer-suite.ts";
import { ToolSet } from "./index.ts";

const textEntryPoints = {
  "ToolSet.call": (set, text) => set.call("get", text),
  "a reply as text": (set, text) => set.respond(`[{"name":"get","arguments":${text}}]`),
};
const parsedEntryPoints = {
  "Tool.call": (set, text) => set.get("get").call(JSON.parse(text)),
  "ToolSet.answer": (set, text) => set.answer({ name: "get", arguments: JSON.parse(text), source: "mcp" }),
};

describeRoundedIntegers({ ToolSet, textEntryPoints, parsedEntryPoints });
