import type { JsonSchema } from "@callpact/schema";
import { type Finding, getOwnProperty, isArray, isObject, type JsonObject } from "@callpact/utils";
import type { ToolDefinition } from "../contracts/tool-definition.ts";
import type { Provider } from "../provider-type.ts";
import { createToolDefinition, findMisplacedSchemaKey, findSchemaKey } from "./create-tool-definition.ts";
import { mayContainJson, parseEmbeddedJson } from "./embedded-json.ts";
import { createNestingLimitFinding, createReadingFinding } from "./findings.ts";
import { exceedsDepth, READING_LIMITS } from "./limits.ts";
import { isModelTurn, isNonModelTurn } from "./record-heuristics.ts";
import { listFormats } from "./record-scanner.ts";
import type { TraceFormat } from "./trace-format.ts";

export interface ReadToolOptions {
  providers?: readonly Provider[] | undefined;
  /** Receives an error for each entry that should be a tool and was left out. */
  onFinding?(finding: Finding): void;
}

/** callpact's own shape, which is MCP's. */
function readPlainDefinition(node: JsonObject): ToolDefinition[] | undefined {
  if (typeof node.name !== "string" || node.inputSchema === undefined) return undefined;
  const { title, outputSchema, annotations, deprecated, ...otherFields } = node;
  return createToolDefinition(otherFields, node.inputSchema).map((tool) => ({
    ...tool,
    ...(typeof title === "string" && { title }),
    ...(isObject(outputSchema) && { outputSchema: outputSchema as JsonSchema }),
    ...(isObject(annotations) && { annotations }),
    ...((typeof deprecated === "string" || typeof deprecated === "boolean") && { deprecated }),
  }));
}

/** Keys that hold a call's arguments or the schema of a structured reply. */
const NON_TOOL_KEYS = new Set(["arguments", "args", "response_format", "tool_choice", "toolChoice"]);

/** The object that has a list entry's name and schema. */
function unwrapEntry(entry: unknown): unknown {
  const inner = getOwnProperty(entry, "function") ?? getOwnProperty(entry, "toolSpec");
  return isObject(inner) ? inner : entry;
}

/** A provider's built-in, such as `{type: "web_search"}` or `{googleSearch: {}}`, has no schema to check. */
function isBuiltInTool(entry: unknown): boolean {
  if (!isObject(entry) || unwrapEntry(entry) !== entry) return false;
  if (typeof entry.type === "string")
    return entry.type !== "function" && entry.type !== "object" && !(entry.type === "custom" && findSchemaKey(entry));
  const values = Object.values(entry);
  return values.length > 0 && values.every((value) => typeof value === "object") && !entry.inputSchema;
}

/** The legacy `functions` list and Cohere's first API allow a tool without parameters. */
const hasOptionalSchema = (entry: unknown): boolean =>
  isObject(entry) &&
  entry.type === undefined &&
  (entry.parameters ?? entry.parameter_definitions ?? entry.parameterDefinitions) !== undefined;

class ToolWalker {
  tooDeep = false;
  #depth = 0;
  readonly #formats: readonly TraceFormat[];
  readonly #options: ReadToolOptions;
  /** Objects that a format recognised. Any fault in one has been reported. */
  readonly #handled = new Set<unknown>();

  constructor(options: ReadToolOptions) {
    this.#formats = listFormats(options.providers);
    this.#options = options;
  }

  /** `key` is the one that holds `value`. */
  visit(value: unknown, key = ""): ToolDefinition[] {
    if (typeof value === "string") {
      const documents = mayContainJson(value) ? parseEmbeddedJson({ holder: [value], key: 0 }, true).values : [];
      return documents.flatMap((document) => this.visit(document, key));
    }
    this.tooDeep ||= this.#depth > READING_LIMITS.depth;
    if (this.tooDeep) return [];
    this.#depth++;
    const tools = isArray(value) ? this.#visitList(value, key) : isObject(value) ? this.#visitObject(value) : [];
    this.#depth--;
    return tools;
  }

  /** Reports an entry that is not a tool. `index` is its position in a list. */
  rejectEntry(entry: unknown, index?: number): void {
    const fields = unwrapEntry(entry);
    const name = getOwnProperty(fields, "name");
    if (isObject(fields) && typeof name === "string") return this.#rejectSchema(name, findSchemaKey(fields));
    const subject = index === undefined ? "A tool" : `The entry at index ${index} of a tool list`;
    const message = `${subject} ${isObject(fields) ? "has no name" : "is not an object"}.`;
    this.#options.onFinding?.(createReadingFinding("capture.tool-unreadable", { message }));
  }

  #rejectSchema(contractName: string, schemaKey: string | undefined): void {
    const message =
      schemaKey === undefined
        ? "The tool has no input schema."
        : `The tool's schema is under the key "${schemaKey}", which its format does not read.`;
    const suggestion =
      "The key is parameters for OpenAI and Gemini, input_schema for Anthropic, and inputSchema for MCP.";
    this.#options.onFinding?.(createReadingFinding("capture.tool-unreadable", { message, suggestion, contractName }));
  }

  #visitList(entries: unknown[], key: string): ToolDefinition[] {
    const toolLists = entries.map((entry) => this.visit(entry));
    const isToolList = entries.some(
      (entry, index) =>
        toolLists[index]?.length === 1 && toolLists[index][0]?.name === getOwnProperty(unwrapEntry(entry), "name"),
    );
    if (!isToolList && key !== "tools" && key !== "functions") return toolLists.flat();
    const allowsNoSchema = isToolList && entries.some(hasOptionalSchema);
    return entries.flatMap((entry, index) => {
      const tools = toolLists[index] ?? [];
      if (tools.length > 0 || isBuiltInTool(entry) || this.#handled.has(entry)) return tools;
      const hasSchema = isObject(entry) && findSchemaKey(entry) !== undefined;
      const isNamed = isObject(entry) && typeof entry.name === "string";
      if (isNamed && !hasSchema && (allowsNoSchema || (key === "functions" && entry.description)))
        return createToolDefinition(entry, undefined);
      // A log may list only the names of its tools.
      if (isToolList || hasSchema) this.rejectEntry(entry, index);
      return [];
    });
  }

  #visitObject(node: JsonObject): ToolDefinition[] {
    const tools = this.#readDefinitions(node);
    if (tools) {
      this.#handled.add(node);
      if (tools.length === 0 && node.type === "function") this.rejectEntry(node);
      return tools.filter((tool) => this.#isUsable(tool));
    }
    if (node.tools === undefined && (isNonModelTurn(node) || isModelTurn(node))) return [];
    const inner = Object.keys(node).flatMap((key) => (NON_TOOL_KEYS.has(key) ? [] : this.visit(node[key], key)));
    // A file may have one tool on each line.
    const isTopLevelEntry = this.#depth === 1 && typeof node.name === "string" && typeof node.description === "string";
    if (isTopLevelEntry && inner.length === 0 && !isBuiltInTool(node)) this.rejectEntry(node);
    return inner;
  }

  #readDefinitions(node: JsonObject): ToolDefinition[] | undefined {
    for (const format of this.#formats) {
      const tools = format.tools?.(
        node,
        (value) => this.visit(value),
        (entry, index) => this.rejectEntry(entry, index),
      );
      if (tools) return tools;
    }
    return readPlainDefinition(node);
  }

  #isUsable(tool: ToolDefinition): boolean {
    // Without `onFinding`, dropping the tool would go unreported.
    if (!this.#options.onFinding) return true;
    const schemaKey = findMisplacedSchemaKey(tool);
    if (schemaKey !== undefined) this.#rejectSchema(tool.name, schemaKey);
    else if (exceedsDepth(tool, READING_LIMITS.toolDepth)) {
      const message = `The tool is nested deeper than the limit of ${READING_LIMITS.toolDepth} levels.`;
      this.#options.onFinding(createReadingFinding("capture.limit-exceeded", { message, contractName: tool.name }));
    } else return true;
    return false;
  }
}

/** Every tool defined in a tool array, a `tools/list` result or a request, in order, duplicates included. */
export function readToolDefinitions(value: unknown, options: ReadToolOptions = {}): ToolDefinition[] {
  const walker = new ToolWalker(options);
  const tools = walker.visit(value);
  if (walker.tooDeep) options.onFinding?.(createNestingLimitFinding());
  return tools;
}
