import { CallpactError, type Finding, formatIssue, type Issue } from "@callpact/core";
import { checkFormatVersion, exceedsDepth } from "@callpact/core/internal";
import { getOwnProperty, isArray, isObject, type JsonObject, type Path } from "@callpact/utils";
import { checkExpectation, DATE_FIELD } from "./check-expectation.ts";
import {
  checkFields,
  collectIssues,
  defineEnumField,
  defineField,
  type FieldRules,
  fromDefinedEntries,
  type IssueReporter,
  isPositiveInteger,
  LIST_FIELD,
  NAME_FIELD,
  OBJECT_FIELD,
  requireField,
  STRING_FIELD,
} from "./check-fields.ts";
import { createScenarioFinding } from "./findings.ts";
import type { Scenario } from "./scenario.ts";

const SCENARIO_VERSION = 1;
const MAX_LISTED_ISSUE_COUNT = 10;

const SCENARIO_FIELDS: FieldRules = {
  $schema: STRING_FIELD,
  version: defineField("the number 1", (value) => value === SCENARIO_VERSION),
  id: requireField(NAME_FIELD),
  description: STRING_FIELD,
  system: STRING_FIELD,
  prompt: NAME_FIELD,
  messages: LIST_FIELD,
  expect: OBJECT_FIELD,
  toolResults: OBJECT_FIELD,
  maxTurns: defineField("an integer of at least 1", isPositiveInteger),
  now: DATE_FIELD,
};
const MESSAGE_FIELDS: FieldRules = {
  role: requireField(defineEnumField("system", "user", "assistant")),
  content: requireField(STRING_FIELD),
};

function checkMessages({ prompt, messages }: JsonObject, reportIssue: IssueReporter): void {
  if ((prompt === undefined) === (messages === undefined)) return reportIssue([], "Give either messages or a prompt.");
  if (!isArray(messages)) return;
  for (const [index, message] of messages.entries())
    checkFields(message, MESSAGE_FIELDS, ["messages", index], reportIssue);
  if (!messages.some((message) => getOwnProperty(message, "role") === "user"))
    reportIssue(["messages"], "Expected at least one message from the user.");
}

function checkScenario(value: unknown, reportIssue: IssueReporter): void {
  checkFields(value, SCENARIO_FIELDS, [], reportIssue);
  if (!isObject(value)) return;
  checkMessages(value, reportIssue);
  if (isObject(value.expect)) checkExpectation(value.expect, ["expect"], reportIssue);
  if (exceedsDepth(value.toolResults)) reportIssue(["toolResults"], "Nested too deeply.");
  for (const [name, result] of Object.entries(isObject(value.toolResults) ? value.toolResults : {})) {
    const sequence = getOwnProperty(result, "$sequence");
    if (sequence !== undefined && !(isArray(sequence) && sequence.length > 0))
      reportIssue(["toolResults", name, "$sequence"], "Expected a list that is not empty.");
  }
}

export function createInvalidScenarioFinding(issues: readonly Issue[], id?: unknown, file?: string): Finding {
  const lines = issues.slice(0, MAX_LISTED_ISSUE_COUNT).map(formatIssue).join("\n");
  const message = typeof id === "string" ? `${id}: ${lines}` : lines;
  return createScenarioFinding("scenario.invalid", { message, file });
}

/** Validates `value` and returns its canonical form, with `version` and `messages`. Throws `CallpactError` if invalid. */
export function parseScenario(value: unknown, file?: string): Scenario {
  const version = getOwnProperty(value, "version");
  if (typeof version === "number") checkFormatVersion("scenario", version, SCENARIO_VERSION, file);
  const issues = collectIssues((reportIssue) => checkScenario(value, reportIssue));
  if (issues.length > 0)
    throw new CallpactError(createInvalidScenarioFinding(issues, getOwnProperty(value, "id"), file));
  const { id, description, system, prompt, expect, toolResults, maxTurns, now } = value as JsonObject;
  const { messages = [{ role: "user", content: prompt }] } = value as JsonObject;
  const fields = { version: 1, id, description, system, messages, expect, toolResults, maxTurns, now };
  return fromDefinedEntries(Object.entries(fields)) as never;
}

export interface LocatedScenario {
  scenario: Scenario;
  /** Its JSON file, or the config. */
  file?: string;
  /** Its path within a JSON file. Absent for a scenario defined in code. */
  jsonPath?: Path;
  /** The value that it was parsed from. */
  original?: unknown;
}

/** Parses each entry. Throws `CallpactError` for an invalid scenario or a duplicate id. */
export function parseScenarios(
  entries: readonly { value: unknown; file?: string; jsonPath?: Path }[],
): LocatedScenario[] {
  const byId = new Map<string, LocatedScenario>();
  for (const { value, file, jsonPath } of entries) {
    const scenario = parseScenario(value, file);
    const other = byId.get(scenario.id);
    if (other) {
      const otherFileHint = other.file && other.file !== file ? ` The other is in ${other.file}.` : "";
      const message = `More than one scenario has the id ${scenario.id}.${otherFileHint}`;
      throw new CallpactError(createScenarioFinding("scenario.duplicate-id", { message, file }));
    }
    byId.set(scenario.id, { scenario, file, jsonPath, original: value });
  }
  return [...byId.values()];
}
