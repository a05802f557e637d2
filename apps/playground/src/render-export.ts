import { finishReport, planExport } from "@callpact/core";
import { listTargetNames } from "@callpact/export";
import { contractFromDefinition } from "@callpact/json-schema";
import { createFindingBlocks, escapeMarkup, renderBlockHtml, renderVerdictHtml } from "@callpact/report";
import { formatCount, formatJson } from "@callpact/utils";
import { providers } from "callpact";
import type { PlaygroundRequest } from "./playground-request.ts";
import { readTools } from "./read-tools.ts";

const MAX_FINDINGS_PER_ID = 50;

export function renderExport({ tools, nullAsAbsent }: PlaygroundRequest): string {
  const contracts = readTools(tools, "Tools").map(contractFromDefinition);
  const plans = listTargetNames(providers).map((target) => planExport(contracts, { target, providers, nullAsAbsent }));
  const panels = plans.map(({ target, findings, definitions }) => {
    const { errors, warnings } = finishReport("export", { findings }).summary;
    const [tone, status] =
      errors > 0
        ? ["bad", `✗ ${formatCount(errors, "error")}`]
        : warnings > 0
          ? ["warn", `! ${formatCount(warnings, "warning")}`]
          : ["good", "✓ nothing lost"];
    const problems = createFindingBlocks(
      findings.map((finding) => ({ ...finding, target: undefined })),
      MAX_FINDINGS_PER_ID,
    )
      .map(renderBlockHtml)
      .join("");
    const definitionsHtml =
      definitions.length > 0 ? `<pre tabindex="0">${escapeMarkup(formatJson(definitions))}</pre>` : "";
    const name = escapeMarkup(target);
    return `<details class="${tone}" name="target" id="target-${name}"><summary><b>${name}</b><span>${status}</span></summary><div class="blocks">${problems}${definitionsHtml}</div></details>`;
  });
  const acceptingCount = plans.filter(({ findings }) => findings.every(({ severity }) => severity !== "error")).length;
  const verdict = renderVerdictHtml({
    tone: acceptingCount === plans.length ? "good" : acceptingCount > 0 ? "warn" : "bad",
    headline: `${acceptingCount} of ${plans.length} targets can take ${contracts.length === 1 ? "this tool" : `all ${contracts.length} tools`}`,
    detail: "Open a target to see its export and what it loses.",
  });
  return `${verdict}<div class="blocks">${panels.join("")}</div>`;
}
