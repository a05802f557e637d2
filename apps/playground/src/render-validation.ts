import { finishReport, readCalls, type ValidationResult } from "@callpact/core";
import { ContractRegistry, validateCallByName } from "@callpact/core/internal";
import { contractFromDefinition } from "@callpact/json-schema";
import {
  type Block,
  createFindingBlocks,
  getReportVerdict,
  renderBlockHtml,
  renderVerdictHtml,
} from "@callpact/report";
import { formatCount, formatPath, stringifyJson, truncateText } from "@callpact/utils";
import { providers } from "callpact";
import { createPlaygroundFinding } from "./findings.ts";
import type { PlaygroundRequest } from "./playground-request.ts";
import { readTools } from "./read-tools.ts";

const MAX_CALL_COUNT = 200;
const MAX_ARGUMENTS_LENGTH = 600;

function createCallBlock(result: ValidationResult, position: number): Block {
  const { name = "", arguments: args, source } = result.call ?? {};
  const argumentsText = typeof args === "string" ? args : stringifyJson(args ?? null);
  const issues = result.ok ? [] : result.issues;
  return {
    kind: "item",
    tone: result.ok ? "good" : "bad",
    title: `${position}. ${name}`,
    code: source,
    details: [
      ...issues.map(({ path, message }) => ({
        label: formatPath(path) || "call",
        text: message,
        tone: "bad" as const,
      })),
      { label: "sent", text: truncateText(argumentsText, MAX_ARGUMENTS_LENGTH) },
    ],
  };
}

/** Values are shown as pasted, beside their input field, so nothing is redacted. */
export async function renderValidation({ tools, trace, nullAsAbsent }: PlaygroundRequest): Promise<string> {
  const { calls, findings } = readCalls(trace, { providers });
  if (calls.length === 0 && findings.length === 0) {
    findings.push(createPlaygroundFinding("playground.unreadable", { message: "Trace: it holds no tool call." }));
  }
  const registry = new ContractRegistry(readTools(tools, "Tools", calls[0]?.name).map(contractFromDefinition));
  const results = await Promise.all(calls.map(async (call) => validateCallByName(registry, call, { nullAsAbsent })));
  const invalidResults = results.filter(({ ok }) => !ok).length;
  const report = finishReport("validate", {
    findings,
    counts: { validResults: calls.length - invalidResults, invalidResults },
  });
  const visibleResults = results
    .map((result, index) => ({ result, position: index + 1 }))
    .sort((left, right) => Number(left.result.ok) - Number(right.result.ok))
    .slice(0, MAX_CALL_COUNT);
  const blocks = [
    ...createFindingBlocks(findings, MAX_CALL_COUNT),
    ...visibleResults.map(({ result, position }) => createCallBlock(result, position)),
  ];
  if (calls.length > visibleResults.length)
    blocks.push({
      kind: "text",
      tone: "muted",
      text: `… and ${formatCount(calls.length - visibleResults.length, "more call")}.`,
    });
  const detail = `${invalidResults} of ${formatCount(calls.length, "call")} invalid`;
  return `${renderVerdictHtml({ ...getReportVerdict(report), detail })}<div class="blocks">${blocks.map(renderBlockHtml).join("")}</div>`;
}
