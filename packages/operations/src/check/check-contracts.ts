import type { Contracts, ExportPlan, Finding, PlanOptions, Provider } from "@callpact/core";
import {
  applyFindingPolicy,
  ContractRegistry,
  deduplicateFindings,
  type FindingPolicy,
  planRegistryExport,
} from "@callpact/core/internal";
import { type ExportTarget, PLAIN_NAME_CHARACTERS } from "@callpact/core/provider";
import { DEFAULT_TARGET, findTarget } from "@callpact/export";
import type { CheckStatus, CheckSummary } from "@callpact/report";
import { stringifyJson } from "@callpact/utils";
import { checkContract } from "./check-contract.ts";

export interface CheckOptions extends Omit<PlanOptions, "target"> {
  /** Without any, the tools are checked for `openai`, and names must suit every provider that has a firm limit. */
  targets?: readonly string[];
  /** Applied to the statuses only. The findings are returned unfiltered. */
  policy?: FindingPolicy;
}

const BYTES_PER_TOKEN = 4;

/** Estimated from UTF-8 bytes, because a non-ASCII character costs more tokens. */
const estimateTokenCount = (definition: object): number =>
  Math.ceil(new TextEncoder().encode(stringifyJson(definition)).length / BYTES_PER_TOKEN);

function createDefaultTarget(providers: readonly Provider[] | undefined): ExportTarget {
  const target = findTarget(DEFAULT_TARGET, providers);
  const names = [{ stance: "refused", characters: PLAIN_NAME_CHARACTERS, maxLength: 64 }] as const;
  return { ...target, limits: { ...target.limits, names } };
}

function getCheckStatus(findings: readonly Finding[], policy: FindingPolicy): CheckStatus {
  const severities = applyFindingPolicy(findings, policy).map(({ severity }) => severity);
  if (severities.includes("error")) return "error";
  return severities.includes("warning") ? "warning" : "ok";
}

function createCheckSummary(
  plans: ExportPlan[],
  contractFindings: Finding[][],
  { asWritten = false, policy = {} }: CheckOptions,
): CheckSummary {
  const tools = (plans[0]?.tools ?? []).map(({ name }, index) => ({
    name,
    targets: plans.map(({ target, tools: planned }) => {
      const { definition, findings = [] } = planned[index] ?? {};
      const tokens = definition && estimateTokenCount(definition);
      return {
        target,
        status: getCheckStatus([...(contractFindings[index] ?? []), ...findings], policy),
        ...(tokens && { tokens }),
      };
    }),
  }));
  const request = plans.map(({ target, findings }, column) => ({
    target,
    status: getCheckStatus(
      findings.filter(({ contractName }) => contractName === undefined),
      policy,
    ),
    tokens: tools.reduce((sum, { targets }) => sum + (targets[column]?.tokens ?? 0), 0),
  }));
  return { asWritten, tools, request };
}

/** The findings and summary of `check` for `contracts`. Throws for an unknown target. */
export async function checkContracts(
  contracts: Contracts,
  options: CheckOptions = {},
): Promise<{ findings: Finding[]; check: CheckSummary }> {
  const { targets: names = [], providers } = options;
  const targets =
    names.length > 0
      ? [...new Set(names)].map((name) => findTarget(name, providers))
      : [createDefaultTarget(providers)];
  const registry = new ContractRegistry(contracts);
  const contractFindings: Finding[][] = [];
  for (const contract of registry.contracts) contractFindings.push(await checkContract(contract, options));
  const plans = targets.map((target) => planRegistryExport(registry, target, options));
  return {
    findings: deduplicateFindings([...contractFindings.flat(), ...plans.flatMap(({ findings }) => findings)]),
    check: createCheckSummary(plans, contractFindings, options),
  };
}
