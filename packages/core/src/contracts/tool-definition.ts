import type { JsonSchema } from "@callpact/schema";
import type { JsonObject } from "@callpact/utils";
import type { ToolFingerprints } from "./tool-fingerprints.ts";

/** A tool as plain data, in the shape of an MCP `tools/list` entry. */
export interface ToolDefinition {
  name: string;
  title?: string;
  description?: string;
  inputSchema: JsonSchema;
  outputSchema?: JsonSchema;
  annotations?: JsonObject;
  deprecated?: boolean | string;
  /** Whether the request that held it asked for the provider's strict mode. */
  strict?: boolean;
  /**
   * The source definition's other fields, such as `_meta` or `needsApproval`. Values may be functions, and may
   * hold credentials: only their hashes are stored, and no export or request carries them.
   */
  extensions?: JsonObject;
  /** Set in a snapshot. Null when it came from a version 1 snapshot, which recorded none. */
  fingerprints?: ToolFingerprints | null;
}
