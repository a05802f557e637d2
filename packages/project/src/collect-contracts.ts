import { type Finding, isToolContract, type Provider, type ToolContract } from "@callpact/core";
import { type AdoptedTool, createContractFinding } from "@callpact/core/internal";
import { getErrorMessage, isArray, isObject } from "@callpact/utils";
import { createFrameworkContract } from "./framework-contract.ts";

type LocalTool = Exclude<AdoptedTool, "hosted">;

async function toContract(tool: LocalTool): Promise<ToolContract> {
  if (isToolContract(tool)) return tool;
  if ("input" in tool) return createFrameworkContract(tool);
  const { contractFromDefinition } = await import("@callpact/json-schema");
  return contractFromDefinition(tool);
}

export function toContracts(tools: readonly LocalTool[]): Promise<ToolContract[]> {
  return Promise.all(tools.map(toContract));
}

/** A promise or a Map has no enumerable keys, and must not be treated as an empty record. */
function isRecordOfTools(value: unknown): value is object {
  if (!isObject(value) || typeof value.name === "string") return false;
  return Object.keys(value).length > 0 || Object.getPrototypeOf(value) === Object.prototype;
}

/** The config's tools: contracts and frameworks' tools, in records and in lists of either. */
export function adoptTools(
  configuredTools: unknown,
  providers: readonly Provider[],
): { tools: LocalTool[]; findings: Finding[] } {
  const adopters = providers.flatMap((provider) => provider.adopters ?? []);
  const tools: LocalTool[] = [];
  const findings: Finding[] = [];
  // Two agents often share one tool object, which is not a name collision.
  const namesByEntry = new Map<unknown, Set<string>>();
  const addInvalidFinding = (path: string, problem: string): void => {
    const message = `${path} ${problem}`;
    const suggestion =
      "Use defineToolContract, or an AI SDK, LangChain or OpenAI Agents tool. For plain JSON, pass --tools.";
    findings.push(createContractFinding("contract.invalid", { message, suggestion, path }));
  };

  const adoptEntry = (entry: unknown, key: string | undefined): AdoptedTool | undefined => {
    if (isToolContract(entry)) return entry;
    for (const adopter of adopters) {
      const adopted = adopter.adopt(entry, key);
      if (adopted) return adopted;
    }
    return undefined;
  };

  const collectEntry = (entry: unknown, path: string, key?: string): void => {
    try {
      const tool = adoptEntry(entry, key);
      if (tool === "hosted") return;
      if (tool) {
        const names = namesByEntry.getOrInsert(entry, new Set());
        if (!names.has(tool.name)) tools.push(tool);
        names.add(tool.name);
      } else if (isArray(entry)) entry.forEach((item, index) => collectEntry(item, `${path}[${index}]`));
      else if (entry instanceof Promise) addInvalidFinding(path, "is a promise. Await it in the config.");
      else if (key === undefined && isRecordOfTools(entry)) {
        for (const [name, item] of Object.entries(entry)) collectEntry(item, `${path}.${name}`, name);
      } else addInvalidFinding(path, "is not a tool that callpact recognises.");
    } catch (error) {
      addInvalidFinding(path, `cannot be used. ${getErrorMessage(error)}`);
    }
  };

  collectEntry(configuredTools, "contracts");
  return { tools, findings };
}
