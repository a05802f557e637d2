import { Ajv, type AnySchemaObject } from "ajv";
import { Ajv2019 } from "ajv/dist/2019.js";
import { Ajv2020 } from "ajv/dist/2020.js";

/** Lets a schema refer to the meta-schemas of draft-07, 2019-09 and 2020-12, which Ajv ships. */
export function addMetaSchemas(ajv: Ajv): void {
  for (const Dialect of [Ajv, Ajv2019, Ajv2020]) {
    for (const entry of Object.values(new Dialect().schemas)) {
      // A user's schema may embed its own copy.
      if (entry && !ajv.refs[entry.baseId]) ajv.addSchema(entry.schema as AnySchemaObject);
    }
  }
}
