import type { ToolDefinition } from "@callpact/core";
import { Shape } from "@callpact/schema";
import type { ToolFixtures } from "../fixtures/tool-fixtures.ts";
import { renderFieldTable } from "./field-table.ts";
import * as markdown from "./markdown.ts";

const GENERATED_NOTICE = "<!-- Written by `callpact generate`. Change the contract, not this file. -->";

/** Pages are compared as text, so Prettier is told to leave the tables and the JSON as they are. */
function renderPage(title: string, blocks: (string | false | undefined)[]): string {
  const body = [...blocks.filter(Boolean), GENERATED_NOTICE].join("\n\n");
  return `# ${title}\n\n<!-- prettier-ignore-start -->\n\n${body}\n\n<!-- prettier-ignore-end -->\n`;
}

export function renderToolPage(tool: ToolDefinition, input: Shape, fixtures?: ToolFixtures): string {
  const { name, title, description, deprecated, annotations = {}, outputSchema } = tool;
  const hints = Object.entries(annotations).map(([hint, value]) => [
    markdown.formatCellCode(hint),
    markdown.formatCellJson(value),
  ]);
  const invalid = fixtures?.invalid;
  return renderPage(markdown.formatInlineText(name), [
    typeof title === "string" && markdown.formatInlineText(title),
    Boolean(deprecated) &&
      `**Deprecated.** ${typeof deprecated === "string" ? markdown.formatInlineText(deprecated) : ""}`.trim(),
    typeof description === "string" && markdown.formatParagraphs(description),
    hints.length > 0 && markdown.formatTable(["Annotation", "Value"], hints),
    `## Input\n\n${renderFieldTable(input)}`,
    outputSchema !== undefined && `## Output\n\n${renderFieldTable(Shape.of(outputSchema))}`,
    fixtures && `## A valid call\n\n${markdown.formatJsonBlock({ name, arguments: fixtures.valid })}`,
    invalid &&
      `## An invalid call\n\nHere ${markdown.formatInlineText(invalid.label)}.\n\n${markdown.formatJsonBlock({ name, arguments: invalid.arguments })}`,
  ]);
}

/** `pageStems` has each tool's file name, without its extension. */
export function renderIndexPage(tools: readonly ToolDefinition[], pageStems: Map<string, string>): string {
  const rows = tools.map(({ name, description, deprecated }) => {
    const [firstLine = ""] = typeof description === "string" ? description.trim().split(/[\r\n]/, 1) : [];
    const link = `[${markdown.formatInlineText(name)}](${pageStems.get(name)}.md)`;
    return [deprecated ? `${link} (deprecated)` : link, markdown.formatInlineText(firstLine)];
  });
  return renderPage("Tools", [markdown.formatTable(["Tool", "Description"], rows)]);
}
