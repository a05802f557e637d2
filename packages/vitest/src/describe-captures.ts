import type { Finding, Provider } from "@callpact/core";
import { type CallTest, collectCaptureTests } from "@callpact/operations/testing";
import { toSingleLine } from "@callpact/report";
import { describe, expect, it } from "vitest";
import { createTestError, formatFinding, formatInvalidCall } from "./format-failure.ts";
import { type ProjectLocation, resolveProjectRoot } from "./resolve-project-root.ts";

export interface CaptureSuiteOptions extends ProjectLocation {
  /** The default is every suite in the config, unless `files` is set. */
  suites?: readonly string[];
  /** Files, directories or globs, relative to `root`. */
  files?: readonly string[];
  providers?: readonly Provider[];
}

function defineCallTest({ location, toolName, validateCall }: CallTest): void {
  it(`${toSingleLine(location)} ${toSingleLine(toolName)}`, async () => {
    const result = await validateCall();
    if (!result.ok) throw createTestError("ContractError", `${toSingleLine(location)}: ${formatInvalidCall(result)}`);
    // For projects that set `expect.requireAssertions`.
    expect(result.ok).toBe(true);
  });
}

function defineFailingTest(finding: Finding): void {
  // oxlint-disable-next-line vitest/expect-expect -- The finding is the failure.
  it(`${toSingleLine(finding.file ?? finding.contractName ?? "callpact")}: ${finding.title}`, () => {
    throw createTestError("ContractError", formatFinding(finding));
  });
}

/** One test for each call in the config's captures, which are found when the tests are collected. */
export function describeCaptures({ root, config, suites, files, providers }: CaptureSuiteOptions = {}): void {
  const cwd = resolveProjectRoot(root);
  describe("recorded tool calls", async () => {
    const options = { cwd, config, providers, suite: suites?.slice(), inputs: files?.slice() };
    for await (const entry of collectCaptureTests(options)) {
      if ("validateCall" in entry) defineCallTest(entry);
      else if (entry.severity === "error") defineFailingTest(entry);
    }
  });
}
