import type { JsonSchema } from "@callpact/schema";
import { getOwnProperty } from "@callpact/utils";
import type { PipeStage, SchemaAdapter } from "./schema-adapter.ts";
import { type MarkOrigin, traceOrigins } from "./trace-origins.ts";
import { createUnionBranchTester, type MarkUnion, validateSynchronously } from "./union-branch-tester.ts";
import { getZodDefinition, getZodType, isZodNode, someZodNode, type ZodNode } from "./zod-nodes.ts";
import { withPatternTimeouts } from "./zod-pattern-timeouts.ts";

/** What a converter reports beside its result. */
export interface ConversionMarks {
  markUnion?: MarkUnion;
  markPipe?: MarkOrigin<ZodNode>;
}

/** The schema that receives a pipe's value, or that of Zod 3's `preprocess`. */
function getPipeTarget(node: ZodNode): ZodNode | undefined {
  const { out, schema, effect } = getZodDefinition(node);
  const target = getOwnProperty(effect, "type") === "preprocess" ? schema : out;
  return isZodNode(target) ? target : undefined;
}

/** Whether `node` pipes its value into an object schema, which may drop keys. */
function pipesIntoObject(node: ZodNode): boolean {
  const target = getPipeTarget(node);
  return target !== undefined && someZodNode(target, (inner) => getZodType(inner) === "object");
}

function computeStageInput(pipe: ZodNode, value: unknown): unknown {
  const { in: source, transform, effect } = getZodDefinition(pipe);
  const result = source ? validateSynchronously(withPatternTimeouts(source), value) : { value };
  if (!result || result.issues) return undefined;
  // A codec, and Zod 3's `preprocess`, hold their function in the definition.
  const convert = transform ?? getOwnProperty(effect, "transform");
  if (typeof convert !== "function") return result.value;
  const converted: unknown = convert(result.value, { value, issues: [], path: [], addIssue() {} });
  if (!(converted instanceof Promise)) return converted;
  converted.catch(() => undefined);
  return undefined;
}

const toStage = (pipe: ZodNode): PipeStage => ({
  target: getPipeTarget(pipe),
  computeInput: (value) => computeStageInput(pipe, value),
});

/** The members that the Zod 3 and Zod 4 adapters share. `mayHavePipes` is a fast pre-check. */
export function createZodAdapterBase(
  root: ZodNode,
  convertInput: (marks: ConversionMarks) => JsonSchema,
  mayHavePipes = (): boolean => true,
): Omit<SchemaAdapter, "convert" | "compile"> {
  return {
    shapeOptions: { closesEmptyObjects: true, droppedNames: ["__proto__"] },
    createBranchTester: () => createUnionBranchTester((markUnion) => convertInput({ markUnion }), withPatternTimeouts),
    describePipes() {
      if (!mayHavePipes() || !someZodNode(root, pipesIntoObject)) return undefined;
      const { schema, origins } = traceOrigins<PipeStage>((mark) =>
        convertInput({
          markPipe: (part, pipe) => (pipesIntoObject(pipe) ? mark(part, toStage(pipe)) : part),
        }),
      );
      return { schema, stages: origins };
    },
  };
}
