import type { JsonSchema } from "@callpact/schema";
import { getOwnProperty } from "@callpact/utils";
import * as zod from "zod/v4/core";
import { type DefaultOrigin, isComputedDefault } from "./computed-default.ts";
import type { LibraryOutcome, SchemaAdapter, SchemaConversion, SchemaSide } from "./schema-adapter.ts";
import { copySensitiveMarks, isMarkedSensitive } from "./sensitive-marks.ts";
import { traceOrigins } from "./trace-origins.ts";
import { convertZodIssues } from "./zod-issues.ts";
import { someZodNode } from "./zod-nodes.ts";
import { withPatternTimeouts } from "./zod-pattern-timeouts.ts";
import { type ConversionMarks, createZodAdapterBase } from "./zod-pipes.ts";

const NON_JSON_TYPES = new Set(["bigint", "date", "function", "map", "nan", "set", "symbol"]);
const USER_CODE_TYPES = new Set(["custom", "pipe", "transform"]);
/** Compiling costs as much as hundreds of checks, and most schemas in a run get only a few. */
const COMPILE_THRESHOLD = 200;

interface ZodConversion extends SchemaConversion {
  runsUserCode: boolean;
}

/** Zod tags the getter of a default with its function. In older releases one getter tests `typeof` and serves both. */
function getDefaultOrigin(def: object): DefaultOrigin {
  const getter: unknown = Reflect.get(Object.getOwnPropertyDescriptor(def, "defaultValue") ?? {}, "get");
  const origin = getOwnProperty({ ...(getter as object) }, "~defaultFn");
  if (typeof origin === "function") return origin;
  return String(getter).includes("typeof") ? "unknown" : "constant";
}

function hasComputedDefault(schema: zod.$ZodTypes, converted: zod.JSONSchema.BaseSchema): boolean {
  if ((converted.default ?? converted._prefault) === undefined) return false;
  const { def } = schema._zod;
  if (zod.globalRegistry.get(schema)?.default !== undefined) return false;
  if ("defaultValue" in def) return isComputedDefault(() => def.defaultValue, getDefaultOrigin(def));
  if (def.type !== "catch") return false;
  try {
    const origin = "~constantCatch" in def.catchValue ? "constant" : def.catchValue;
    return isComputedDefault(() => def.catchValue(undefined as never), origin);
  } catch {
    // The `catch` callback reads its context argument.
    return true;
  }
}

/** Whether an object, or a side of an intersection, is loose. */
function keepsUnknownKeys(schema: zod.$ZodType): boolean {
  const { def } = (schema as zod.$ZodTypes)._zod;
  if (def.type === "intersection") return keepsUnknownKeys(def.left) || keepsUnknownKeys(def.right);
  return def.type === "object" && ["any", "unknown"].includes(def.catchall?._zod.def.type ?? "");
}

function convertZod4(schema: zod.$ZodType, io: SchemaSide, { markUnion, markPipe }: ConversionMarks): ZodConversion {
  const conversion: ZodConversion = { schema: true, unsupported: [], refinements: [], runsUserCode: false };
  conversion.schema = zod.toJSONSchema(schema, {
    io,
    unrepresentable: "any",
    override({ zodSchema, jsonSchema, path }) {
      const { def } = zodSchema._zod;
      const coerced = "coerce" in def && def.coerce === true;
      const refined = def.type === "custom" || def.checks?.some((check) => check._zod.def.check === "custom");
      if (refined) conversion.refinements.push(path);
      if (refined || USER_CODE_TYPES.has(def.type)) conversion.runsUserCode = true;
      if (def.type === "union") markUnion?.(jsonSchema, def.options);
      // Zod would merge the two sides into one object and lose `additionalProperties`.
      if (def.type === "intersection" && keepsUnknownKeys(zodSchema)) jsonSchema.additionalProperties = {};
      if (def.type === "pipe") markPipe?.(jsonSchema, zodSchema);
      if (isMarkedSensitive(zodSchema) && !jsonSchema["x-sensitive"]) jsonSchema.sensitive ??= true;
      if (hasComputedDefault(zodSchema, jsonSchema)) {
        delete jsonSchema.default;
        delete jsonSchema._prefault;
      }

      if (def.type === "date" && (coerced || io === "output")) {
        Object.assign(jsonSchema, { type: "string", format: "date-time" });
      } else if (def.type === "bigint" && coerced && io === "input") {
        jsonSchema.type = "integer";
        conversion.coercesBigint = true;
      } else if (NON_JSON_TYPES.has(def.type)) {
        conversion.unsupported.push({ path: path, type: def.type });
      }
    },
  }) as JsonSchema;
  return conversion;
}

/** JSON Schema shows one side of a pipe, and a sensitive mark counts on either. */
function convertWithSensitiveMarks(schema: zod.$ZodType, io: SchemaSide): ZodConversion {
  let conversion!: ZodConversion;
  const { origins } = traceOrigins<object>((mark) => {
    conversion = convertZod4(schema, io, {
      markPipe: (converted, pipe) =>
        someZodNode(getHiddenSide(pipe, io), isMarkedSensitive) ? mark(converted, pipe) : converted,
    });
    return conversion.schema;
  });
  for (const [converted, nodes] of origins) {
    for (const pipe of nodes) copySensitiveMarks(getHiddenSide(pipe, io), converted);
  }
  return conversion;
}

function getHiddenSide(pipe: object, io: SchemaSide): zod.$ZodType {
  const { def } = (pipe as zod.$ZodPipe)._zod;
  return io === "output" || def.in._zod.def.type === "transform" ? def.in : def.out;
}

let englishErrorMap: zod.$ZodErrorMap | undefined;

// Zod's own `safeParse` builds an Error with a stack trace for every failure, which costs more than the parse.
function toOutcome(context: zod.ParseContextInternal, payload: zod.ParsePayload): LibraryOutcome {
  return payload.issues.length === 0 ? { value: payload.value } : toFailure(context, payload);
}

function toFailure(context: zod.ParseContextInternal, payload: zod.ParsePayload): LibraryOutcome {
  // Zod Mini loads no messages by itself.
  const configured = zod.config();
  const config = configured.localeError
    ? configured
    : { ...configured, localeError: (englishErrorMap ??= zod.locales.en().localeError) };
  return {
    issues: convertZodIssues(payload.issues.map((issue) => zod.util.finalizeIssue(issue, context, config))),
  };
}

export function createZod4Adapter(schema: zod.$ZodType): SchemaAdapter {
  let input: ZodConversion | undefined;
  const convertInput = (): ZodConversion => (input ??= convertWithSensitiveMarks(schema, "input"));
  const convertMarked = (marks: ConversionMarks): JsonSchema => convertZod4(schema, "input", marks).schema;
  return {
    convert: (side) => (side === "input" ? convertInput() : convertWithSensitiveMarks(schema, side)),
    ...createZodAdapterBase(schema, convertMarked, () => convertInput().runsUserCode),
    compile() {
      // A compiled schema parses invalid input twice, and a user's refinement must run once.
      const { runsUserCode } = convertInput();
      const { compile } = zod as Partial<typeof zod>;
      const guarded = withPatternTimeouts(schema);
      let runner = guarded._zod;
      let checkCount = 0;
      return (value) => {
        if (++checkCount === COMPILE_THRESHOLD && !runsUserCode && compile) runner = compile(guarded)._zod;
        const context = { async: runsUserCode, jitless: checkCount < COMPILE_THRESHOLD };
        const payload = runner.run({ value, issues: [] }, context);
        return payload instanceof Promise
          ? payload.then(toOutcome.bind(undefined, context))
          : toOutcome(context, payload);
      };
    },
  };
}
