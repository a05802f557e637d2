import { readdirSync, readFileSync } from "node:fs";
import { contractFromDefinition } from "@callpact/json-schema";
import { compareText } from "@callpact/utils";
import { describe, expect, it } from "vitest";
import { match, matchCalls } from "../../packages/callpact/src/scenarios.ts";
import { getCorpusPath, isCorpusMissing } from "../../test-support/corpus.ts";
import { createProject } from "../../test-support/project.ts";

const readJsonLines = (...parts) =>
  readFileSync(getCorpusPath(...parts), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const mapValues = (object, transform) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, transform(value)]));

describe.skipIf(isCorpusMissing)("the Berkeley Function Calling Leaderboard", () => {
  const normalizeLoosely = (text) =>
    text
      .toLowerCase()
      .replace(/[ ,./\-_*^]/g, "")
      .replaceAll("'", '"');
  const comparators = {
    loose: (actual, expectedArguments) =>
      typeof actual === "string" && normalizeLoosely(actual) === normalizeLoosely(expectedArguments),
  };

  function toAcceptedMatcher(values) {
    const choices = match.oneOf(values.map(toExpectedValue));
    return values.includes("") ? match.optional(choices) : choices;
  }
  function toExpectedValue(value) {
    if (typeof value === "string") return match.custom("loose", value);
    if (Array.isArray(value)) return value.map(toExpectedValue);
    return value && typeof value === "object"
      ? mapValues(value, (member) => toAcceptedMatcher([member].flat()))
      : value;
  }
  const TYPES = { dict: "object", float: "number", tuple: "array", any: undefined };
  const toSchema = ({ type, properties, items, required, default: fallback }) => ({
    type: Object.hasOwn(TYPES, type) ? TYPES[type] : type,
    properties: properties && mapValues(properties, toSchema),
    items: items && toSchema(items),
    required,
    default: fallback,
  });

  it("agrees with the checker's decoded verdicts", async () => {
    const readRowsById = (...directory) =>
      new Map(
        readdirSync(getCorpusPath(...directory))
          .filter((name) => name.endsWith(".json"))
          .flatMap((name) => readJsonLines(...directory, name))
          .map((row) => [row.id, row]),
      );
    const [cases, answers] = [readRowsById("bfcl/data"), readRowsById("bfcl/data/possible_answer")];
    const decoded = readJsonLines("bfcl/verdicts.jsonl").filter(({ calls }) => calls);
    const disagreements = [];
    for (const { id, calls, valid, error_type } of decoded) {
      const contracts = cases
        .get(id)
        .function.map(({ name, parameters }) =>
          contractFromDefinition({ name, inputSchema: JSON.parse(JSON.stringify(toSchema(parameters))) }),
        );
      const expectedArguments = answers
        .get(id)
        .ground_truth.flatMap(Object.entries)
        .map(([name, actualArguments]) => ({ name, arguments: toExpectedValue(actualArguments) }));
      const { verdict, findings } = await matchCalls({ calls: expectedArguments }, calls, {
        contracts,
        comparators,
      });
      if ((verdict === "pass") !== valid) disagreements.push(`${id} ${error_type ?? findings[0].id}`);
    }
    expect(decoded).toHaveLength(888);
    expect(disagreements.sort()).toEqual([
      // The accepted answer puts a Python variable's name where the tool's schema asks for an array.
      "parallel_multiple_21 match.invalid-call",
      // The values are the accepted ones. The checker refuses 12 for 12.0 in a list, and JSON has one number type.
      ...[103, 103, 82, 82, 87, 87].map((id) => `simple_${id} type_error:nested`),
    ]);
  });
});

describe.skipIf(isCorpusMissing)("tau2", () => {
  it("compares two models' runs task by task", async () => {
    const traces = ["gpt-5.4", "claude-opus-4-6"].map((model) => `tau/tau2-airline.${model}.jsonl`);
    const toCall = ({ name, arguments: actualArguments, compare_args: compared }) =>
      compared
        ? {
            name,
            arguments: Object.fromEntries(compared.map((key) => [key, actualArguments[key]])),
            extraArguments: "allow",
          }
        : { name, arguments: actualArguments };
    const scenarios = readJsonLines(traces[0]).map(({ task_id: id, expected_actions: actions }) => ({
      id,
      prompt: "(in the trace)",
      expect: { calls: actions.map(toCall), extraCalls: "allow" },
    }));
    const args = ["run", "tasks.json", "--json", ...traces.flatMap((trace) => ["--trace", getCorpusPath(trace)])];
    const { json } = await createProject({ "tasks.json": scenarios }).run(args);
    const benchmarkVerdicts = traces.flatMap((trace) =>
      readJsonLines(trace).map(
        ({ task_id: id, action_match: matches }) => `${id} ${(matches ?? []).every(Boolean) ? "pass" : "fail"}`,
      ),
    );
    const actualVerdicts = json.scenarios.map(({ id, verdict }) => `${id} ${verdict}`);
    expect(actualVerdicts.sort(compareText)).toEqual(benchmarkVerdicts.sort(compareText));
    expect(json.scenarios.filter(({ regressed }) => regressed).map(({ id }) => id)).toEqual(["39"]);
  });
});
