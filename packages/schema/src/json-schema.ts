import type { JsonObject } from "@callpact/utils";

/** Schemas are untrusted input, so every keyword's value is `unknown` until it is checked. */
export type SchemaObject = JsonObject;
export type JsonSchema = SchemaObject | boolean;
