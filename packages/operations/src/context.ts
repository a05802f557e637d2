import { statSync } from "node:fs";
import { resolve } from "node:path";
import { type CaptureSelection, loadProject, type Project, requireContracts, resolveCaptures } from "@callpact/project";
import type { CallpactConfig } from "@callpact/project/config";
import { createUsageError } from "./findings.ts";
import type { ParsedOptions } from "./option-schemas.ts";

/** The hooks of a program that owns its process, such as the CLI. With a host, a report's `results` are lazy. */
export interface OperationHost {
  /** What `results` holds for each call. `verdicts` omits the arguments of valid calls. The default is `values`. */
  resultDetail?: "none" | "verdicts" | "values";
  /** A script that calls `runValidationWorker` when started with `--worker`. Without it, no thread starts. */
  workerEntry?: URL;
  /** Receives the absolute path of each input, so that no report file replaces one. */
  filesRead?: Set<string>;
  /** Called with the absolute `cwd`, once it is known to exist and no options conflict. */
  onStart?: (cwd: string) => void;
  onProgress?: (label: string, completedCount: number, totalCount?: number) => void;
  /** Called when a large log reaches a stage for which the host may tune the heap. */
  onLargeInput?: (stage: "collect-secrets" | "start-workers") => void;
}

/** The state of one call of an operation. The steps of `ci` share it. */
export interface OperationContext extends OperationHost {
  /** An absolute path. */
  cwd: string;
  policy: { strict?: boolean; ignore?: string[] };
  filesRead: Set<string>;
  /** Loads the project once. Throws when it has no tools, unless `contracts` is `optional`. */
  loadProject(contracts?: "optional"): Promise<Project>;
  /** Resolves captures from `cwd`, and adds them to `filesRead`. */
  resolveCaptures(selection: Omit<CaptureSelection, "cwd">): ReturnType<typeof resolveCaptures>;
}

export const omitUndefined = <Value extends object>(value: Value): Partial<Value> =>
  Object.fromEntries(Object.entries(value).filter(([, member]) => member !== undefined)) as Partial<Value>;

/** The keys of `configOverrides` replace those of the project's config. */
export function createContext(
  options: ParsedOptions<"export">,
  configOverrides: CallpactConfig = {},
  host: OperationHost = {},
): OperationContext {
  const { namePrefix, nullAsAbsent, undeclaredKeys, providers = [], tools: toolFiles, mcp: server } = options;
  const cwd = resolve(options.cwd ?? ".");
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory())
    throw createUsageError(`--cwd: ${cwd} is not a directory.`);
  const overrides = omitUndefined({ namePrefix, nullAsAbsent, undeclaredKeys, ...configOverrides });
  const { filesRead = new Set<string>() } = host;
  let pendingProject: Promise<Project> | undefined;
  return {
    ...host,
    cwd,
    filesRead,
    policy: { strict: options.strict, ignore: options.ignore?.flatMap((ids) => ids.split(",")) },
    async resolveCaptures(selection) {
      const resolved = await resolveCaptures({ ...selection, cwd });
      for (const { absolutePath } of resolved.files) if (absolutePath) filesRead.add(absolutePath);
      return resolved;
    },
    async loadProject(contracts) {
      pendingProject ??= loadProject({
        cwd,
        providers,
        overrides,
        configFile: options.config,
        toolFiles,
        server,
      });
      const project = await pendingProject;
      for (const source of project.sources) filesRead.add(source);
      return contracts === "optional" ? project : requireContracts(project);
    },
  };
}
