import { formatCount } from "@callpact/utils";
import type { InitAction } from "../model/setup-report.ts";
import type { Block, Cell, ReportSection } from "../section.ts";

function createActionRow(name: string, { action, reason = "" }: InitAction, dryRun: boolean): Cell[] {
  const text = dryRun && action !== "skipped" ? `would be ${action}` : action;
  return [{ text, tone: action === "skipped" ? "muted" : "good" }, name, { text: reason, tone: "muted" }];
}

export const setupSection: ReportSection = {
  createBlocks({ init }) {
    if (!init) return [];
    const rows = [
      ...init.files.map((file) => createActionRow(file.path, file, init.dryRun)),
      ...init.packageScripts.map((script) => createActionRow(`npm run ${script.name}`, script, init.dryRun)),
    ];
    const steps = init.nextSteps.map((text): Block => ({ kind: "text", text }));
    return [
      { kind: "table", columns: ["", "", ""], rows },
      ...(steps.length > 0 ? [{ kind: "heading", text: "Next" } as const, ...steps] : []),
    ];
  },

  formatSummary({ init, generatedTests }) {
    if (init) {
      const written = init.files.filter(({ action }) => action !== "skipped").length;
      return `${formatCount(written, "file")} ${init.dryRun ? "to write" : "written"}`;
    }
    if (!generatedTests) return undefined;
    const { outFile, dryRun, checked, created, unchanged, captureFiles } = generatedTests;
    const action = `${dryRun || checked ? "would be " : ""}${created ? "created" : "updated"}`;
    return `${outFile} ${unchanged ? "is up to date" : action}, for ${formatCount(captureFiles.length, "capture")}`;
  },
};
