import type { Finding } from "@callpact/core";
import { buildSchemaGraph, joinPropertyPath } from "@callpact/export";
import { getDeclaredPropertySchemas, getPropertyNames, getRequiredNames, type JsonSchema } from "@callpact/schema";
import { isObject, suggestName } from "@callpact/utils";
import { createCheckFinding } from "./findings.ts";

/** With one of these, another schema may declare a name that this one requires. */
const COMPOSITION_KEYWORDS = ["$ref", "allOf", "anyOf", "oneOf", "if", "dependentSchemas"];

/** Names in `required` that their object does not declare, as after a rename in `properties` alone. */
export function checkRequiredNames(root: JsonSchema): Finding[] {
  const { nodes, resolve } = buildSchemaGraph(root);
  const fragments = new Set(
    nodes.flatMap(({ schema, partial }) => (partial && typeof schema.$ref === "string" ? [resolve(schema.$ref)] : [])),
  );
  return nodes.flatMap(({ schema, path, partial }) => {
    const declared = getPropertyNames(schema);
    const describesOtherKeys =
      isObject(schema.additionalProperties) && Object.keys(schema.additionalProperties).length > 0;
    const isComposed = partial || fragments.has(schema) || COMPOSITION_KEYWORDS.some((keyword) => keyword in schema);
    if (declared.length === 0 || describesOtherKeys || isComposed) return [];
    return getRequiredNames(schema)
      .filter((name) => getDeclaredPropertySchemas(schema, name).length === 0)
      .map((name) =>
        createCheckFinding("schema.required-undeclared", {
          message: `required lists ${name}, which is not in properties.`,
          suggestion: suggestName(name, declared) ?? "Declare the property, or remove the name from required.",
          path: joinPropertyPath(path, name),
        }),
      );
  });
}
