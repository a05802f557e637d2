import { finishReport } from "@callpact/core";
import { ContractRegistry, findContractProblem } from "@callpact/core/internal";
import { diffTools, suggestBump } from "@callpact/diff";
import { contractFromDefinition } from "@callpact/json-schema";
import { getDiffExitCode, type ReportDraft } from "@callpact/report";
import type { PlaygroundRequest } from "./playground-request.ts";
import { readTools } from "./read-tools.ts";
import { renderReportHtml } from "./report-html.ts";

export function renderDiff({ tools, changed }: PlaygroundRequest): string {
  const before = readTools(tools, "Tools");
  const after = readTools(changed, "After the change", before[0]?.name);
  const { contracts, findings } = new ContractRegistry(after.map(contractFromDefinition));
  const changes = diffTools(before, after, { contractFromDefinition });
  const failOn = "breaking";
  const report = finishReport<ReportDraft>("diff", {
    findings: [...findings, ...contracts.flatMap((contract) => findContractProblem(contract) ?? [])],
    changes,
    diff: {
      baseline: "the first version",
      tools: { before: before.length, after: after.length },
      failOn,
      bump: suggestBump(changes),
    },
    exitCode: getDiffExitCode(changes, failOn),
  });
  return renderReportHtml(report);
}
