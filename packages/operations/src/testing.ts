export type { CallpactConfig } from "@callpact/project/config";
export { prepareRedactorSync } from "@callpact/project/redaction";
export type { RedactionConfig } from "@callpact/redact";
export { type CallExpectation, type MatchOptions, matchCalls } from "@callpact/scenarios";
export { type CallTest, collectCaptureTests } from "./testing/collect-capture-tests.ts";
export { openScenarioTests } from "./testing/open-scenario-tests.ts";
