import type { Command } from "./command.ts";
import { acceptCommand } from "./commands/accept.ts";
import { artifactsCommand } from "./commands/artifacts.ts";
import { checkCommand } from "./commands/check.ts";
import { checkVersionCommand } from "./commands/check-version.ts";
import { ciCommand } from "./commands/ci.ts";
import { diffCommand } from "./commands/diff.ts";
import { exportCommand } from "./commands/export.ts";
import { generateCommand } from "./commands/generate.ts";
import { generateTestsCommand } from "./commands/generate-tests.ts";
import { initCommand } from "./commands/init.ts";
import { normalizeCommand } from "./commands/normalize.ts";
import { redactCommand } from "./commands/redact.ts";
import { reportCommand } from "./commands/report.ts";
import { runScenariosCommand } from "./commands/run.ts";
import { validateCommand } from "./commands/validate.ts";

export const COMMANDS: readonly Command[] = [
  initCommand,
  validateCommand,
  checkCommand,
  exportCommand,
  generateCommand,
  artifactsCommand,
  diffCommand,
  normalizeCommand,
  redactCommand,
  generateTestsCommand,
  runScenariosCommand,
  acceptCommand,
  checkVersionCommand,
  reportCommand,
  ciCommand,
];
