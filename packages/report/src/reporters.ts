import { renderHtml } from "./html/render-html.ts";
import type { Report } from "./model/report.ts";
import { renderGithub } from "./render-github.ts";
import { renderJson } from "./render-json.ts";
import { renderJunit } from "./render-junit.ts";
import { renderMarkdown } from "./render-markdown.ts";
import type { RenderOptions } from "./render-options.ts";
import { renderTerminal } from "./render-terminal.ts";

/** Yields chunks, so that a large report is never one string. */
export type Reporter = (report: Report, options?: RenderOptions) => Iterable<string>;

export const reporters = {
  terminal: renderTerminal,
  json: renderJson,
  junit: renderJunit,
  github: renderGithub,
  markdown: renderMarkdown,
  html: renderHtml,
} satisfies Record<string, Reporter>;

export type ReporterName = keyof typeof reporters;
