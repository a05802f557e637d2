// For authors of a provider: the types and helpers of each ability.

export {
  attachSourceSchema,
  createFunctionTool,
  createStanceTable,
  DOTTED_NAME_CHARACTERS,
  type ExportTarget,
  type FunctionTool,
  IDENTIFIER_CHARACTERS,
  type NamedTool,
  type NameRule,
  type ObjectSchema,
  PLAIN_NAME_CHARACTERS,
  type PreparedTool,
  pickNameAndDescription,
  type SizeLimit,
  type TargetLimits,
} from "@callpact/export";
export { defineFindings } from "@callpact/utils";
export { isLibrarySchema } from "./adapters/adapt-schema.ts";
export { readCapturedVariables } from "./adoption/closure-inspector.ts";
export { type FrameworkTool, pickExtensions, type ToolAdopter } from "./adoption/tool-adopter.ts";
export {
  type CommandServer,
  type ServerSecretSources,
  type ToolServer,
  type ToolServerClient,
} from "./adoption/tool-server.ts";
export {
  createMissingKeyError,
  createReplyMetadata,
  getObjectsAtPath,
  getSdkTimeout,
  loadSdk,
  MAX_TIMEOUT_MS,
  readEnvironmentVariable,
  requireClient,
  toPlainJson,
} from "./models/connector-helpers.ts";
export { createModelFinding } from "./models/findings.ts";
export {
  type ModelCapabilities,
  type ModelConnection,
  type ModelConnector,
  type ModelName,
  type SendOptions,
} from "./models/model-connector.ts";
export { describeErrorChain, getErrorStatus, type ModelFailure } from "./models/model-failure.ts";
export { parseRetryAfter, retryRequest } from "./models/retry-request.ts";
export { coerceToString } from "./reading/build-call.ts";
export { createToolDefinition } from "./reading/create-tool-definition.ts";
export { createFinishReasonParser, getFinishReason, parseAnyFinishReason } from "./reading/finish-reasons.ts";
export {
  filterObjects,
  findPropertySlot,
  isHostedId,
  locateFunctionCall,
  readCallEntries,
  readFunctionTool,
  visitDuplicateCalls,
  visitUnknownMembers,
} from "./reading/format-helpers.ts";
export { READING_LIMITS } from "./reading/limits.ts";
export { readToolDefinitions } from "./reading/read-tool-definitions.ts";
export {
  type CallDelta,
  type CallView,
  type LocatedCall,
  type ReplyEnd,
  type Slot,
  type TraceFormat,
  type TraceSink,
} from "./reading/trace-format.ts";
export { createDescribedSchema } from "./responding/described-schema.ts";
export { describeMultipleChoices, pickCallId, type Responder } from "./responding/responder.ts";
export { type ToolHost, type ToolProgressEvent } from "./responding/tool-host.ts";
export {
  filterImageParts,
  filterNonEmptyParts,
  getResultText,
  isToolContent,
  type ToolResult,
  type ToolResultPart,
  toDataUrl,
} from "./responding/tool-result.ts";
