import { CallpactError, type Finding, type Provider, type ToolDefinition } from "@callpact/core";
import { readSnapshot } from "@callpact/core/internal";
import { readToolDefinitions } from "@callpact/core/provider";
import { mayContainCalls, readTrace, type TraceBatch, type TraceSource } from "@callpact/traces";
import { isJsonEqual } from "@callpact/utils";
import { consumeBatches } from "./consume-batches.ts";
import { createCaptureFinding } from "./findings.ts";
import { readCaptureBytes } from "./read-capture-bytes.ts";
import { createCaptureFile } from "./resolve-captures.ts";

export interface ToolsReadResult {
  /** A tool that several requests define is listed once. One that a single list defines twice is listed twice. */
  tools: ToolDefinition[];
  findings: Finding[];
}

/** A tool list is checked as a whole, so only an array too large to be one is read in slices. */
const MAX_TOOL_LIST_BYTES = 16 * 2 ** 20;

async function collectTools(
  openBytes: () => TraceSource,
  file: string,
  providers: readonly Provider[] | undefined,
): Promise<ToolsReadResult> {
  const toolsByName = new Map<string, ToolDefinition[]>();
  const conflictingNames = new Set<string>();
  /** Keyed by tool name and message, since a log repeats its tools in every request. */
  const errors = new Map<string, Finding>();
  const addError = (finding: Finding): void =>
    void errors.getOrInsert(`${finding.contractName} ${finding.message}`, { ...finding, file });
  let hasSnapshot = false;
  const addBatch = (batch: TraceBatch): void => {
    // An unparsable part may have defined a tool. A missing response body defined none.
    const parseError = batch.findings.find(({ id }) => id !== "capture.body-unread");
    if (parseError) addError({ ...parseError, preventsRun: true });
    for (const { value, line } of batch.records.filter(mayContainCalls)) {
      const onFinding = (finding: Finding): void => addError({ ...finding, line });
      const snapshot = readSnapshot(value, file);
      const recordTools = new Map<string, ToolDefinition[]>();
      hasSnapshot ||= snapshot !== undefined;
      for (const tool of snapshot?.tools ?? readToolDefinitions(value, { providers, onFinding })) {
        const variants = recordTools.get(tool.name) ?? [];
        if (!variants.some((variant) => isJsonEqual(variant.inputSchema, tool.inputSchema)))
          recordTools.set(tool.name, [...variants, tool].slice(-2));
      }
      for (const [name, tools] of recordTools) {
        const previous = toolsByName.get(name)?.[0];
        if (previous && !isJsonEqual(previous.inputSchema, tools[0]?.inputSchema)) conflictingNames.add(name);
        toolsByName.set(name, tools);
      }
    }
  };
  const fileFindings = await consumeBatches(
    file,
    () => readTrace(openBytes(), { exact: true, arraySliceBytes: MAX_TOOL_LIST_BYTES }),
    () => ({ push: addBatch, finish() {} }),
  );
  const readError = fileFindings.find(({ id }) => id === "capture.file-read-failed");
  if (readError || (toolsByName.size === 0 && !hasSnapshot)) {
    const [firstError] = errors.values();
    const cause: Pick<Finding, "message" | "suggestion" | "contractName" | "line"> = readError ??
      firstError ?? {
        message: "The file defines no tools.",
        suggestion: "Give a tool array, an MCP tools/list result, a recorded request or a snapshot.",
      };
    const { message, suggestion, contractName, line } = cause;
    throw new CallpactError(
      createCaptureFinding("capture.tools-missing", { message, suggestion, contractName, line, file }),
    );
  }
  const message = "The recording defines this tool with different schemas. The last is used.";
  const findings = [...conflictingNames].map((contractName) =>
    createCaptureFinding("capture.tools-conflict", { message, contractName, file }),
  );
  return { tools: [...toolsByName.values()].flat(), findings: [...findings, ...errors.values()] };
}

/** The tools that `source` defines, in any container. Throws if it defines none. Findings refer to it as `file`. */
export function readToolsFromBytes(
  source: TraceSource,
  file: string,
  providers?: readonly Provider[],
): Promise<ToolsReadResult> {
  return collectTools(() => source, file, providers);
}

export interface ToolsFileOptions {
  cwd: string;
  providers?: readonly Provider[];
  /** Called for each tool with conflicting definitions, and for each part of the file that cannot be parsed. */
  onFinding?(finding: Finding): void;
}

/** The tools in a tool array, an MCP `tools/list` result, a recorded request, a cassette or a snapshot. */
export async function readToolsFile(name: string, options: ToolsFileOptions): Promise<ToolDefinition[]> {
  const file = createCaptureFile(name, options.cwd);
  const { tools, findings } = await collectTools(() => readCaptureBytes(file), file.path, options.providers);
  for (const finding of findings) options.onFinding?.(finding);
  return tools;
}
