import { resolve } from "node:path";
import type { Finding, Provider, ToolContract } from "@callpact/core";
import { ContractRegistry } from "@callpact/core/internal";
import type { ToolServer } from "@callpact/core/provider";
import type { Redactor } from "@callpact/redact";
import { getOwnProperty, suggestName } from "@callpact/utils";
import { adoptTools, toContracts } from "./collect-contracts.ts";
import type { CallpactConfig } from "./config/define-config.ts";
import { createConfigError } from "./config/findings.ts";
import { loadConfig } from "./config/load-config.ts";
import { listServerTools } from "./list-server-tools.ts";
import { isInsideDirectory, resolveRealPath } from "./paths.ts";

export interface ProjectOptions {
  /** An absolute path. It is the project's root. */
  cwd: string;
  providers: readonly Provider[];
  configFile?: string;
  /** Files whose tools replace the config's. */
  toolFiles?: readonly string[];
  /** A server whose tools replace the config's. */
  server?: ToolServer;
  /** Settings from the command line, which override the config's. */
  overrides?: CallpactConfig;
}

export interface Project {
  cwd: string;
  /** The options passed to `loadProject`. All but `providers` can be sent to a worker thread. */
  options: ProjectOptions;
  /** An absolute path, when there is a config. */
  configFile?: string;
  /** With the command line's settings applied. It can be passed as validation settings. */
  config: CallpactConfig;
  /** The config's providers, then the built-in ones. */
  providers: readonly Provider[];
  /** With the config's `examples` added. */
  contracts: readonly ToolContract[];
  registry: ContractRegistry;
  /** Entries that are not tools, unreadable parts of tool files, and duplicate names. A command that uses the contracts reports these. */
  findings: Finding[];
  /** An absolute path inside the project. */
  outDir: string;
  /** The config and the tool files, which no command may overwrite. */
  sources: string[];
  /** A new redactor for the config's paths and the contracts' sensitive fields. */
  createRedactor(): Promise<Redactor>;
}

async function loadTools(
  { cwd, toolFiles = [], server }: ProjectOptions,
  config: CallpactConfig,
  providers: readonly Provider[],
): Promise<ReturnType<typeof adoptTools>> {
  const replacesConfigTools = toolFiles.length > 0 || server !== undefined;
  const { tools, findings } = adoptTools(replacesConfigTools ? [] : (config.contracts ?? []), providers);
  const toolLists = [tools];
  const onFinding = (finding: Finding): void => void findings.push(finding);
  for (const file of toolFiles) {
    const { readToolsFile } = await import("./captures/read-tools-file.ts");
    toolLists.push(await readToolsFile(file, { cwd, providers, onFinding }));
  }
  const activeServer = replacesConfigTools ? server : config.mcp;
  if (activeServer !== undefined) toolLists.push(await listServerTools(activeServer, cwd, providers));
  return { tools: toolLists.flat(), findings };
}

function appendExamples(contract: ToolContract, { examples }: CallpactConfig): ToolContract {
  const added = getOwnProperty(examples, contract.name) as readonly unknown[] | undefined;
  return added ? { ...contract, examples: [...contract.examples, ...added] } : contract;
}

function assertExampleNames(config: CallpactConfig, registry: ContractRegistry): void {
  const unknownName = Object.keys(config.examples ?? {}).find((name) => !registry.get(name));
  if (unknownName === undefined) return;
  const toolNames = registry.contracts.map(({ name }) => name);
  const suggestion = suggestName(unknownName, toolNames);
  throw createConfigError("config.invalid", {
    message: `examples.${unknownName} names no tool.`,
    suggestion,
  });
}

function resolveOutDir(cwd: string, configuredPath = ".callpact"): string {
  const outDir = resolve(cwd, configuredPath);
  if (isInsideDirectory(resolveRealPath(cwd), resolveRealPath(outDir))) return outDir;
  const message = `${configuredPath} is outside the project.`;
  throw createConfigError("config.out-dir-escapes-root", { message });
}

/** A directory with no config is a project with no contracts. Throws `CallpactError` when it cannot be loaded. */
export async function loadProject(options: ProjectOptions): Promise<Project> {
  const { cwd, toolFiles = [] } = options;
  const loaded = await loadConfig(cwd, options.configFile);
  const config = { ...loaded?.config, ...options.overrides };
  const providers = [...(config.providers ?? []), ...options.providers];
  const { tools, findings } = await loadTools(options, config, providers);
  const allContracts = (await toContracts(tools)).map((contract) => appendExamples(contract, config));
  const registry = new ContractRegistry(allContracts, config);
  const { contracts } = registry;
  if (toolFiles.length === 0 && options.server === undefined) assertExampleNames(config, registry);
  return {
    cwd,
    options,
    configFile: loaded?.path,
    config,
    providers,
    contracts,
    registry,
    findings: [...findings, ...registry.findings],
    outDir: resolveOutDir(cwd, config.outDir),
    sources: [...(loaded ? [loaded.path] : []), ...toolFiles.map((file) => resolve(cwd, file))],
    async createRedactor() {
      const { createRedactor } = await import("@callpact/redact");
      return createRedactor({ ...config, contracts });
    },
  };
}

/** Throws unless the project has tools, so that no check passes by having nothing to check. */
export function requireContracts(project: Project): Project {
  if (project.contracts.length > 0 || project.findings.length > 0) return project;
  if (project.sources.length > 0 || project.options.server !== undefined) {
    const suggestion = "List them in the config's contracts.";
    throw createConfigError("config.invalid", { message: "The project has no tools.", suggestion });
  }
  const message = "There is no callpact.config.ts in this directory.";
  const suggestion = "Pass --tools <file> or --mcp <server>, or run `callpact init` to start a config.";
  throw createConfigError("config.not-found", { message, suggestion });
}
