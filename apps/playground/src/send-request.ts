import type { PlaygroundRequest } from "./playground-request.ts";
import { renderErrorHtml } from "./report-html.ts";

const TIMEOUT_SECONDS = 10;

let worker: Worker | undefined;
let timeoutTimer: number | undefined;
let isBusy = false;

function terminateWorker(): void {
  clearTimeout(timeoutTimer);
  worker?.terminate();
  worker = undefined;
}

/** Runs `request` in a worker, which can be terminated if a pattern never finishes. Cancels the previous request. */
export function sendRequest(request: PlaygroundRequest, onResponse: (html: string) => void): void {
  if (isBusy) terminateWorker();
  isBusy = true;
  const abortRequest = (reason: string): void => {
    terminateWorker();
    onResponse(renderErrorHtml(request.mode, reason));
  };
  worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  worker.onerror = () => abortRequest("The playground's worker did not start. Reload the page.");
  worker.onmessage = ({ data: html }: MessageEvent<string | null>) => {
    if (html === null) {
      const reason = `This took over ${TIMEOUT_SECONDS} seconds. A pattern may be too slow, or the input too large for a page.`;
      timeoutTimer = window.setTimeout(abortRequest, TIMEOUT_SECONDS * 1000, reason);
      return;
    }
    clearTimeout(timeoutTimer);
    isBusy = false;
    onResponse(html);
  };
  worker.postMessage(request);
}
