import type { ToolCall, ToolContract, ToolSchema, ValidationSettings } from "@callpact/core";
import { checkValue, type HostedCallOptions } from "@callpact/core/internal";
import type { RedactionConfig } from "@callpact/redact";
import { type Approver, requireApproval } from "./approval.ts";
import { CallContext, isGenerator, runGenerator } from "./call-context.ts";
import { createHandlerError, createInputError, createOutputError } from "./create-call-errors.ts";
import { ToolJsonError } from "./errors.ts";
import { createMessageRedactor } from "./redact-message.ts";
import { type Handler, resolveHandler } from "./resolve-handler.ts";
import { findRoundedIntegers } from "./rounded-integers.ts";
import { getOutputShape, omitUndeclaredKeys } from "./tool-output.ts";

export interface GuardOptions extends ValidationSettings, RedactionConfig, HostedCallOptions {
  approver?: Approver;
}

/** Each method takes the tool that holds it, so that a spread copy's own schemas and approval are enforced. */
export interface GuardedHandler {
  /** Throws `CallpactError` when `tool` has a field that cannot be enforced. */
  verify(tool: ToolContract): void;
  /**
   * Resolves to the checked output. Rejects with a `ToolError`, or with the signal's reason. `source` is the
   * text or reply that the call was read from.
   */
  run(tool: ToolContract, call: ToolCall, options: GuardOptions, source?: unknown): Promise<unknown>;
}

const ALLOW_UNDECLARED_SETTINGS: ValidationSettings = { undeclaredKeys: "allow" };

/** The only caller of a handler. Every entry point goes through it, and `execute` is kept nowhere else. */
export function guardHandler(bound: Partial<Handler>): GuardedHandler {
  return {
    verify: (tool) => void resolveHandler(tool, bound),
    async run(tool, call, options, source) {
      const { approval, execute } = resolveHandler(tool, bound);
      if (call.fault) throw new ToolJsonError(tool.name, call.fault);
      const pendingResult = checkValue(tool.input, call.arguments, options);
      const inputResult = pendingResult instanceof Promise ? await pendingResult : pendingResult;
      if (!inputResult.ok) throw createInputError(tool, call, inputResult.issues, options);
      const roundingIssues = findRoundedIntegers(tool, call.arguments, inputResult.value, source);
      if (roundingIssues) throw createInputError(tool, call, roundingIssues, options);
      // Resolved first, so that an unusable output schema fails before the handler has side effects.
      const shape = getOutputShape(tool);

      options.signal?.throwIfAborted();
      if (approval) {
        const redactText = createMessageRedactor(tool, call, options);
        await requireApproval(approval, call, inputResult.value, options, redactText);
        options.signal?.throwIfAborted();
      }

      let returned: unknown;
      try {
        const context = new CallContext(tool, call, options);
        returned = await execute(inputResult.value, context);
        if (isGenerator(returned)) returned = await runGenerator(returned, context);
      } catch (cause) {
        options.signal?.throwIfAborted();
        throw createHandlerError(tool, cause, createMessageRedactor(tool, call, options));
      }
      if (!shape) return returned;

      const withOutput = tool as ToolContract & { output: ToolSchema };
      const output = await checkValue(withOutput.output, returned, ALLOW_UNDECLARED_SETTINGS);
      if (!output.ok) throw createOutputError(withOutput, returned, output.issues, options, call);
      return omitUndeclaredKeys(shape, output.value);
    },
  };
}
