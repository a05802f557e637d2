import type { ToolContract, ToolDefinition } from "@callpact/core";
import type { SchemaSide } from "@callpact/core/internal";
import type { JsonSchema } from "@callpact/schema";
import { isJsonEqual } from "@callpact/utils";
import { findToolAnnotationChanges } from "./annotation-changes.ts";
import { findBehaviorChanges } from "./behavior/behavior-changes.ts";
import { BehaviorComparison, type ContractValidator } from "./behavior/behavior-comparison.ts";
import { createChange, downgradeDeprecated, type LocatedChange } from "./create-change.ts";
import { findFieldChanges } from "./field-changes.ts";
import { ComparedSchema } from "./schema/compared-schema.ts";
import { findSchemaChanges, type SchemaVersion } from "./schema-changes.ts";
import { findWitness } from "./witness/find-witness.ts";
import { generateSchemaSamples } from "./witness/partition-samples.ts";

export type ContractFactory = (definition: ToolDefinition) => ToolContract;

/** The changes to a tool that both versions have. */
export function findToolChanges(
  before: ToolDefinition,
  after: ToolDefinition,
  createContract: ContractFactory,
  validator?: ContractValidator,
): LocatedChange[] {
  const tool = before.name;
  const createVersion = (schema: JsonSchema): SchemaVersion => ({
    schema,
    contract: createContract({ name: tool, inputSchema: schema }),
  });
  const findSideChanges = (side: SchemaSide): LocatedChange[] => {
    const [old, current] = [before[`${side}Schema`], after[`${side}Schema`]];
    if (old === undefined) return current === undefined ? [] : [createChange("output-added", { tool, side })];
    if (current === undefined) return [createChange("output-removed", { tool, side })];
    try {
      const behavior = new BehaviorComparison(before, after, side, side === "input" ? validator : undefined);
      const [isSchemaChanged, isCodeChanged] = [!isJsonEqual(old, current), behavior.changes.length > 0];
      if (!isSchemaChanged && !isCodeChanged) return [];
      const comparison = { tool, side, before: createVersion(old), after: createVersion(current), behavior };
      const changes = isSchemaChanged ? findSchemaChanges(comparison) : [];
      return isCodeChanged ? [...changes, ...findBehaviorChanges(comparison)] : changes;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      const subject = "They are nested too deeply.";
      return [createChange("schema-undecided", { tool, side }, { subject }, { undecided: true })];
    }
  };
  return [
    ...findSideChanges("input"),
    ...findSideChanges("output"),
    ...findToolAnnotationChanges(before, after),
    ...findFieldChanges(before, after),
  ];
}

/** The change for a removed or renamed tool. Any call that `tool` accepted is a witness. */
export function createToolRemovalChange(
  tool: ToolDefinition,
  successor: ToolDefinition | undefined,
  createContract: ContractFactory,
): LocatedChange {
  const generateCandidates = (): Iterable<unknown> =>
    generateSchemaSamples(ComparedSchema.fromRoot(tool.inputSchema, "input"));
  const behavior = new BehaviorComparison(tool, undefined, "input");
  const { witness } = findWitness({ path: [], generateCandidates }, createContract(tool), undefined, behavior);
  const rename = successor && { from: tool.name, to: successor.name, mentions: [] };
  const rule = successor ? "tool-renamed" : "tool-removed";
  const located = createChange(rule, { tool: tool.name }, { subject: rename?.to ?? "" }, { witness, rename });
  const schemaChanges = successor ? findToolChanges(tool, successor, createContract) : [];
  if (schemaChanges.some(({ change }) => change.level === "breaking"))
    located.change.message += " Its schema also changed in a way that breaks.";
  return tool.deprecated ? downgradeDeprecated(located) : located;
}
