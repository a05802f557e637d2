import type { Finding } from "@callpact/core";
import { markEssential } from "@callpact/core/internal";
import type { Project } from "@callpact/project";
import type { OperationContext } from "../context.ts";

/** Resolves `inputs` and `suite`. With neither, it resolves `defaultSuites`. */
export async function findCaptures(
  { inputs, suite }: { inputs?: readonly string[]; suite?: readonly string[] },
  context: OperationContext,
  { config: { captures }, findings }: Project,
  defaultSuites = Object.keys(captures ?? {}),
): Promise<Awaited<ReturnType<OperationContext["resolveCaptures"]>> & { errors: Finding[] }> {
  const resolved = await context.resolveCaptures({
    inputs,
    suites: suite ?? (inputs ? [] : defaultSuites),
    captures,
  });
  // These stop a rewrite of the captures: a tool that failed to load may have had sensitive fields.
  const errors = [...findings, ...resolved.findings].filter(({ severity }) => severity === "error");
  return { ...resolved, errors: errors.map(markEssential) };
}
