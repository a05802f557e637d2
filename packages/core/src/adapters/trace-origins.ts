import { type JsonSchema, type SchemaObject, walkSchema } from "@callpact/schema";

const MARKER_KEY = "x-callpact-origins";

/** Records that `converted` came from `origin`, a library's own schema. Returns `converted`. */
export type MarkOrigin<Origin> = (converted: SchemaObject, origin: Origin) => SchemaObject;

/** Converters copy their results, so each origin's index is stored in the JSON Schema and removed afterwards. */
export function traceOrigins<Origin>(convert: (mark: MarkOrigin<Origin>) => JsonSchema): {
  schema: JsonSchema;
  origins: Map<SchemaObject, Origin[]>;
} {
  const marked: Origin[] = [];
  const schema = convert((converted, origin) => {
    converted[MARKER_KEY] = [...((converted[MARKER_KEY] as number[]) ?? []), marked.push(origin) - 1];
    return converted;
  });
  const origins = new Map<SchemaObject, Origin[]>();
  if (marked.length === 0) return { schema, origins };
  walkSchema(schema, (part) => {
    const partOrigins = (part[MARKER_KEY] as number[] | undefined)?.map((index) => marked[index] as Origin);
    if (partOrigins) origins.set(part, partOrigins);
    delete part[MARKER_KEY];
  });
  return { schema, origins };
}
