import { join, resolve } from "node:path";
import type { ReadOptions } from "@callpact/core";
import type { ContractRegistry } from "@callpact/core/internal";
import { readOptionsOf } from "../captures/read-capture.ts";
import type { CallpactConfig } from "../config/define-config.ts";
import type { Project } from "../load-project.ts";
import { DocumentDirectory } from "./document-directory.ts";
import { LedgerDirectory } from "./ledger-directory.ts";

export function openRecordings({ cwd, outDir, config }: Project, directory = config.recordings): DocumentDirectory {
  return new DocumentDirectory(resolve(cwd, directory ?? join(outDir, "recordings")), cwd);
}

export function openLedger({ cwd, outDir, config }: Project, directory = config.ledger): LedgerDirectory {
  return new LedgerDirectory(resolve(cwd, directory ?? join(outDir, "ledger")), cwd);
}

export interface ScenarioSettings extends Omit<CallpactConfig, "contracts" | "providers">, ReadOptions {
  contracts: ContractRegistry | undefined;
  judgeCache: DocumentDirectory;
}

/** The project's settings for a scenario run. */
export function createScenarioSettings(project: Project): ScenarioSettings {
  return {
    ...project.config,
    ...readOptionsOf(project),
    contracts: project.contracts.length > 0 ? project.registry : undefined,
    judgeCache: new DocumentDirectory(join(project.outDir, "judgements"), project.cwd),
  };
}
