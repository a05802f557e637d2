export {
  createFunctionTool,
  type ExportTarget,
  type FunctionTool,
  type NamedTool,
  type ObjectSchema,
  type PreparedTool,
  pickNameAndDescription,
} from "./export-target.ts";
export { DEFAULT_TARGET, findTarget, listTargetNames } from "./find-target.ts";
export { createExportFinding } from "./findings.ts";
export { type ExportPlan, planForTarget } from "./plan-for-target.ts";
export { buildSchemaGraph, joinPropertyPath, type SchemaGraph, type SchemaNode } from "./schema-graph.ts";
export { findDanglingRef } from "./schema-problems.ts";
export { attachSourceSchema } from "./source-schema.ts";
export {
  createStanceTable,
  DOTTED_NAME_CHARACTERS,
  IDENTIFIER_CHARACTERS,
  type NameRule,
  PLAIN_NAME_CHARACTERS,
  type SizeLimit,
  type TargetLimits,
} from "./target-limits.ts";
export { type SchemaSide, type ToolSource } from "./tool-source.ts";
export { loadUsableSchema, requireObjectRoot, type UsableSchema } from "./usable-schema.ts";
