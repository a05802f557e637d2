export { contractFromDefinition } from "./contract-from-definition.ts";
export { jsonSchema, type PlainJsonSchema } from "./json-schema.ts";
