import { type Finding, formatIssue, type InvalidCall } from "@callpact/core";
import { toSingleLine } from "@callpact/report";

/** The call must already be redacted. */
export function formatInvalidCall({ contractName, call, issues }: InvalidCall): string {
  const tool = contractName ?? call?.name;
  const causes = issues.map((issue) => `  ${formatIssue(issue)} [${issue.code}]`);
  return [tool ? `Invalid call to ${tool}:` : "Invalid call:", ...causes].map(toSingleLine).join("\n");
}

export function formatFinding({ id, message, suggestion, file, line }: Finding): string {
  const location = file === undefined ? "" : `${file}${line === undefined ? "" : `:${line}`}: `;
  return toSingleLine(`${location}${message}${suggestion ? ` ${suggestion}` : ""} [${id}]`);
}

/** An error without a stack, which would show only callpact's own frames. */
export const createTestError = (name: string, message: string): Error =>
  Object.assign(new Error(message), { name, stack: "" });
