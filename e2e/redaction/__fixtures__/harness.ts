import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { Fixture } from "../../../packages/operations/src/normalize/fixture.ts";
import { FileRedaction } from "../../../packages/operations/src/redact/file-redaction.ts";
import { ContractRegistry, validateCallByName } from "@callpact/core/internal";
import { tryParseJson } from "@callpact/utils";
import { ByteSpool, openCapture, readCapture } from "../../../packages/project/src/index.ts";
import { createRedactor, RedactionRun } from "../../../packages/redact/src/index.ts";
import { readTrace } from "../../../packages/traces/src/index.ts";
import { providers } from "../../../packages/callpact/src/providers.ts";

// Runs the commands' steps in this process, so that a property test can repeat them hundreds of times.

const directory = mkdtempSync(join(tmpdir(), "callpact-test-"));
afterAll(() => rmSync(directory, { recursive: true }));

type Bytes = string | Buffer;

function writeCapture(bytes: Bytes) {
  const absolutePath = join(directory, "capture");
  writeFileSync(absolutePath, bytes);
  return { path: "capture", absolutePath, suiteNames: [] };
}

function openBytes(bytes: Bytes, options: any) {
  const project: any = { config: options, contracts: options.contracts ?? [], providers, createRedactor: async () => createRedactor(options) };
  return { project, capture: openCapture(project, [writeCapture(bytes)], {}) };
}

export async function redactCapture(bytes: Bytes, options = {}) {
  const run = new RedactionRun(options, { providers });
  const { capture } = openBytes(bytes, options);
  const file = new FileRedaction(run, capture.sources[0], "redacted-copy");
  await file.scanCapture(capture);
  const chunks = [];
  for await (const chunk of file.streamContent()) chunks.push(chunk);
  const output = Buffer.concat(chunks);
  return { ...file.entry, findings: [...file.takeFindings(), ...run.unmatchedPaths()], output, text: output.toString() };
}

export async function normalizeCapture(bytes: Bytes, options = {}) {
  const { project, capture } = openBytes(bytes, options);
  const spool = new ByteSpool("Set TMPDIR.");
  const redaction = new RedactionRun(options, { providers });
  const fixture = new Fixture(capture.sources[0], undefined, { project, capture, spool, redaction, sample: undefined, includeSource: true });
  await fixture.scanCapture();
  let text = "";
  for await (const chunk of fixture.streamContent()) text += chunk;
  return text;
}

export const readCalls = async (bytes: Bytes) => (await readCapture(writeCapture(bytes), { providers })).calls.map(({ call }) => call);

export async function validateCalls(bytes: Bytes, contracts = []) {
  const registry = new ContractRegistry(contracts);
  return Promise.all((await readCalls(bytes)).map(async (call) => validateCallByName(registry, call)));
}

export async function getVerdicts(bytes: Bytes, contracts = []) {
  const results = await validateCalls(bytes, contracts);
  return results.map((result) => [result.call.name, result.ok || result.issues.map(({ code }) => code)]);
}

/** All text that is recoverable from a capture: decompressed, unescaped, and joined across records. */
export async function extractText(bytes: Bytes) {
  const byKey = new Map<string, string>();
  const visit = (value: unknown, key: string) => {
    const inner = typeof value === "string" ? tryParseJson(value.replace(/^0:/, "").replace(/^[^\s[{"].*/s, "")) : undefined;
    if (inner !== undefined) visit(inner, `${key} parsed`);
    if (typeof value !== "object" || value === null) return void byKey.set(key, (byKey.get(key) ?? "") + String(value));
    for (const [name, item] of Object.entries(value)) {
      byKey.set("keys", `${byKey.get("keys")} ${name}`);
      visit(item, Array.isArray(value) ? key : name);
    }
  };
  for await (const { records } of readTrace(Buffer.from(bytes), { rewrite: true })) for (const { value } of records) visit(value, "");
  const text = [...byKey.values()].join("\n");
  const unescaped = text.replace(/\\u([\da-f]{4})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16))).replace(/\\(["\\/])/g, "$1");
  return [text, unescaped, text.replace(/(%[\dA-F]{2})+/g, (run) => Buffer.from(run.replaceAll("%", ""), "hex").toString())].join("\n");
}
