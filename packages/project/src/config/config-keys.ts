import type { Provider } from "@callpact/core";
import type { ToolServer } from "@callpact/core/provider";
import type { Waiver } from "@callpact/diff";
import type { RedactionConfig } from "@callpact/redact";
import type { Comparator, ModelSpec, Scenario } from "@callpact/scenarios";
import { isArray, isObject } from "@callpact/utils";
import { z } from "zod/v4";

interface RedactionSettings extends NonNullable<RedactionConfig["redaction"]> {}

const isProvider = (value: unknown): boolean => isObject(value) && value.specificationVersion === 1;
const isFunction = (value: unknown): boolean => typeof value === "function";

// Readonly in type only: Zod 3.25's `.readonly()` would freeze a user's value that has the wrong type.
const createListSchema = <Item>(item: z.ZodType<Item>): z.ZodType<readonly Item[]> => z.array(item);
const createRecordSchema = <Value>(value: z.ZodType<Value>): z.ZodType<Readonly<Record<string, Value>>> =>
  z.record(z.string(), value);

const nonEmptyStringSchema = z.string().min(1);
const stringListSchema = createListSchema(z.string());
const variablesSchema = createRecordSchema(z.string().optional()).optional();
const timeoutSchema = z.number().positive().optional();

const agentModelSchema = z.strictObject({
  name: nonEmptyStringSchema,
  agent: z.custom(isFunction, "Expected a function."),
});
const providerModelSchema = z.strictObject({
  provider: nonEmptyStringSchema,
  model: nonEmptyStringSchema,
  name: nonEmptyStringSchema.optional(),
  baseUrl: nonEmptyStringSchema.optional(),
  client: z.unknown().optional(),
  strict: z.boolean().optional(),
  temperature: z.number().min(0).optional(),
  maxOutputTokens: z.int().min(1).optional(),
  parameters: createRecordSchema(z.unknown()).optional(),
});

// Selects the branch itself, because a union would report only that no branch matches.
const modelSchema = z.unknown().superRefine((value, context) => {
  if (isFunction(value)) return;
  const schema = isObject(value) && "agent" in value ? agentModelSchema : providerModelSchema;
  for (const { message, path } of schema.safeParse(value).error?.issues ?? [])
    context.addIssue({ code: "custom", message, path });
}) as z.ZodType<ModelSpec>;

// Each annotation checks a schema against the type of the package that reads it, and keeps that type's comments.
const waiverSchema: z.ZodType<Waiver> = z.strictObject({
  fingerprint: nonEmptyStringSchema,
  reason: z.string().refine((reason) => reason.trim() !== "", "A waiver needs a reason."),
});

const redactionSchema: z.ZodType<RedactionSettings> = z.strictObject({
  paths: stringListSchema.optional(),
  tools: createRecordSchema(stringListSchema).optional(),
  replacement: z.string().optional(),
});

const serverSchema: z.ZodType<ToolServer> = z.union([
  nonEmptyStringSchema,
  z.strictObject({
    command: nonEmptyStringSchema,
    args: stringListSchema.optional(),
    env: variablesSchema,
    timeoutMs: timeoutSchema,
  }),
  z.strictObject({ url: nonEmptyStringSchema, headers: variablesSchema, timeoutMs: timeoutSchema }),
]);

const normalizationKeys = {
  /** The directory that `normalize` writes fixtures to, by raw suite name. */
  outputs: createRecordSchema(nonEmptyStringSchema).optional(),
  /** The paths of the calls and their fields in a custom capture format. */
  generic: z
    .strictObject({
      callsPath: z.string(),
      namePath: z.string(),
      argumentsPath: z.string(),
      idPath: z.string().optional(),
    })
    .optional(),
};

/** The config's one declaration: `checkConfig` validates with it, and `CallpactConfig` is inferred from it. */
export const configKeys = {
  /** Contracts, or a framework's tools, in a list or in a record whose keys are their names. */
  contracts: z.custom<readonly object[] | Readonly<Record<string, object>>>(
    (value) => isArray(value) || isObject(value),
    "Expected a list or a record of tools.",
  ),
  /** Custom providers. They take precedence over the built-in ones. */
  providers: createListSchema(z.custom<Provider>(isProvider, "Expected a provider with specificationVersion 1.")),
  /** The directory for generated files. The default is `.callpact`. */
  outDir: nonEmptyStringSchema,
  /** Additional example arguments, by tool name. */
  examples: createRecordSchema(createListSchema(z.unknown())),
  /** The files, directories or globs of each suite's captures, by suite name. */
  captures: createRecordSchema(z.union([z.string(), stringListSchema])),
  /** The prefix that a client adds to each tool name. */
  namePrefix: z.string(),
  /** How to treat an argument key that the schema does not declare. The default is `error`. */
  undeclaredKeys: z.enum(["error", "warn", "allow"]),
  /** Reads null as absent in an optional field that rejects null, as OpenAI's strict mode requires. */
  nullAsAbsent: z.boolean(),
  /** Settings for reading custom capture formats, and for `normalize`. */
  // The assertion keeps the nested comments in the emitted declarations.
  normalization: z.strictObject(normalizationKeys) as z.ZodObject<typeof normalizationKeys, z.core.$strict>,
  /** Globs of prompt files. `diff` lists the lines that still use a changed name. */
  prompts: stringListSchema,
  /** Intended changes that `diff` accepts. */
  waivers: createListSchema(waiverSchema),
  /** The export targets that `check` and `generate` cover. The default is `openai`. */
  targets: z.array(z.string()).min(1) as z.ZodType<readonly string[]>,
  /** Additional paths to redact, and the replacement text. */
  redaction: redactionSchema,
  /** Scenarios from `defineScenario`, and the files, directories or globs of JSON ones. */
  scenarios: createListSchema(z.unknown() as z.ZodType<Scenario | string>),
  /** The models that `run` uses without `--model`. The first is the baseline for the others. */
  models: createListSchema(modelSchema),
  /** The model that decides `text` matchers that differ in wording. */
  judge: modelSchema,
  /** The system prompt of each scenario that declares none. */
  system: z.string(),
  /** The functions that `custom` matchers refer to, by name. */
  comparators: createRecordSchema(z.custom<Comparator>(isFunction, "Expected a function.")),
  /** How many times to run each scenario. The default is 1. */
  repeat: z.int().min(1),
  /** The fraction of those runs that must pass, from 0 to 1. The default is 1. */
  minPassRate: z.number().gt(0).max(1),
  /** The directory for recordings. The default is `recordings` in `outDir`. */
  recordings: nonEmptyStringSchema,
  /** The directory for the ledger. The default is `ledger` in `outDir`. */
  ledger: nonEmptyStringSchema,
  /** A live MCP server, whose tools are added to `contracts`. */
  mcp: serverSchema,
};
