export const REPORTER_NAMES = ["terminal", "json", "junit", "github", "markdown", "html"];

/** Every command takes these. */
export const GLOBAL_FLAGS = {
  "--cwd <dir>": "Run in this directory",
  "--config <file>": "Use this config",
  "--json": "Print the report as one JSON document",
  "--reporter <name[=file]>...": REPORTER_NAMES.join(", "),
  "--strict": "Treat warnings as errors",
  "--ignore <id>...": "Drop findings with this id",
};

/** For every command that uses contracts. The project is loaded with them applied. */
export const CONTRACT_FLAGS = {
  "--tools <file>...": "Take tools from a tool list, request, cassette or snapshot",
  "--mcp <command|url>": "Take tools from a live MCP server",
  "--name-prefix <text>": "What a client puts before each tool's name",
  "--null-as-absent": "Read null in an optional field as absent",
  "--undeclared-keys <mode>": "error (default), warn or allow",
};

export const SUITE_FLAG = { "--suite <name>...": "Read this suite of the config's captures" };
export const FORMAT_FLAG = { "--format <name>": "Read only this format, instead of detecting it" };
export const DRY_RUN_FLAG = { "--dry-run": "Say what would be written, and write nothing" };
/** The project's `outDir` follows this flag. `normalize` and `redact` have an `--out-dir` of their own. */
export const ARTIFACT_DIRECTORY_FLAG = { "--out-dir <dir>": "The artifacts' directory (default: .callpact)" };
