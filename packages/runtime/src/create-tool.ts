import {
  defineToolContract,
  isToolContract,
  type SchemaInput,
  type SchemaOutput,
  type ToolContract,
  type ToolSchema,
} from "@callpact/core";
import type { ToolContractOptions } from "@callpact/core/internal";
import { raceWithSignal } from "./abort.ts";
import type { ToolApproval } from "./approval.ts";
import { buildParsedCall } from "./build-parsed-call.ts";
import type { ToolCallContext } from "./call-context.ts";
import { type GuardedHandler, type GuardOptions, guardHandler } from "./guard-handler.ts";
import type { Handler } from "./resolve-handler.ts";

// A registered symbol, so that a `ToolSet` accepts tools from another copy of this package.
export const GUARDED_HANDLER_KEY: unique symbol = Symbol.for("callpact.guarded-handler");

export interface ToolCallOptions extends GuardOptions {
  callId?: string;
}

type HandlerResult<Value> = Value | Promise<Value> | AsyncGenerator<Value, Value | undefined | void>;

export type ToolExecute<Input extends ToolSchema, Output, Returned> = (
  args: SchemaOutput<Input>,
  context: ToolCallContext,
) => Output extends ToolSchema ? HandlerResult<SchemaInput<Output>> : HandlerResult<Returned>;

export interface ToolHandler<Input extends ToolSchema, Output, Returned> {
  approval?: ToolApproval<SchemaOutput<NoInfer<Input>>>;
  /** The AI SDK's name for `approval.when`. */
  needsApproval?: ToolApproval<SchemaOutput<NoInfer<Input>>>["when"];
  execute: ToolExecute<NoInfer<Input>, Output, Returned>;
}

/** A contract bound to a handler. */
export interface Tool<
  Input extends ToolSchema = ToolSchema,
  Output extends ToolSchema | undefined = ToolSchema | undefined,
  Name extends string = string,
  Returned = unknown,
> extends ToolContract<Input, Output, Name> {
  /** Runs the handler with every check, and no model. */
  call(
    args: SchemaInput<Input>,
    options?: ToolCallOptions,
  ): Promise<Output extends ToolSchema ? SchemaOutput<Output> : Returned>;
  readonly [GUARDED_HANDLER_KEY]: GuardedHandler;
}

function bindHandler(contract: ToolContract, handler: Partial<Handler>): Tool {
  const { approval, needsApproval } = handler;
  const tool: Tool = {
    ...contract,
    ...(approval !== undefined && { approval }),
    ...(needsApproval !== undefined && { needsApproval }),
    [GUARDED_HANDLER_KEY]: guardHandler(handler),
    call(this: Tool | undefined, args, options = {}) {
      // `this` is a spread copy when the method is called on one.
      const target = this?.[GUARDED_HANDLER_KEY] ? this : tool;
      const { callId: id, signal } = options;
      const call = buildParsedCall({ name: target.name, arguments: args, id, source: "normalized" });
      return raceWithSignal(target[GUARDED_HANDLER_KEY].run(target, call, options), signal);
    },
  };
  tool[GUARDED_HANDLER_KEY].verify(tool);
  return tool;
}

/** Binds a handler to a contract that is defined elsewhere. A tool's approval applies unless `handler` has its own. */
export function createTool<
  Input extends ToolSchema,
  Output extends ToolSchema | undefined,
  Name extends string,
  Returned,
>(
  contract: ToolContract<Input, Output, Name>,
  handler: ToolHandler<Input, NoInfer<Output>, Returned> | ToolExecute<NoInfer<Input>, NoInfer<Output>, Returned>,
): Tool<Input, Output, Name, Returned>;
/** Defines a contract and its handler together. */
export function createTool<
  Input extends ToolSchema,
  Output extends ToolSchema | undefined = undefined,
  const Name extends string = string,
  Returned = unknown,
>(
  options: ToolContractOptions<Input, Output, Name> & ToolHandler<Input, NoInfer<Output>, Returned>,
): Tool<Input, Output, Name, Returned>;
export function createTool(first: object, second?: unknown): Tool {
  const { approval, needsApproval, execute, ...rest } = first as ToolContractOptions & Partial<Handler>;
  const contract = isToolContract(rest) ? rest : defineToolContract(rest);
  const overrides = (typeof second === "function" ? { execute: second } : (second ?? {})) as Partial<Handler>;
  return bindHandler(contract, {
    approval: overrides.approval === undefined ? approval : overrides.approval,
    needsApproval: overrides.needsApproval === undefined ? needsApproval : overrides.needsApproval,
    execute: overrides.execute ?? execute,
  });
}
