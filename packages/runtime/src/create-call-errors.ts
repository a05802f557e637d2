import { ContractViolationError, type Issue, type ToolCall, type ToolContract, type ToolSchema } from "@callpact/core";
import { createRedactor, type RedactorOptions } from "@callpact/redact";
import { getErrorMessage } from "@callpact/utils";
import { formatIssueList, isSafeToolError, ToolCallError } from "./errors.ts";
import { createToolRedactor, type TextRedactor } from "./redact-message.ts";

/** These codes indicate a fault in the schema, and their messages may come from the schema's own code. */
const isSchemaFault = ({ code }: Issue): boolean =>
  code === "schema.check-failed" || code === "schema.json-schema-unsupported";

/** A cause's stack would duplicate its error's, and capturing one costs more than validating a call. */
function createWithoutStack(create: () => Error): Error {
  const { stackTraceLimit } = Error;
  Reflect.set(Error, "stackTraceLimit", 0);
  try {
    return create();
  } finally {
    Reflect.set(Error, "stackTraceLimit", stackTraceLimit);
  }
}

/** A refinement's message, or a key in a path, can quote an argument value. */
function redactIssues(tool: ToolContract, call: ToolCall, issues: Issue[], options: RedactorOptions): Issue[] {
  const redactor = createToolRedactor(tool, options);
  const result = redactor.redactResult({ ok: false, contractName: tool.name, call, issues });
  return result.ok ? [] : result.issues;
}

export function createInputError(
  contract: ToolContract,
  call: ToolCall,
  rawIssues: Issue[],
  options: RedactorOptions,
): ToolCallError {
  const { name } = contract;
  const issues = redactIssues(contract, call, rawIssues, options);
  const issueList = formatIssueList(issues);
  return new ToolCallError(name, {
    stage: "input",
    issues,
    message: `Invalid arguments for ${name}:\n${issueList}`,
    modelMessage: rawIssues.some(isSchemaFault)
      ? `${name} did not run: its arguments could not be checked.`
      : `${name} did not run. Correct these arguments and call it again:\n${issueList}`,
    cause: createWithoutStack(() => new ContractViolationError(name, issues)),
  });
}

export function createHandlerError(
  { name }: { name: string },
  cause: unknown,
  redactText: TextRedactor,
): ToolCallError {
  return new ToolCallError(name, {
    stage: "handler",
    message: `The handler of ${name} failed.`,
    modelMessage: isSafeToolError(cause) ? redactText(cause.message) : `${name} failed.`,
    cause,
  });
}

/** States that the handler ran, so that the model does not retry the call and repeat its side effects. */
const describeUnusableResult = (name: string): string => `${name} ran, but its result could not be used.`;

export function createOutputError(
  contract: ToolContract & { output: ToolSchema },
  output: unknown,
  rawIssues: Issue[],
  options: RedactorOptions,
  call: ToolCall,
): ToolCallError {
  const { name } = contract;
  const outputCall = { name, arguments: output, source: "normalized" };
  // A result can repeat a sensitive argument in a field that is not marked sensitive.
  const inputRedactor = createToolRedactor(contract, options);
  inputRedactor.redactCall(call);
  const outputContract = { ...contract, input: contract.output };
  const issues = redactIssues(outputContract, outputCall, rawIssues, options).map((issue) => ({
    ...issue,
    message: inputRedactor.redactText(issue.message),
    path: issue.path.map((key) => (typeof key === "string" ? inputRedactor.redactText(key) : key)),
  }));
  const issueList = formatIssueList(issues);
  return new ToolCallError(name, {
    stage: "output",
    issues,
    message: `Invalid output from ${name}:\n${issueList}`,
    modelMessage: describeUnusableResult(name),
    cause: createWithoutStack(() => new Error(issueList)),
  });
}

export function createOutputSchemaError({ name }: ToolContract, cause: unknown): ToolCallError {
  const modelMessage = `${name} did not run: it is not set up correctly.`;
  const message = createRedactor().redactText(getErrorMessage(cause));
  return new ToolCallError(name, { stage: "output", message, modelMessage, cause });
}

export function createSerializationError({ name }: ToolContract, cause: unknown): ToolCallError {
  const message = `The output of ${name} cannot be written as JSON.`;
  const modelMessage = describeUnusableResult(name);
  return new ToolCallError(name, { stage: "output", message, modelMessage, cause });
}
