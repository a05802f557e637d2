import { readFileSync } from "node:fs";
import { CallpactError, type Finding } from "@callpact/core";
import { createSyntaxFinding } from "@callpact/traces";
import { findShadowedMembers, formatPath, getErrorMessage, tryParseJson } from "@callpact/utils";

export type ProblemDetails = Pick<Finding, "message" | "line">;

/** A JSON file's text and value. Throws the finding from `createFinding` for a read error, a syntax error or a duplicate key. */
export function readJsonFile(
  path: string,
  createFinding: (details: ProblemDetails) => Finding,
): { text: string; value: unknown } {
  let text: string;
  try {
    // A lenient decoder would change a prompt unnoticed, and `accept` would write the change back.
    text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));
  } catch (cause) {
    const message = `The file cannot be read: ${getErrorMessage(cause)}`;
    throw new CallpactError(createFinding({ message }), { cause });
  }
  const value = tryParseJson(text, true);
  if (value === undefined) {
    const { message, line } = createSyntaxFinding(text, 1);
    throw new CallpactError(createFinding({ message, line }));
  }
  const [duplicateMember] = findShadowedMembers(text, value) ?? [];
  if (duplicateMember) {
    const message = `The key ${formatPath(duplicateMember.path)} is repeated, so one of its values would be ignored.`;
    throw new CallpactError(createFinding({ message }));
  }
  return { text, value };
}
