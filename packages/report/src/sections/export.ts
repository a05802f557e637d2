import { formatCount, formatNumber } from "@callpact/utils";
import type { CheckStatus, CheckSummary, TargetResult } from "../model/export-report.ts";
import type { Block, Cell, ReportSection, Tone } from "../section.ts";

const STATUS_STYLES: Record<CheckStatus, [mark: string, tone: Tone]> = {
  ok: ["✓", "good"],
  warning: ["!", "warn"],
  error: ["✗", "bad"],
};

function toCell({ status, tokens }: TargetResult): Cell {
  const [symbol, tone] = STATUS_STYLES[status];
  return { text: tokens ? `${symbol} ${formatNumber(tokens)}` : symbol, tone };
}

function createPortabilityBlocks({ tools, request }: CheckSummary): Block[] {
  return [
    {
      kind: "table",
      columns: ["Tool", ...request.map(({ target }) => target)],
      rows: [
        ...tools.map(({ name, targets }) => [name, ...targets.map(toCell)]),
        ["(whole request)", ...request.map(toCell)],
      ],
    },
    { kind: "text", tone: "muted", text: "✓ fine, ! warnings, ✗ errors. Numbers are approximate tokens." },
  ];
}

export const exportSection: ReportSection = {
  createBlocks: ({ check }) => (check && check.request.length > 1 ? createPortabilityBlocks(check) : []),

  formatSummary({ check, export: exported, tools = [] }) {
    if (exported) {
      const { target, leftOut: omittedNames } = exported;
      const countPrefix = omittedNames.length > 0 ? `${formatNumber(tools.length)} of ` : "";
      return `${countPrefix}${formatCount(tools.length + omittedNames.length, "tool")} exported for ${target}`;
    }
    if (!check) return undefined;
    const [first, second] = check.request;
    const scope = second ? formatCount(check.request.length, "target") : first?.target;
    const cost = !second && first?.tokens ? ` (about ${formatCount(first.tokens, "token")})` : "";
    return `${formatCount(check.tools.length, "tool")} checked${check.asWritten ? " as written" : ""} for ${scope}${cost}`;
  },

  // A tool that fails is a case already, through its findings.
  *listTestCases({ check }) {
    for (const { name, targets } of check?.tools ?? []) {
      for (const { target, status } of targets) if (status !== "error") yield { suite: target, name, status: "passed" };
    }
  },
};
