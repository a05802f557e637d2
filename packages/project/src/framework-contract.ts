import { defineToolContract, type ToolContract, type ToolSchema } from "@callpact/core";
import {
  CUSTOM_ADAPTER_KEY,
  FRAMEWORK_VALIDATOR_KEY,
  type FrameworkValidationResult,
  type LibraryIssue,
  type LibraryOutcome,
  type SchemaAdapter,
} from "@callpact/core/internal";
import { type FrameworkTool, isLibrarySchema } from "@callpact/core/provider";
import { getErrorMessage, isArray } from "@callpact/utils";

function toOutcome(verdict: FrameworkValidationResult): LibraryOutcome {
  if (verdict.success) return { value: verdict.value };
  const { issues } = (verdict.error ?? {}) as { issues?: unknown };
  if (!isArray(issues) || issues.length === 0)
    return { issues: [{ message: getErrorMessage(verdict.error), path: [] }] };
  return {
    issues: (issues as Partial<LibraryIssue>[]).map(({ message = "", path = [] }) => ({ message, path })),
  };
}

/** A call must pass the JSON Schema that the model sees and the check that the framework runs. */
function attachFrameworkValidator(
  schema: ToolSchema,
  tool: FrameworkTool,
  validate: NonNullable<FrameworkTool["validate"]>,
): ToolSchema {
  const baseAdapter = (schema as ToolSchema & { [CUSTOM_ADAPTER_KEY]: SchemaAdapter })[CUSTOM_ADAPTER_KEY];
  const adapter: SchemaAdapter = {
    ...baseAdapter,
    compile() {
      const validateJsonSchema = baseAdapter.compile();
      return (value) => {
        const outcome = validateJsonSchema(value) as LibraryOutcome;
        if (outcome.issues) return outcome;
        const verdict = validate.call(tool, value);
        return "then" in verdict ? Promise.resolve(verdict).then(toOutcome) : toOutcome(verdict);
      };
    },
  };
  return Object.assign(schema, {
    [CUSTOM_ADAPTER_KEY]: adapter,
    [FRAMEWORK_VALIDATOR_KEY]: tool.validatedSchema ?? validate,
  });
}

/** Ajv loads only for a tool that has plain JSON Schema. */
async function toSchema(schema: object): Promise<ToolSchema> {
  if (isLibrarySchema(schema)) return schema;
  const { jsonSchema } = await import("@callpact/json-schema");
  return jsonSchema(schema);
}

export async function createFrameworkContract(tool: FrameworkTool): Promise<ToolContract> {
  const { name, title, description = "", examples, strict } = tool;
  // An adopter gives a promise for a field that its framework keeps behind an async function.
  const extensions =
    tool.extensions &&
    Object.fromEntries(
      await Promise.all(Object.entries(tool.extensions).map(async ([key, value]) => [key, await value])),
    );
  const schema = await toSchema(tool.input);
  const validate = Reflect.get(tool, "validate");
  const input = validate && schema !== tool.input ? attachFrameworkValidator(schema, tool, validate) : schema;
  const output = tool.output && (await toSchema(tool.output));
  return { ...defineToolContract({ name, title, description, input, output, examples }), strict, extensions };
}
