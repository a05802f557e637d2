import { type ExportOptions, type Finding, isCallpactError, planExport, type ToolContract } from "@callpact/core";
import { checkExamples, findContractProblem, getInputShape, SNAPSHOT_FILE } from "@callpact/core/internal";
import { DEFAULT_TARGET } from "@callpact/export";
import { createFingerprintedSnapshot } from "@callpact/fingerprint";
import { omitSecretValues } from "@callpact/redact";
import { Shape } from "@callpact/schema";
import { formatJson, toCanonicalJson } from "@callpact/utils";
import { type Artifact, hashText } from "./artifact.ts";
import { renderIndexPage, renderToolPage } from "./docs/pages.ts";
import { createFileStems } from "./file-stems.ts";
import { createFixtureFinding } from "./findings.ts";
import { createFixtures, type ToolFixtures } from "./fixtures/tool-fixtures.ts";

/** A project's config can be spread into these, with its providers after it. */
export interface ArtifactOptions extends Omit<ExportOptions, "target"> {
  /** The schemas to write. The default is `openai` alone. */
  targets?: readonly string[];
  /** Scenarios as JSON, with ids that differ. */
  compiledScenarios?: readonly { id: string }[];
}

export interface ArtifactSet {
  /** Every file but the manifest. */
  files: Artifact[];
  /** Sorted by name, each with the paths of its files. */
  contracts: { name: string; inputHash: string; artifacts: string[] }[];
  /** A tool with a problem loses only the files that the problem affects. */
  findings: Finding[];
}

async function tryCreateFixtures(
  contract: ToolContract,
  options: ArtifactOptions,
  findings: Finding[],
): Promise<ToolFixtures | undefined> {
  const contractName = contract.name;
  try {
    const fixtures = await createFixtures(contract);
    for (const finding of await checkExamples(contract, options)) findings.push({ ...finding, contractName });
    if (!fixtures) {
      const message = `No valid call to ${contractName} was found, so it has no fixtures.`;
      const suggestion =
        "Add valid arguments to the contract's examples, or to the config's examples under the tool's name.";
      const details = { message, suggestion, contractName };
      findings.push(createFixtureFinding("schema.fixture-unsupported", details));
    } else if (fixtures.truncated) {
      const message = `${contractName} has more cases than the ${fixtures.cases.length} that its file holds.`;
      findings.push(createFixtureFinding("artifact.cases-truncated", { message, contractName }));
    }
    return fixtures;
  } catch (error) {
    if (!isCallpactError(error)) throw error;
    findings.push(error.finding);
    return undefined;
  }
}

/** The value of each fixture file, by its file name suffix. */
function createFixtureValues(name: string, { valid, invalid, cases, truncated }: ToolFixtures): object {
  const createCall = (args: unknown): object => ({ name, arguments: args, source: "normalized" });
  return {
    valid: createCall(valid),
    ...(invalid && { invalid: createCall(invalid.arguments) }),
    cases: { kind: "callpact-cases", schemaVersion: 1, tool: name, ...(truncated && { truncated }), cases },
  };
}

/** Each target's definitions, by tool name. */
function exportAllTargets(
  contracts: readonly ToolContract[],
  options: ArtifactOptions,
  findings: Finding[],
): [string, Map<string, object | undefined>][] {
  return [...new Set(options.targets ?? [DEFAULT_TARGET])].map((target) => {
    const { tools } = planExport(contracts, { ...options, target });
    // The fixtures report a schema that does not compile, once for all targets.
    const reportedTools = tools.filter(
      (tool, index) => tool.findings.length > 0 && !findContractProblem(contracts[index] as ToolContract),
    );
    for (const finding of reportedTools.flatMap((tool) => tool.findings)) {
      // The user did not configure the default target, so a tool that it rejects does not fail the run.
      if (options.targets) findings.push(finding);
      else if (finding.severity === "error") findings.push({ ...finding, severity: "warning" });
    }
    return [target, new Map(tools.map(({ name, definition }) => [name, definition]))];
  });
}

/** The same contracts always give the same files, in any order. Their names must differ. */
export async function createArtifacts(
  originalContracts: readonly ToolContract[],
  options: ArtifactOptions = {},
): Promise<ArtifactSet> {
  const contracts = originalContracts.map(omitSecretValues);
  const { snapshot, findings } = await createFingerprintedSnapshot(contracts);
  const byName = new Map(contracts.map((contract) => [contract.name, contract]));
  const names = snapshot.tools.map(({ name }) => name);
  const sortedContracts = names.map((name) => byName.get(name) as ToolContract);
  const exports = exportAllTargets(sortedContracts, options, findings);
  const [stems, pageStems] = [createFileStems(names), createFileStems(names, ["index"])];
  const set: ArtifactSet = { files: [], contracts: [], findings };
  const addFile = (kind: Artifact["kind"], path: string, value: unknown): void =>
    void set.files.push({ path, kind, content: typeof value === "string" ? value : formatJson(value) });

  for (const tool of snapshot.tools) {
    const { name } = tool;
    const stem = stems.get(name) as string;
    const contract = byName.get(name) as ToolContract;
    const firstFileIndex = set.files.length;
    const fixtures = await tryCreateFixtures(contract, options, findings);
    for (const [suffix, value] of fixtures ? Object.entries(createFixtureValues(name, fixtures)) : [])
      addFile("fixture", `fixtures/${stem}.${suffix}.json`, value);
    for (const [target, definitions] of exports) {
      const definition = definitions.get(name);
      if (definition) addFile("schema", `schemas/${stem}.${encodeURIComponent(target)}.json`, definition);
    }
    // Fixture generation has already resolved the contract's schema. Without fixtures, it may be unusable.
    const shape = fixtures ? getInputShape(contract) : Shape.of(tool.inputSchema);
    addFile("doc", `docs/${pageStems.get(name)}.md`, renderToolPage(tool, shape, fixtures));
    const artifacts = set.files.slice(firstFileIndex).map(({ path }) => path);
    set.contracts.push({ name, inputHash: hashText(toCanonicalJson(tool.inputSchema)), artifacts });
  }

  const scenarios = options.compiledScenarios ?? [];
  const scenarioStems = createFileStems(scenarios.map(({ id }) => id));
  for (const scenario of scenarios) addFile("scenario", `scenarios/${scenarioStems.get(scenario.id)}.json`, scenario);
  addFile("doc", "docs/index.md", renderIndexPage(snapshot.tools, pageStems));
  addFile("snapshot", SNAPSHOT_FILE, snapshot);
  return set;
}
