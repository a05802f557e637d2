import type { Provider } from "@callpact/core";

export interface NumberRange {
  min: number;
  max?: number;
  integer?: boolean;
}

/** An array is a list of choices. An `artifactDirectory` is a string that overrides the config's `outDir`. */
export type OptionType = keyof ValueTypes<never> | NumberRange | readonly string[];

interface ValueTypes<List> {
  string: string;
  artifactDirectory: string;
  boolean: boolean;
  list: List;
  providers: readonly Provider[];
}

const COMMON_OPTIONS = {
  cwd: "string",
  config: "string",
  strict: "boolean",
  ignore: "list",
  providers: "providers",
} as const;
const CONTRACT_OPTIONS = {
  ...COMMON_OPTIONS,
  tools: "list",
  mcp: "string",
  namePrefix: "string",
  nullAsAbsent: "boolean",
  undeclaredKeys: ["error", "warn", "allow"],
} as const;
const ARTIFACT_OPTIONS = { ...CONTRACT_OPTIONS, outDir: "artifactDirectory" } as const;
const CAPTURE_OPTIONS = { ...CONTRACT_OPTIONS, inputs: "list", suite: "list" } as const;
const OUTPUT_OPTIONS = { out: "string", check: "boolean", dryRun: "boolean" } as const;
const BASELINE_OPTIONS = { against: "string", failOn: ["breaking", "behavior"] } as const;
const SCENARIO_OPTIONS = {
  ...CONTRACT_OPTIONS,
  inputs: "list",
  provider: "string",
  model: "list",
  baseUrl: "string",
  filter: "list",
  strictTools: "boolean",
  temperature: { min: 0, max: 2 },
  maxOutputTokens: { min: 1, integer: true },
} as const;
const CALL_SOURCE_OPTIONS = {
  record: "boolean",
  replay: "boolean",
  recordings: "string",
  trace: "list",
  concurrency: { min: 1, max: 1024, integer: true },
  timeout: { min: 0.001, max: 86_400 },
  judgeModel: "string",
  judgeProvider: "string",
  judgeBaseUrl: "string",
} as const;
const PASS_RATE_OPTIONS = {
  repeat: { min: 1, max: 10_000, integer: true },
  minPassRate: { min: 0, max: 1 },
  allowInconclusive: "boolean",
  ledger: "string",
} as const;

/** The options of each command: its flags in camelCase, and `inputs` for its positional arguments. */
export const OPTION_SCHEMAS = {
  init: { ...COMMON_OPTIONS, github: "boolean", dryRun: "boolean", force: "boolean" },
  validate: {
    ...CAPTURE_OPTIONS,
    format: "string",
    allowUnknown: "boolean",
    allowEmpty: "boolean",
    summary: "boolean",
    threads: { min: 1, max: 64, integer: true },
  },
  check: { ...ARTIFACT_OPTIONS, target: "list", asWritten: "boolean" },
  export: { ...CONTRACT_OPTIONS, target: "string" },
  generate: { ...ARTIFACT_OPTIONS, dryRun: "boolean", clean: "boolean", force: "boolean" },
  artifacts: { ...ARTIFACT_OPTIONS, check: "boolean" },
  diff: { ...CAPTURE_OPTIONS, ...ARTIFACT_OPTIONS, ...BASELINE_OPTIONS, format: "string" },
  normalize: {
    ...CAPTURE_OPTIONS,
    ...OUTPUT_OPTIONS,
    outDir: "string",
    format: "string",
    sample: { min: 1, integer: true },
    includeSource: "boolean",
    noRedact: "boolean",
  },
  redact: { ...CAPTURE_OPTIONS, ...OUTPUT_OPTIONS, outDir: "string" },
  "generate-tests": { ...COMMON_OPTIONS, ...OUTPUT_OPTIONS, suite: "list" },
  run: { ...SCENARIO_OPTIONS, ...PASS_RATE_OPTIONS, ...CALL_SOURCE_OPTIONS },
  accept: { ...SCENARIO_OPTIONS, ...CALL_SOURCE_OPTIONS, dryRun: "boolean" },
  "check-version": { ...SCENARIO_OPTIONS, ...PASS_RATE_OPTIONS },
  report: { ...COMMON_OPTIONS, inputs: "list" },
  ci: { ...CONTRACT_OPTIONS, ...BASELINE_OPTIONS, allowUnknown: "boolean", allowInconclusive: "boolean" },
} as const satisfies Record<string, Record<string, OptionType>>;

export type CommandName = keyof typeof OPTION_SCHEMAS;

const CALL_SOURCE_CONFLICTS = { record: ["replay"], trace: ["record", "replay", "model", "repeat"] };

/** For each option, the options that cannot be set together with it. */
export const OPTION_CONFLICTS: { [Name in CommandName]?: Record<string, string[]> } = {
  normalize: { out: ["outDir", "suite"], check: ["dryRun"] },
  redact: { out: ["outDir", "suite"], check: ["out", "outDir"] },
  "generate-tests": { check: ["dryRun"] },
  run: CALL_SOURCE_CONFLICTS,
  accept: { ...CALL_SOURCE_CONFLICTS, dryRun: ["record"] },
};

type OptionValues<Schema, List> = {
  -readonly [Key in keyof Schema]?: Schema[Key] extends keyof ValueTypes<List>
    ? ValueTypes<List>[Schema[Key]]
    : Schema[Key] extends readonly (infer Choice)[]
      ? Choice
      : number;
};

/** A repeatable flag takes one string or an array of them. */
export type OperationOptions<Name extends CommandName> = OptionValues<
  (typeof OPTION_SCHEMAS)[Name],
  string | readonly string[]
>;

/** Validated options, in which each list is a non-empty array or absent. */
export type ParsedOptions<Name extends CommandName> = OptionValues<(typeof OPTION_SCHEMAS)[Name], string[]>;
