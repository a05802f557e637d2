import type { JsonObject } from "@callpact/utils";
import type { StandardSchemaV1 } from "@standard-schema/spec";
import type { Issue, ValidationSettings } from "../validation/issue.ts";
import type { ContractViolationError } from "./contract-violation-error.ts";
import type { ToolFingerprints } from "./tool-fingerprints.ts";

/** Zod 4, Zod Mini, Zod 3, a Standard Schema that yields JSON Schema, or `jsonSchema(...)`. */
export type ToolSchema = StandardSchemaV1;

/** What a caller sends: before defaults and transforms. */
export type SchemaInput<Schema extends ToolSchema> = StandardSchemaV1.InferInput<Schema>;
/** What a handler gets: after defaults and transforms. */
export type SchemaOutput<Schema extends ToolSchema> = StandardSchemaV1.InferOutput<Schema>;

export interface ToolContractOptions<
  Input extends ToolSchema = ToolSchema,
  Output extends ToolSchema | undefined = ToolSchema | undefined,
  Name extends string = string,
> {
  name: Name;
  description: string;
  input: Input;
  output?: Output;
  examples?: readonly NoInfer<SchemaInput<Input>>[];
  title?: string;
  /** MCP's hints, such as `readOnlyHint`. */
  annotations?: JsonObject;
  /** True, or what to use instead. */
  deprecated?: boolean | string;
}

export type SafeParseResult<Value> =
  { success: true; data: Value } | { success: false; issues: Issue[]; error: ContractViolationError };

export interface ToolContract<
  Input extends ToolSchema = ToolSchema,
  Output extends ToolSchema | undefined = ToolSchema | undefined,
  Name extends string = string,
> extends Readonly<ToolContractOptions<Input, Output, Name>> {
  readonly kind: "tool-call-contract";
  readonly examples: readonly SchemaInput<Input>[];
  /** Whether the request that it was read from asked for the provider's strict mode. */
  readonly strict?: boolean;
  /** As in `ToolDefinition`. */
  readonly extensions?: JsonObject;
  /** The fingerprints of the snapshot that it was read from. */
  readonly fingerprints?: ToolFingerprints | null;
  parse(args: unknown, settings?: ValidationSettings): SchemaOutput<Input>;
  safeParse(args: unknown, settings?: ValidationSettings): SafeParseResult<SchemaOutput<Input>>;
  parseAsync(args: unknown, settings?: ValidationSettings): Promise<SchemaOutput<Input>>;
  safeParseAsync(args: unknown, settings?: ValidationSettings): Promise<SafeParseResult<SchemaOutput<Input>>>;
}

export function isToolContract(value: unknown): value is ToolContract {
  return (value as Partial<ToolContract> | null | undefined)?.kind === "tool-call-contract";
}
