import { isSchema } from "@callpact/schema";
import { CallpactError, compareText, type Finding, isArray, isCallpactError, isObject } from "@callpact/utils";
import { createStoredFileFinding } from "../stored/findings.ts";
import { checkFormatVersion } from "../stored/format-version.ts";
import { describeContract } from "./describe-contract.ts";
import type { ToolContract } from "./tool-contract.ts";
import type { ToolDefinition } from "./tool-definition.ts";
import { isToolFingerprints } from "./tool-fingerprints.ts";

/** The snapshot's name in the output directory. */
export const SNAPSHOT_FILE = "tools.json";

/** A set of tools as plain data, sorted by name. It is also a valid MCP `tools/list` result. */
export interface Snapshot {
  kind: "callpact-snapshot";
  schemaVersion: 1 | 2;
  tools: ToolDefinition[];
}

/** A contract whose schema is unusable is left out, with a finding. */
export function createSnapshot(contracts: readonly ToolContract[]): {
  snapshot: Snapshot;
  findings: Finding[];
} {
  const tools: ToolDefinition[] = [];
  const findings: Finding[] = [];
  for (const contract of contracts) {
    try {
      tools.push(describeContract(contract));
    } catch (error) {
      if (!isCallpactError(error)) throw error;
      findings.push(error.finding);
    }
  }
  tools.sort((left, right) => compareText(left.name, right.name));
  return { snapshot: { kind: "callpact-snapshot", schemaVersion: 2, tools }, findings };
}

/** Undefined when the value is not a snapshot. Throws for a damaged one, or one from a later release. */
export function readSnapshot(value: unknown, file?: string): Snapshot | undefined {
  if (!isObject(value) || value.kind !== "callpact-snapshot") return undefined;
  checkFormatVersion("snapshot", value.schemaVersion, 2, file);
  const isTool = (tool: unknown): boolean =>
    isObject(tool) &&
    typeof tool.name === "string" &&
    isSchema(tool.inputSchema) &&
    isToolFingerprints(tool.fingerprints ?? {});
  if (!isArray(value.tools) || !value.tools.every(isTool)) {
    const message =
      "The snapshot's tools are damaged: each needs a name and an inputSchema, and its fingerprints as they were generated.";
    throw new CallpactError(createStoredFileFinding("file.damaged", { message, file }));
  }
  const snapshot = value as unknown as Snapshot;
  if (snapshot.schemaVersion > 1) return snapshot;
  return { ...snapshot, tools: snapshot.tools.map((tool) => ({ ...tool, fingerprints: null })) };
}
