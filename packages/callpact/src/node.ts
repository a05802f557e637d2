import * as operations from "@callpact/operations";
import type { Report } from "@callpact/report";
import { isObject } from "@callpact/utils";
import { withProviders } from "./with-providers.ts";

export type { OperationOptions } from "@callpact/operations";
export type { Report };

function bindProviders<Options extends Pick<operations.OperationOptions<"ci">, "providers">>(
  runOperation: (options?: Options) => Promise<Report>,
): typeof runOperation {
  // The operation rejects options that are not an object.
  return async (options = {} as Options) => runOperation(isObject(options) ? withProviders(options) : options);
}

export const initProject = bindProviders(operations.initProject);
export const validateFiles = bindProviders(operations.validateFiles);
export const checkProject = bindProviders(operations.checkProject);
export const exportProject = bindProviders(operations.exportProject);
export const generateArtifacts = bindProviders(operations.generateArtifacts);
export const inspectArtifacts = bindProviders(operations.inspectArtifacts);
export const diffProject = bindProviders(operations.diffProject);
export const normalizeFiles = bindProviders(operations.normalizeFiles);
export const redactFiles = bindProviders(operations.redactFiles);
export const generateTests = bindProviders(operations.generateTests);
export const runScenarios = bindProviders(operations.runScenarios);
export const acceptScenarios = bindProviders(operations.acceptScenarios);
export const checkModelVersion = bindProviders(operations.checkModelVersion);
export const mergeReports = bindProviders(operations.mergeReports);
export const runCiChecks = bindProviders(operations.runCiChecks);
