import { contractFromDefinition } from "@callpact/json-schema";
import { diffTools } from "../diff-tools.ts";

const withToolDefaults = (tools: object[]) => tools.map((tool) => ({ name: "tool", inputSchema: { type: "object" }, ...tool }));

export const compareTools = (before: object[], after: object[], options = {}) =>
  diffTools(withToolDefaults(before), withToolDefaults(after), { contractFromDefinition, ...options });

export const compareInputs = (before: unknown, after: unknown) =>
  compareTools([{ inputSchema: before }], [{ inputSchema: after }]);

export const isAccepted = (inputSchema: any, value: unknown) =>
  contractFromDefinition({ name: "tool", inputSchema }).safeParse(value).success;

export const createObjectSchema = (properties: object, extra = {}) => ({ type: "object", properties, ...extra });

/** One line for each change: `breaking property-removed note`. */
export const summarizeChanges = (changes: { level: string; id: string; path: string }[]) =>
  changes.map(({ level, id, path }) => `${level} ${id} ${path}`.trim());
