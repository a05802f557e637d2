import { relative } from "node:path";
import { writeReportFiles } from "@callpact/operations/internal";
import { type Report, reporters as renderers } from "@callpact/report";
import { formatJson } from "@callpact/utils";
import { printChunks } from "./print-chunks.ts";
import type { ReporterSelection } from "./select-reporters.ts";

interface EmitOptions {
  cwd: string;
  reporters: readonly ReporterSelection[];
  /** The files that no report may replace. */
  inputs: string[];
  /** The result of `Command.getOutput`. */
  output: unknown;
}

/** Writes the reporters' files, then prints. Returns the exit code, which a failed write changes. */
export async function emitReport(
  operationReport: Report,
  { cwd, reporters, inputs, output }: EmitOptions,
): Promise<number> {
  const pathPrefix = relative(process.env.GITHUB_WORKSPACE ?? process.cwd(), cwd);
  const files = reporters.flatMap(({ name, file }) =>
    file === undefined ? [] : { path: file, render: () => renderers[name](operationReport, { pathPrefix }) },
  );
  const report = await writeReportFiles(operationReport, files, { cwd, inputs });

  const printers = reporters.filter(({ file }) => file === undefined);
  const printsOutput = output !== undefined && printers.every(({ isDefault }) => isDefault);
  if (printsOutput) await printChunks(process.stdout, [formatJson(output)]);
  const isUsageError = report.findings.some(({ id }) => id.startsWith("cli."));
  for (const { name, isDefault } of printers) {
    const stream = isDefault && (printsOutput || isUsageError) ? process.stderr : process.stdout;
    const color = stream.isTTY === true && stream.hasColors();
    await printChunks(stream, renderers[name](report, { pathPrefix, color }));
  }
  return report.exitCode;
}
