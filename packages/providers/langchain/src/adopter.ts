import { isLibrarySchema, pickExtensions, type ToolAdopter } from "@callpact/core/provider";
import { isObject } from "@callpact/utils";

/** A tool, a runnable's `asTool`, or the `{name, description, schema}` that `bindTools` takes. */
export const langchainAdopter: ToolAdopter = {
  adopt(tool) {
    if (!isObject(tool)) return undefined;
    const { name, description, schema } = tool;
    if (typeof name !== "string" || !(isLibrarySchema(schema) || isObject(schema))) return undefined;
    return {
      name,
      input: schema,
      ...(typeof description === "string" && { description }),
      ...pickExtensions(tool, ["returnDirect", "responseFormat", "extras"]),
    };
  },
};
