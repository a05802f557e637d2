import { CallpactError, defineFindings } from "@callpact/utils";

export const createConfigFinding = defineFindings({
  "config.not-found": {
    severity: "error",
    title: "No config",
    explanation: "The command needs contracts. Run `callpact init`, or pass `--tools` or `--mcp`.",
    preventsRun: true,
  },
  "config.load-failed": {
    severity: "error",
    title: "The config failed to load",
    explanation: "The config, or a file that it imports, has a syntax error or threw while it ran.",
    preventsRun: true,
  },
  "config.invalid": {
    severity: "error",
    title: "Invalid config",
    explanation: "The config has an unknown key or a value of the wrong type, or it has no contracts.",
    preventsRun: true,
  },
  "config.out-dir-escapes-root": {
    severity: "error",
    title: "Output directory outside the project",
    explanation: "`outDir` and `--out-dir` must name a directory inside the project.",
    preventsRun: true,
  },
});

export const createConfigError = (...args: Parameters<typeof createConfigFinding>): CallpactError =>
  new CallpactError(createConfigFinding(...args));
