import { existsSync, statSync } from "node:fs";
import { dirname, relative, resolve, sep } from "node:path";
import { markEssential } from "@callpact/core/internal";
import { formatDisplayPath, type Project, readText, type WriteOptions, writeFiles } from "@callpact/project";
import { findCaptures } from "../captures/find-captures.ts";
import type { Engine } from "../define-operation.ts";
import { findImportName } from "../init/find-import-name.ts";
import { createSetupFinding } from "../init/findings.ts";
import { type EmittedTest, emitTest, isEmittedTest, isSameEmittedTest } from "./emit-test.ts";

const toRelativePath = (from: string, to: string): string => relative(from, to).replaceAll(sep, "/") || ".";

const createWriteFinding: WriteOptions["createFinding"] = (problem, details) => {
  if (problem === "write.outside-root") return createSetupFinding("generated-test.outside-root", details);
  return problem === "write.failed" ? createSetupFinding("generated-test.write-failed", details) : undefined;
};

function resolveTestImports({ cwd, options }: Project): Pick<EmittedTest, "from" | "providers"> {
  const metaPackageName = findImportName("callpact", cwd);
  const vitestPackageName = metaPackageName === undefined ? findImportName("@callpact/vitest", cwd) : undefined;
  if (vitestPackageName === undefined) return { from: `${metaPackageName ?? "callpact"}/vitest`, providers: [] };
  const providers = options.providers.flatMap(({ name }) => {
    const packageName = findImportName(`@callpact/${name}`, cwd);
    const exportName = name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    return packageName === undefined ? [] : { packageName, exportName };
  });
  return { from: vitestPackageName, providers };
}

export const generateTests: Engine<"generate-tests"> = async (options, context) => {
  const { cwd } = context;
  const { check: checked = false, dryRun = false } = options;
  const project = await context.loadProject();
  const { captures = {} } = project.config;
  const suites = options.suite && [...new Set(options.suite)];
  if (!suites && Object.keys(captures).length === 0) {
    const suggestion = 'Add one, such as captures: { regression: ["captures/regression/*.json"] }.';
    const details = { message: "The config has no suite.", suggestion, essential: true } as const;
    return { findings: [createSetupFinding("generated-test.no-captures", details)] };
  }
  const { files, findings } = await findCaptures({ suite: suites }, context, project);
  if (findings.length > 0) return { findings: findings.map(markEssential) };

  const path = resolve(cwd, options.out ?? "test/callpact.generated.test.ts");
  const config =
    options.config !== undefined && project.configFile ? toRelativePath(cwd, project.configFile) : undefined;
  const root = toRelativePath(dirname(path), cwd);
  const emitted = emitTest({ ...resolveTestImports(project), root, config, suites });
  const existing = existsSync(path) && statSync(path).isFile() ? readText(path) : "";

  const content = isSameEmittedTest(existing, emitted) ? existing : emitted;
  const writeOptions = {
    cwd,
    dryRun: checked || dryRun,
    inputs: project.sources,
    createFinding: createWriteFinding,
  };
  const written = await writeFiles([{ path, content, mayReplace: () => isEmittedTest(existing) }], writeOptions);
  const action = written.files[0]?.action;
  if (!action) return { findings: written.findings };

  const outFile = formatDisplayPath(cwd, path);
  const stale = createSetupFinding("generated-test.stale", {
    message: `${outFile} is ${action === "created" ? "missing" : "out of date"}.`,
    suggestion: "Run the same command without --check.",
    file: outFile,
  });
  return {
    findings: [...project.findings, ...(checked && action !== "unchanged" ? [stale] : [])],
    generatedTests: {
      outFile,
      dryRun,
      checked,
      captureFiles: files.map((file) => file.path),
      created: action === "created",
      updated: action === "updated",
      unchanged: action === "unchanged",
    },
  };
};
