/// <reference types="vite/client" />
import { REPORT_STYLES } from "@callpact/report";
import { EXAMPLE_INPUTS } from "./example-inputs.ts";
import type { PlaygroundMode } from "./playground-request.ts";
import { sendRequest } from "./send-request.ts";
import "./style.css";

const PLAYGROUND_MODES: PlaygroundMode[] = ["export", "validate", "diff"];
const DEBOUNCE_MS = 150;

const formElement = document.querySelector("form") as HTMLFormElement;
const outputElement = document.querySelector("#answer") as HTMLElement;
const getField = (name: string): HTMLInputElement => formElement.elements.namedItem(name) as HTMLInputElement;

let debounceTimer: number | undefined;

function showOutput(html: string): void {
  // The inputs have changed since the request was sent.
  if (debounceTimer !== undefined) return;
  const openPanelId = outputElement.querySelector("details[open]")?.id;
  // @callpact/report has escaped every piece of text.
  outputElement.innerHTML = html;
  outputElement.ariaBusy = "false";
  if (openPanelId) document.getElementById(openPanelId)?.setAttribute("open", "");
}

function refreshOutput(): void {
  clearTimeout(debounceTimer);
  debounceTimer = undefined;
  const mode = PLAYGROUND_MODES.find((candidate) => `#${candidate}` === location.hash) ?? "export";
  for (const link of document.querySelectorAll("a")) link.ariaCurrent = link.hash === `#${mode}` ? "page" : null;
  for (const element of formElement.querySelectorAll<HTMLElement>("[data-for]"))
    element.hidden = !element.dataset.for?.includes(mode);
  outputElement.ariaBusy = "true";
  const [tools, trace, changed] = [getField("tools").value, getField("trace").value, getField("changed").value];
  sendRequest({ mode, tools, trace, changed, nullAsAbsent: getField("nullAsAbsent").checked }, showOutput);
}

function scheduleRefresh(): void {
  outputElement.ariaBusy = "true";
  clearTimeout(debounceTimer);
  debounceTimer = window.setTimeout(refreshOutput, DEBOUNCE_MS);
}

document.head.prepend(Object.assign(document.createElement("style"), { textContent: REPORT_STYLES }));
for (const [name, text] of Object.entries(EXAMPLE_INPUTS)) getField(name).defaultValue = text;
formElement.addEventListener("input", scheduleRefresh);
formElement.addEventListener("reset", scheduleRefresh);
addEventListener("hashchange", refreshOutput);
refreshOutput();
