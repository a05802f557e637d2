import type { Issue, ToolCall, ToolDefinition, ValidationResult } from "@callpact/core";
import { type CheckSettings, ContractRegistry, needsExactReading, validateCallByName } from "@callpact/core/internal";
import { BehaviorComparison, type ToolDiff } from "@callpact/diff";
import { contractFromDefinition } from "@callpact/json-schema";
import type { Project } from "@callpact/project";
import { isJsonEqual, type Path } from "@callpact/utils";

export interface ToolComparison {
  before: readonly ToolDefinition[];
  after: readonly ToolDefinition[];
  diff: ToolDiff;
}

export type ReplayVerdict = "valid" | "broken" | "undecided" | "alreadyInvalid";

const sharesPrefix = (left: Path, right: Path): boolean =>
  left.every((segment, index) => index >= right.length || segment === right[index]);

/** The issues under plain JSON Schema, which is synchronous. */
function listSchemaIssues(tools: ContractRegistry, call: ToolCall, settings: CheckSettings): Issue[] {
  const result = validateCallByName(tools, call, settings) as ValidationResult;
  return result.ok ? [] : result.issues;
}

/** Runs calls through the current contracts, and attributes each failure to the change that causes it. */
export class CallReplayer {
  /** Calls must be read with exact integers, because a schema holds one past 2^53. */
  readonly isExact: boolean;
  readonly #project: Project;
  readonly #diff: ToolDiff;
  readonly #oldSchemas: ContractRegistry;
  readonly #newSchemas: ContractRegistry;
  readonly #behaviors: Map<string, BehaviorComparison>;
  readonly #policies: CheckSettings[];

  constructor(project: Project, { before, after, diff }: ToolComparison) {
    const { config } = project;
    const newTools = new Map(after.map((tool) => [tool.name, tool]));
    this.#project = project;
    this.#diff = diff;
    this.#oldSchemas = new ContractRegistry(before.map(contractFromDefinition), config);
    this.#newSchemas = new ContractRegistry(after.map(contractFromDefinition), config);
    this.#behaviors = new Map(
      before.map((tool) => [tool.name, new BehaviorComparison(tool, newTools.get(tool.name), "input")]),
    );
    this.isExact = needsExactReading(this.#oldSchemas) || needsExactReading(project.registry);
    // Where undeclared keys are allowed, a call that sends a removed property still loses it.
    const policy = { ...config, exact: this.isExact };
    this.#policies =
      (config.undeclaredKeys ?? "error") === "error" ? [policy] : [{ ...policy, undeclaredKeys: "error" }, policy];
  }

  /** Tools that have a possible break without a witness, or code whose changes are undetectable. */
  listUnprovenTools(): Set<string> {
    const changes = this.#diff.changes.filter(
      ({ level, undecided, witness, side }) =>
        (level === "breaking" || undecided) && witness === undefined && side !== "output",
    );
    const undetectable = [...this.#behaviors].filter(([, behavior]) => behavior.mayHaveUndetectedChange([]));
    return new Set([...changes.map(({ tool }) => tool), ...undetectable.map(([name]) => name)]);
  }

  /** Records the issues of a call that the baseline's validator accepted. */
  addStoredFailure(call: ToolCall, issues: readonly Issue[]): void {
    const behavior = this.#behaviors.get(call.name);
    const oldIssues = listSchemaIssues(this.#oldSchemas, call, { exact: true });
    // A case that violates the baseline's schema was generated from another version.
    if (!behavior || !oldIssues.every(({ path }) => behavior.mayHaveAccepted(path))) return;
    const { caused, unseen: undetectable } = this.#classifyIssues(call, issues, oldIssues, { exact: true });
    if (caused.length + undetectable.length > 0)
      this.#diff.addWitness(call.name, [...caused, ...undetectable], call.arguments);
  }

  async replayCall(call: ToolCall, location: { file: string; line: number }): Promise<ReplayVerdict> {
    const name = this.#oldSchemas.get(call.name)?.name;
    const behavior = name === undefined ? undefined : this.#behaviors.get(name);
    if (name === undefined || !behavior || call.fault) return "alreadyInvalid";
    for (const policy of this.#policies) {
      const oldIssues = listSchemaIssues(this.#oldSchemas, call, policy);
      if (!oldIssues.every(({ path }) => behavior.mayHaveAccepted(path))) continue;
      const result = await validateCallByName(this.#project.registry, call, policy);
      if (result.ok) return "valid";
      const { caused, unseen: undetectable } = this.#classifyIssues(call, result.issues, oldIssues, policy);
      // Any other issue comes from a check that the baseline had too.
      if (caused.length + undetectable.length < result.issues.length) continue;
      if (caused.length === 0) {
        this.#diff.chargeUndecidedCall(name, location);
        return "undecided";
      }
      this.#diff.chargeCall(name, caused, location);
      return "broken";
    }
    return "alreadyInvalid";
  }

  /** The paths of the issues that a change causes, and of those that an unrecorded change may cause. */
  #classifyIssues(
    call: ToolCall,
    issues: readonly Issue[],
    oldIssues: readonly Issue[],
    policy: CheckSettings,
  ): { caused: Path[]; unseen: Path[] } {
    const name = this.#oldSchemas.get(call.name)?.name ?? call.name;
    const behavior = this.#behaviors.get(name) as BehaviorComparison;
    const schemaIssues = listSchemaIssues(this.#newSchemas, call, policy);
    const isCaused = ({ path, code }: Issue): boolean => {
      const isExplained = this.#diff.explainsIssue(name, path);
      if (isExplained && behavior.hasChangeAtPath(path)) return true;
      if (!schemaIssues.some((issue) => sharesPrefix(issue.path, path))) return false;
      const isOldIssue = oldIssues.some((issue) => issue.code === code && isJsonEqual(issue.path, path));
      return oldIssues.length === 0 || (isExplained && !isOldIssue);
    };
    const groups = Object.groupBy(issues, (issue) =>
      isCaused(issue) ? "caused" : behavior.mayHaveUndetectedChange(issue.path) ? "unseen" : "unchanged",
    );
    const listPaths = (group: Issue[] = []): Path[] => group.map(({ path }) => path);
    return { caused: listPaths(groups.caused), unseen: listPaths(groups.unseen) };
  }
}
