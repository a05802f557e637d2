export { contractFromDefinition, jsonSchema, type PlainJsonSchema } from "@callpact/json-schema";
