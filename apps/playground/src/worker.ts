import type { PlaygroundRequest } from "./playground-request.ts";
import { renderDiff } from "./render-diff.ts";
import { renderExport } from "./render-export.ts";
import { renderValidation } from "./render-validation.ts";
import { renderErrorHtml } from "./report-html.ts";

const RENDERERS = { export: renderExport, validate: renderValidation, diff: renderDiff };

async function handleRequest(request: PlaygroundRequest): Promise<void> {
  // Starts the page's timeout, which therefore excludes the time to download the worker.
  postMessage(null);
  try {
    postMessage(await RENDERERS[request.mode](request));
  } catch (error) {
    postMessage(renderErrorHtml(request.mode, error));
  }
}

addEventListener("message", ({ data }: MessageEvent<PlaygroundRequest>) => void handleRequest(data));
