import { describe, expect, it } from "vitest";
import { createProject } from "../../../test-support/project.ts";
import { generateArtifacts, normalizeFiles, redactFiles, runCiChecks, validateFiles } from "./index.ts";

const createToolProject = (type: string, files = {}) =>
  createProject({
    "tools.json": [
      { name: "get", description: "Gets.", inputSchema: { type: "object", properties: { id: { type } } } },
    ],
    "call.json": { name: "get", arguments: { id: 1 } },
    ...files,
  });
const VALIDATE_OPTIONS = { tools: "tools.json", inputs: "call.json" };

describe("options", () => {
  it.each([
    [{ dryrun: true }, 'redact has no option dryrun. Did you mean "dryRun"?'],
    [{ dryRun: "yes" }, "Option dryRun of redact must be of type boolean."],
    [{ inputs: [1] }, "Option inputs of redact must be of type string[]."],
    [{ cwd: [] }, "Option cwd of redact must be of type string."],
    [{ out: null }, "Option out of redact must be of type string."],
    [null, "The options of redact must be an object."],
  ])("rejects the misuse %j", async (options, message) => {
    await expect(redactFiles(options)).rejects.toEqual(new TypeError(message));
  });

  it.each([
    [{ sample: 1.5 }, "--sample takes a whole number of at least 1."],
    [{ undeclaredKeys: "ignore" }, "--undeclared-keys takes one of: error, warn, allow."],
    [{ check: true, dryRun: true }, "--check and --dry-run cannot be used together."],
    [{ cwd: import.meta.filename }, `--cwd: ${import.meta.filename} is not a directory.`],
  ])("returns a usage error for %j", async (options, message) => {
    expect(await normalizeFiles(options)).toMatchObject({
      exitCode: 2,
      findings: [{ id: "cli.usage", message }],
    });
  });

  it("does not count false, undefined or an empty array as a conflict", async () => {
    const options = {
      inputs: "call.json",
      out: "out.json",
      outDir: undefined,
      suite: [],
      check: false,
      dryRun: true,
    };
    expect(await normalizeFiles({ ...options, cwd: createToolProject("integer").root })).toMatchObject({
      exitCode: 0,
    });
  });

  it("applies outDir to the artifacts, but not for normalize", async () => {
    const { root: cwd, exists } = createToolProject("integer");
    const providers = [{ name: "stub", targets: [{ name: "openai", limits: {}, define: () => ({}) }] }];
    await generateArtifacts({ cwd, providers, tools: "tools.json", outDir: "generated" });
    expect(exists("generated/manifest.json")).toBe(true);
    const { findings } = await normalizeFiles({ cwd, inputs: "call.json", outDir: ".." });
    expect(findings).toMatchObject([{ id: "normalize.output-outside-root" }]);
  });
});

describe("the report", () => {
  it("is plain data, and independent of a concurrent call", async () => {
    const reports = await Promise.all(
      ["integer", "string"].map((type) => validateFiles({ ...VALIDATE_OPTIONS, cwd: createToolProject(type).root })),
    );
    expect(reports).toMatchObject([
      { exitCode: 0, results: [{ ok: true }] },
      { exitCode: 1, results: [{ ok: false }] },
    ]);
    expect(structuredClone(reports)).toStrictEqual(JSON.parse(JSON.stringify(reports)));
  });

  it("serialises an integer past 2^53 exactly", async () => {
    const { root: cwd } = createProject({
      "tools.json": '[{"name":"get","inputSchema":{"type":"object","properties":{"id":{"enum":[9007199254740993]}}}}]',
      "call.json": '{"name":"get","arguments":{"id":9007199254740993}}',
    });
    expect(JSON.stringify(await validateFiles({ ...VALIDATE_OPTIONS, cwd }))).toContain('"id":9007199254740993');
  });

  it("follows the host's resultDetail, and lists the files read", async () => {
    const { root: cwd, path } = createToolProject("integer");
    const filesRead = new Set<string>();
    const report = await validateFiles({ ...VALIDATE_OPTIONS, cwd }, { resultDetail: "none", filesRead });
    expect([report.results, [...filesRead]]).toEqual([undefined, [path("tools.json"), path("call.json")]]);
  });

  it("passes the options of ci to its steps", async () => {
    const { root: cwd } = createToolProject("integer", {
      "callpact.config.mjs": 'export default { captures: { all: "call.json" } };',
      "call.json": { name: "other", arguments: {} },
    });
    const getValidateExitCode = async (allowUnknown: boolean) => {
      const { steps } = await runCiChecks({ cwd, tools: "tools.json", against: "tools.json", allowUnknown });
      return steps.find(({ name }) => name === "validate").report.exitCode;
    };
    expect([await getValidateExitCode(false), await getValidateExitCode(true)]).toEqual([1, 0]);
  });
});
