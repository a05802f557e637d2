import type { ToolContract, ToolDefinition } from "@callpact/core";
import { checkValue } from "@callpact/core/internal";
import { compareText, type Path } from "@callpact/utils";
import type { ContractValidator } from "./behavior/behavior-comparison.ts";
import type { Change, ChangeLevel } from "./change.ts";
import { createChange, type LocatedChange, UNDECIDED_MESSAGE } from "./create-change.ts";
import { createMentionFinder } from "./mentions.ts";
import { arePathsOverlapping } from "./narrowings/schema-narrowing.ts";
import { NO_WITNESS_MESSAGE, UNCONFIRMED_MESSAGE } from "./schema-changes.ts";
import { type ContractFactory, createToolRemovalChange, findToolChanges } from "./tool-changes.ts";
import { createSimilarToolFinder, findToolRenames } from "./tool-similarity.ts";

export interface DiffOptions {
  /** `contractFromDefinition` from `@callpact/json-schema`. Every witness is checked with the contracts it returns. */
  contractFromDefinition: ContractFactory;
  /** As in the config: a witness must then fail even when null is read as absent. */
  nullAsAbsent?: boolean;
  /** The contracts that `after` describes. A witness must then also fail their own validators. */
  contracts?: readonly ToolContract[];
}

const LEVELS_BY_SEVERITY: ChangeLevel[] = ["breaking", "behavior", "safe"];
const MAX_CALL_LOCATION_COUNT = 20;

const compareBySeverity = (left: Change, right: Change): number =>
  LEVELS_BY_SEVERITY.indexOf(left.level) - LEVELS_BY_SEVERITY.indexOf(right.level) ||
  compareText(left.tool, right.tool) ||
  compareText(left.side ?? "", right.side ?? "") ||
  compareText(left.path, right.path) ||
  compareText(left.id, right.id) ||
  compareText(left.message, right.message);

/** Several branches of a union can produce one fingerprint. Keeps the most severe change, preferring a witness. */
function deduplicateChanges(changes: readonly LocatedChange[]): LocatedChange[] {
  const countWitnesses = ({ change }: LocatedChange): number =>
    Number((change.witness ?? change.outputWitness) !== undefined);
  const ranked = changes.toSorted(
    (left, right) => compareBySeverity(right.change, left.change) || countWitnesses(left) - countWitnesses(right),
  );
  return [...new Map(ranked.map((located) => [located.change.fingerprint, located])).values()];
}

interface CallLocation {
  file: string;
  line: number;
}

function countCall(change: Change, location: CallLocation): void {
  change.brokenCalls ??= { count: 0, places: [] };
  if (++change.brokenCalls.count <= MAX_CALL_LOCATION_COUNT) change.brokenCalls.places.push(location);
}

/** The changes between two sets of tools. Failing recorded calls can then be attributed to these changes. */
export class ToolDiff {
  readonly #byTool = new Map<string, LocatedChange[]>();

  constructor(before: readonly ToolDefinition[], after: readonly ToolDefinition[], options: DiffOptions) {
    const settings = { nullAsAbsent: options.nullAsAbsent, exact: true };
    const contractFromDefinition: ContractFactory = (definition) => {
      const contract = options.contractFromDefinition(definition);
      return { ...contract, safeParse: (value) => contract.safeParse(value, settings) };
    };
    const contractsByName = new Map(options.contracts?.map((contract) => [contract.name, contract]));
    const createValidator = (name: string): ContractValidator | undefined => {
      const contract = contractsByName.get(name);
      return contract && ((value) => checkValue(contract.input, value, settings));
    };
    const current = new Map(after.map((tool) => [tool.name, tool]));
    const oldNames = new Set(before.map(({ name }) => name));
    const added = after.filter(({ name }) => !oldNames.has(name));
    const removed = before.filter(({ name }) => !current.has(name));
    const renames = findToolRenames(removed, added);
    for (const tool of before) {
      const successor = current.get(tool.name);
      const changes = successor
        ? findToolChanges(tool, successor, contractFromDefinition, createValidator(tool.name))
        : [createToolRemovalChange(tool, renames.get(tool), contractFromDefinition)];
      this.#byTool.set(tool.name, deduplicateChanges([...this.#getToolChanges(tool.name), ...changes]));
    }

    const successors = new Set(renames.values());
    let findSimilarTool: ReturnType<typeof createSimilarToolFinder> | undefined;
    for (const tool of added.filter((item) => !successors.has(item))) {
      findSimilarTool ??= createSimilarToolFinder(after.filter(({ name }) => oldNames.has(name)));
      const subject = findSimilarTool(tool) ?? "";
      const rule = subject === "" ? "tool-added" : "similar-tool-added";
      this.#byTool.set(tool.name, [createChange(rule, { tool: tool.name }, { subject })]);
    }

    let findMentions: ReturnType<typeof createMentionFinder> | undefined;
    for (const { rename, tool } of this.changes) {
      if (rename) rename.mentions = (findMentions ??= createMentionFinder(after))(rename.from, tool);
    }
  }

  /** Sorted by severity, the most severe first. */
  get changes(): Change[] {
    return [...this.#byTool.values()]
      .flat()
      .map(({ change }) => change)
      .sort(compareBySeverity);
  }

  /** Whether a potentially breaking change overlaps `path` in the arguments of `tool`. */
  explainsIssue(tool: string, path: Path): boolean {
    return this.#findPossibleCauses(tool, path).length > 0;
  }

  /** Records a formerly valid call that now has issues at `paths`. An undecided change there becomes breaking. */
  chargeCall(tool: string, paths: readonly Path[], location: CallLocation): void {
    for (const change of this.#decideChanges(tool, paths)) {
      // A deprecated property that is still sent breaks its callers.
      change.level = "breaking";
      countCall(change, location);
    }
  }

  /** Records a call that the contract rejects, and that the baseline may have rejected too. */
  chargeUndecidedCall(tool: string, location: CallLocation): void {
    const located = createChange("call-undecided", { tool, side: "input" }, undefined, { undecided: true });
    countCall(this.#addIfAbsent(located).change, location);
  }

  /** Records arguments that the baseline's own validator accepted, and that now have issues at `paths`. */
  addWitness(tool: string, paths: readonly Path[], witness: unknown): void {
    for (const change of this.#decideChanges(tool, paths)) {
      change.witness ??= witness;
      change.message = change.message.replace(` ${UNCONFIRMED_MESSAGE}`, "").replace(` ${NO_WITNESS_MESSAGE}`, "");
    }
  }

  #getToolChanges(tool: string): LocatedChange[] {
    return this.#byTool.get(tool) ?? [];
  }

  #findPossibleCauses(tool: string, path: Path): LocatedChange[] {
    return this.#getToolChanges(tool).filter(
      ({ change, steps, alternateSteps = steps, isDeprecated }) =>
        change.side !== "output" &&
        change.id !== "call-undecided" &&
        (change.level === "breaking" || change.undecided || isDeprecated) &&
        (arePathsOverlapping(steps, path) || arePathsOverlapping(alternateSteps, path)),
    );
  }

  /** The changes that cause issues at `paths`. Each undecided one becomes breaking. */
  #decideChanges(tool: string, paths: readonly Path[]): Set<Change> {
    const causes = paths.flatMap((path) => {
      const overlapping = this.#findPossibleCauses(tool, path);
      const exact = overlapping.filter(({ steps }) => steps.length === path.length);
      const likely = exact.length > 0 ? exact : overlapping;
      const decided = likely.filter(({ change }) => !change.undecided);
      if (likely.length > 0) return decided.length > 0 ? decided : likely;
      return [this.#addIfAbsent(createChange("call-rejected", { tool, side: "input" }))];
    });
    const changes = new Set(causes.map(({ change }) => change));
    for (const change of changes) {
      if (!change.undecided) continue;
      change.level = "breaking";
      change.message = change.message.replace(` ${UNDECIDED_MESSAGE}`, "");
      delete change.undecided;
    }
    return changes;
  }

  #addIfAbsent(located: LocatedChange): LocatedChange {
    const { tool, fingerprint } = located.change;
    const existing = this.#getToolChanges(tool).find(({ change }) => change.fingerprint === fingerprint);
    if (!existing) this.#byTool.set(tool, [...this.#getToolChanges(tool), located]);
    return existing ?? located;
  }
}

/** The changes from `before` to `after`, the most severe first. */
export function diffTools(
  before: readonly ToolDefinition[],
  after: readonly ToolDefinition[],
  options: DiffOptions,
): Change[] {
  return new ToolDiff(before, after, options).changes;
}
