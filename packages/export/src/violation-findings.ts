import type { Finding } from "@callpact/utils";
import { createExportFinding } from "./findings.ts";
import type { RatedViolation } from "./rules/find-violations.ts";
import { joinPropertyPath } from "./schema-graph.ts";

export interface FindingContext {
  /** The target's name in finding messages. */
  targetName: string;
  asWritten: boolean;
}

export const STANCE_VERBS = { refused: "refuses", doubtful: "may refuse" } as const;
const EXPORT_SUGGESTION = "Change it, or send the output of `callpact export`, which avoids it.";

/** Converts an unfixed `violation` to findings. Returns none when its stance is `tolerated`. */
export function createViolationFindings(
  violation: RatedViolation,
  schemaPath: string,
  { targetName, asWritten }: FindingContext,
): Finding[] {
  const { stance, subject, property, id = asWritten ? "export.refused" : "export.inexpressible" } = violation;
  if (stance === "tolerated") return [];
  const path = (property === undefined ? schemaPath : joinPropertyPath(schemaPath, property)) || undefined;
  const suggestion = violation.fix ? EXPORT_SUGGESTION : violation.suggestion;
  const message = `${targetName} ${STANCE_VERBS[stance]} ${subject}.`;
  return [createExportFinding(stance === "doubtful" ? "export.doubtful" : id, { message, suggestion, path })];
}
