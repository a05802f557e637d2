import { CallpactError } from "@callpact/core";
import type { CallExpectation } from "@callpact/scenarios";
import { getOwnProperty, isArray, isObject, patchJson, stringifyJson, toCanonicalJson } from "@callpact/utils";
import { createWriteFinding } from "../writing/findings.ts";
import type { PlannedFile } from "../writing/write-plan.ts";
import { readScenarioFile } from "./scenario-entries.ts";

export interface ScenarioChange {
  id: string;
  /** The `value` of the scenario's entry, as it was read before the model ran. */
  original: unknown;
  expect: CallExpectation;
}

const CALLS_PLACEHOLDER = "\0calls";

/** A scenario file's text with new expected calls. The rest keeps its layout, unless a scenario gains its `expect`. */
function patchScenarios(cwd: string, file: string, changes: readonly ScenarioChange[]): string {
  const { text, value: document } = readScenarioFile(file, cwd);
  const indent = /^ +(?=\S)/m.exec(text)?.[0].length ?? 2;
  let keepsLayout = true;
  for (const [index, { id, original }] of changes.entries()) {
    const scenario = isArray(document) ? document.find((item) => getOwnProperty(item, "id") === id) : document;
    if (!isObject(scenario) || toCanonicalJson({ id, ...scenario }) !== toCanonicalJson(original)) {
      const message = `Scenario ${id} changed in ${file} while the model ran, so nothing was written.`;
      throw new CallpactError(createWriteFinding("write.changed", { message, suggestion: "Run accept again.", file }));
    }
    keepsLayout &&= scenario.expect !== undefined;
    scenario.expect = { ...(scenario.expect as object), calls: `${CALLS_PLACEHOLDER}${index}` };
  }
  const template = keepsLayout ? patchJson(text, document) : `${stringifyJson(document, { indent })}\n`;
  const lines = template
    .split(/\r?\n/)
    .map((line) =>
      line.replace(/"\\u0000calls(\d+)"/g, (_match, index: string) =>
        stringifyJson(changes[Number(index)]?.expect.calls, { indent }).replaceAll("\n", `\n${/^\s*/.exec(line)?.[0]}`),
      ),
    );
  const content = lines.join("\n");
  return text.includes("\r\n") ? content.replaceAll("\n", "\r\n") : content;
}

/** The file is read again under the writer's lock, so changes to its other scenarios are kept. */
export function rewriteScenarios(cwd: string, file: string, changes: readonly ScenarioChange[]): PlannedFile {
  return { path: file, mode: "update", content: () => [patchScenarios(cwd, file, changes)] };
}
