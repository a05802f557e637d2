import type { ReportSection } from "./section.ts";
import { artifactSection } from "./sections/artifact.ts";
import { diffSection } from "./sections/diff.ts";
import { exportSection } from "./sections/export.ts";
import { redactionSection } from "./sections/redaction.ts";
import { scenarioSection } from "./sections/scenario.ts";
import { setupSection } from "./sections/setup.ts";
import { validationSection } from "./sections/validation.ts";

export const REPORT_SECTIONS: readonly ReportSection[] = [
  setupSection,
  exportSection,
  artifactSection,
  diffSection,
  redactionSection,
  validationSection,
  scenarioSection,
];
