import type { Finding, Issue, ToolContract, ValidationSettings } from "@callpact/core";
import { type ContractRegistry, checkValue, findContractProblem, getInputShape } from "@callpact/core/internal";
import { formatPath } from "@callpact/utils";
import { collectComparatorNames, getChildValues, isMatcher } from "../matching/matcher.ts";
import { createScenarioFinding } from "../scenario/findings.ts";
import type { LocatedScenario } from "../scenario/parse-scenario.ts";
import type { Comparator, ExpectedCall } from "../scenario/scenario.ts";
import { findConflicts } from "./find-conflicts.ts";
import { findSimilarTools } from "./find-similar-tools.ts";

type CoverageSettings = ValidationSettings & { comparators?: Readonly<Record<string, Comparator>> };

const isLiteral = (expected: unknown): boolean => !isMatcher(expected) && getChildValues(expected).every(isLiteral);

function findCallConflicts(call: ExpectedCall, contract: ToolContract, settings: CoverageSettings): Issue[] {
  if (call.arguments === undefined || findContractProblem(contract)) return [];
  const allowsExtraKeys = call.extraArguments === "allow";
  const allowsUndeclaredKeys = (settings.undeclaredKeys ?? "error") !== "error";
  const context = { shape: getInputShape(contract), path: [], allowsExtraKeys, allowsUndeclaredKeys };
  const issues = findConflicts(call.arguments, context);
  if (issues.length > 0 || allowsExtraKeys || !isLiteral(call.arguments)) return issues;
  // Only the schema library can check formats and refinements.
  const outcome = checkValue(contract.input, call.arguments, { ...settings, exact: true });
  return outcome instanceof Promise || outcome.ok ? [] : outcome.issues;
}

/** Checks a scenario statically against the contracts in `registry`. No model is called. */
export function findScenarioProblems(
  { scenario: { id, expect }, file }: LocatedScenario,
  registry: ContractRegistry,
  settings: CoverageSettings,
): Finding[] {
  if (!expect) return [createScenarioFinding("scenario.unpinned", { message: `${id} has no expect.`, file })];
  const unsatisfiable = expect.calls.flatMap((call) => {
    const origin = { contractName: call.name, file };
    const createFinding = (text: string, details?: Partial<Finding>): Finding =>
      createScenarioFinding("scenario.unsatisfiable", { ...details, message: `${id}: ${text}`, ...origin });
    const contract = registry.get(call.name);
    if (!contract) return createFinding("No tool has this name.", { suggestion: registry.suggestName(call.name) });
    const unregistered = [...collectComparatorNames(call.arguments)].filter(
      (name) => !Object.hasOwn(settings.comparators ?? {}, name),
    );
    return [
      ...unregistered.map((name) => createFinding(`The config has no comparator named ${name}.`)),
      ...findCallConflicts(call, contract, settings).map(({ message, path }) =>
        createFinding(message, { path: formatPath(path) }),
      ),
    ];
  });
  const unknownNames = (expect.never ?? []).filter((name) => !registry.get(name));
  return [
    ...unsatisfiable,
    ...unknownNames.map((name) =>
      createScenarioFinding("scenario.never-unknown", {
        message: `${id} forbids ${name}, and no tool has that name.`,
        suggestion: registry.suggestName(name),
        file,
      }),
    ),
  ];
}

/** Reports untested tools, similar tools that no scenario distinguishes, and unsatisfiable scenarios. */
export function checkCoverage(
  scenarios: readonly LocatedScenario[],
  registry: ContractRegistry,
  settings: CoverageSettings = {},
): Finding[] {
  const resolveToolNames = (names: readonly string[] = []): Set<string> =>
    new Set(names.map((name) => registry.get(name)?.name ?? name));
  const usagesByTool = new Map<string, { expected: Set<string>; never: Set<string> }[]>();
  for (const { scenario } of scenarios) {
    const expected = resolveToolNames(scenario.expect?.calls.map(({ name }) => name));
    const usage = { expected, never: resolveToolNames(scenario.expect?.never) };
    for (const name of expected) usagesByTool.getOrInsert(name, []).push(usage);
  }
  const isExpectedWithout = (name: string, other: string): boolean =>
    usagesByTool.get(name)?.some(({ expected }) => !expected.has(other)) ?? false;
  const forbidsTool = (name: string, other: string): boolean =>
    usagesByTool.get(name)?.some(({ never }) => never.has(other)) ?? false;
  const areDistinguished = (left: string, right: string): boolean =>
    forbidsTool(left, right) ||
    forbidsTool(right, left) ||
    (isExpectedWithout(left, right) && isExpectedWithout(right, left));

  const untested = registry.contracts.filter(({ name }) => !usagesByTool.has(name));
  return [
    ...scenarios.flatMap((locatedScenario) => findScenarioProblems(locatedScenario, registry, settings)),
    ...untested.map(({ name }) =>
      createScenarioFinding("coverage.tool-untested", {
        message: `No scenario expects a call to ${name}.`,
        contractName: name,
      }),
    ),
    ...findSimilarTools(registry.contracts).flatMap(([name, similarNames]) => {
      const other = similarNames.find((candidate) => !areDistinguished(name, candidate));
      if (other === undefined) return [];
      return createScenarioFinding("coverage.similar-tools", {
        message: `${name} has a name or description similar to that of ${other}.`,
        suggestion: "Give each a scenario of its own, or expect one and list the other under never.",
        contractName: name,
      });
    }),
  ];
}
