export { ByteSpool } from "./captures/byte-spool.ts";
export { CaptureSource, type SourceFile } from "./captures/capture-source.ts";
export {
  type BatchConsumer,
  type BatchSource,
  consumeBatches,
  parseBatches,
} from "./captures/consume-batches.ts";
export { createCaptureFinding } from "./captures/findings.ts";
export {
  isPlainToolName,
  type OpenCapture,
  type OpenCaptureOptions,
  openCapture,
  redactFindings,
} from "./captures/open-capture.ts";
export {
  type CapturedCall,
  type CaptureOutcome,
  getCallLine,
  readCapture,
  readOptionsOf,
} from "./captures/read-capture.ts";
export { createReadErrorFinding, readCaptureBytes } from "./captures/read-capture-bytes.ts";
export { readToolsFile, readToolsFromBytes } from "./captures/read-tools-file.ts";
export {
  type CaptureFile,
  type CaptureSelection,
  resolveCaptures,
} from "./captures/resolve-captures.ts";
export { Spool } from "./captures/spool.ts";
export { toContracts } from "./collect-contracts.ts";
export { findConfigFile } from "./config/load-config.ts";
export { loadProject, type Project, type ProjectOptions, requireContracts } from "./load-project.ts";
export {
  findAncestorDirectory,
  formatDisplayPath,
  isInsideDirectory,
  MANIFEST_FILE,
  resolveRealPath,
} from "./paths.ts";
export type { DocumentDirectory } from "./scenarios/document-directory.ts";
export { type Conversation, readConversations } from "./scenarios/read-conversations.ts";
export { rewriteScenarios, type ScenarioChange } from "./scenarios/rewrite-scenarios.ts";
export { loadScenarioEntries, type ScenarioEntry } from "./scenarios/scenario-entries.ts";
export {
  createScenarioSettings,
  openLedger,
  openRecordings,
  type ScenarioSettings,
} from "./scenarios/scenario-settings.ts";
export { readText } from "./writing/compare-content.ts";
export { getFileVersion } from "./writing/file-version.ts";
export type { WriteProblem } from "./writing/findings.ts";
export { writeFiles } from "./writing/write-files.ts";
export type { PlannedFile, WriteAction, WriteOptions, WriteResult } from "./writing/write-plan.ts";
