import type { ModelMessage } from "@callpact/core/internal";
import type { ModelConnection } from "@callpact/core/provider";
import type { JsonObject } from "@callpact/utils";

/** A model behind one of the providers' connectors. */
export interface ProviderModel extends ModelConnection {
  provider: string;
  /** The name in reports and for `--model`. The default is `model`. */
  name?: string;
  /** Sends the tools in the provider's strict mode. By default, that follows each tool's `strict` and the config's `targets`. */
  strict?: boolean;
  /** The default is 0 where the model is known to accept it, and otherwise none. */
  temperature?: number;
  maxOutputTokens?: number;
  /** Additional request fields, in the provider's format. Objects are merged, and `tools` are appended. */
  parameters?: JsonObject;
}

export interface AgentInput {
  system?: string;
  messages: readonly ModelMessage[];
  /** The contracts, as an MCP server would list them. */
  tools: readonly JsonObject[];
  /** The scenario's scripted results, to use in place of real handlers. */
  toolResults?: Readonly<Record<string, unknown>>;
  signal: AbortSignal;
}

/** Your own agent. It runs all its turns, and returns its calls in any shape that `validate` reads. */
export type Agent = (input: AgentInput) => unknown;

export interface AgentModel {
  name: string;
  agent: Agent;
}

export type ModelSpec = ProviderModel | AgentModel | Agent;
