import { appendFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { ToolCall } from "@callpact/core";
import { expect, it, vi } from "vitest";
import { createProject } from "../../../../test-support/project.ts";
import { loadProject } from "../load-project.ts";
import type { CaptureSource } from "./capture-source.ts";
import { type OpenCapture, openCapture } from "./open-capture.ts";
import { createCaptureFile } from "./resolve-captures.ts";

const formatCall = (args: object, name = "note") => `${JSON.stringify({ name, arguments: args })}\n`;

async function openFiles(files: Record<string, string | Uint8Array>) {
  const { root, path } = createProject(files);
  const project = await loadProject({ cwd: root, providers: [] });
  const onCollectBatch = vi.fn<() => void>();
  const inputs = Object.keys(files).map((name) => createCaptureFile(name, root));
  return { capture: openCapture(project, inputs, { onCollectBatch }), path, onCollectBatch };
}

async function readFirstSource(capture: OpenCapture) {
  const calls: ToolCall[] = [];
  const source = capture.sources[0] as CaptureSource;
  const { findings } = await capture.readCalls(source, (batch) => calls.push(...batch.map(({ call }) => call)));
  return { calls, findings };
}

it("yields original values, and a redactor that knows the secrets of every file", async () => {
  const { capture } = await openFiles({
    "a.jsonl": formatCall({ text: "maple-harbor-7" }),
    "b.jsonl.gz": gzipSync(formatCall({ password: "maple-harbor-7" })),
  });
  const redactor = await capture.prepareRedactor();
  const { calls } = await readFirstSource(capture);
  expect(calls).toMatchObject([{ arguments: { text: "maple-harbor-7" } }]);
  expect(redactor.redactCall(calls[0] as ToolCall).arguments).toEqual({ text: "redacted-1" });
});

it("makes no second pass for findings that quote nothing", async () => {
  const { capture, onCollectBatch } = await openFiles({ "a.jsonl": `${formatCall({})}{"name":\n` });
  const { findings } = await readFirstSource(capture);
  expect(await capture.redactFindings(findings)).toMatchObject([{ id: "capture.file-invalid-json" }]);
  expect(onCollectBatch).not.toHaveBeenCalled();
});

it.each([1, 5000])("omits what is appended after the first pass over %i records", async (recordCount) => {
  const { capture, path } = await openFiles({ "a.jsonl": formatCall({ text: "a" }).repeat(recordCount) });
  await capture.prepareRedactor();
  appendFileSync(path("a.jsonl"), formatCall({ text: "b" }));
  expect((await readFirstSource(capture)).calls).toHaveLength(recordCount);
});

it.each([
  ["deleted", (path: string) => rmSync(path)],
  ["truncated", (path: string) => writeFileSync(path, "")],
  [
    "rotated",
    (path: string) => {
      renameSync(path, `${path}.1`);
      writeFileSync(path, formatCall({}).repeat(10));
    },
  ],
])("gives no redactor for a file that was %s after its calls were read", async (_, changeFile) => {
  const { capture, path } = await openFiles({ "a.jsonl": formatCall({ password: "maple-harbor-7" }) });
  await readFirstSource(capture);
  changeFile(path("a.jsonl"));
  await expect(capture.prepareRedactor()).rejects.toMatchObject({ finding: { id: "capture.file-changed" } });
});
