import type { ExportTarget } from "@callpact/export";
import type { ToolAdopter } from "./adoption/tool-adopter.ts";
import type { ToolServerClient } from "./adoption/tool-server.ts";
import type { ModelConnector } from "./models/model-connector.ts";
import type { TraceFormat } from "./reading/trace-format.ts";
import type { Responder } from "./responding/responder.ts";

/**
 * One vendor or framework. Every ability is optional, and a provider is always passed as an argument.
 * `exportTools` infers its return type from `Target`, the union of the provider's export targets.
 */
export interface Provider<Target extends ExportTarget = ExportTarget> {
  readonly specificationVersion: 1;
  readonly name: string;
  /** Locates calls and tool definitions in its records. */
  readonly formats?: readonly TraceFormat[];
  /** Its tool shapes and schema limits. */
  readonly targets?: readonly Target[];
  /** Calls its models. */
  readonly connectors?: readonly ModelConnector[];
  /** Writes tool results as its messages. */
  readonly responders?: readonly Responder[];
  /** Recognises its framework's tool objects. */
  readonly adopters?: readonly ToolAdopter[];
  /** Lists the tools of a live server. */
  readonly serverClients?: readonly ToolServerClient[];
}
