import type { JsonSchema } from "@callpact/schema";
import type { JsonObject } from "@callpact/utils";

export type SchemaSide = "input" | "output";

/** A tool to export, independent of the schema library that defines it. */
export interface ToolSource {
  name: string;
  title?: string;
  description?: string;
  annotations?: JsonObject;
  /** Whether it asks for the provider's strict mode. */
  strict?: boolean;
  /** Whether the input is plain JSON Schema, which a server lists as it is. */
  isPlainJsonSchema: boolean;
  /** Undefined when there is no output schema. Throws `CallpactError` when the schema is unusable. */
  getJsonSchema(side: SchemaSide): JsonSchema | undefined;
}
