import { defineToolContract } from "@callpact/core";
import { ContractRegistry } from "@callpact/core/internal";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { checkCoverage, match } from "../index.ts";

const createContract = (name, description, input = z.object({})) => defineToolContract({ name, description, input });
const getCoverageFindings = (contracts, ...expectations) =>
  checkCoverage(
    expectations.map((expected, index) => ({ scenario: { id: `s${index}`, expect: expected } })),
    new ContractRegistry(contracts),
  );

describe("coverage", () => {
  const tools = [
    createContract("delete_log", "Delete one entry of the water log."),
    createContract("clear_log", "Delete every entry of the water log."),
    createContract("weather", "Tell the forecast."),
  ];
  const expectCallTo = (name, never) => ({ calls: [{ name }], never });
  const formatFindings = (list) => list.map(({ id, contractName }) => `${id} ${contractName}`);

  it("reports untested tools, and similar tools that no scenario distinguishes", () => {
    expect(formatFindings(getCoverageFindings(tools, expectCallTo("delete_log"), expectCallTo("weather")))).toEqual([
      "coverage.tool-untested clear_log",
      "coverage.similar-tools clear_log",
    ]);
    expect(
      formatFindings(getCoverageFindings(tools, expectCallTo("delete_log", ["clear_log"]), expectCallTo("weather"))),
    ).toEqual(["coverage.tool-untested clear_log"]);
    expect(getCoverageFindings(tools, ...tools.map(({ name }) => expectCallTo(name)))).toEqual([]);
  });

  it("reports a removed tool, and a misspelt name in never", () => {
    expect(
      getCoverageFindings([tools[2]], expectCallTo("weather", ["wether"]), expectCallTo("gone")).map(({ id }) => id),
    ).toEqual(["scenario.never-unknown", "scenario.unsatisfiable"]);
  });

  const input = z.object({
    ml: z.int().max(1000),
    unit: z.enum(["ml", "oz"]).default("ml"),
    email: z.email().optional(),
    tags: z.array(z.enum(["a", "b"])).nullish(),
    cup: z
      .discriminatedUnion("kind", [
        z.object({ kind: z.literal("mug") }),
        z.object({ kind: z.literal("glass"), ice: z.boolean() }),
      ])
      .optional(),
  });
  const getConflictPaths = (expected, callOptions = {}) =>
    getCoverageFindings([createContract("log", "", input)], {
      calls: [{ name: "log", arguments: expected, ...callOptions }],
    }).map(({ path }) => path);

  it.each([
    [{ ml: 2000 }, "ml"],
    [{ ml: match.number({ min: 1001 }) }, "ml"],
    [{ ml: match.text("a lot") }, "ml"],
    [{ ml: match.absent() }, "ml"],
    [{}, "ml"],
    [{ ml: match.any(), unit: match.oneOf(["l", "cl"]) }, "unit"],
    [{ ml: match.any(), millilitres: 1 }, "millilitres"],
    [{ ml: 1, email: "nobody" }, "email"],
    [{ ml: 1, tags: match.unordered(["a", "c"]) }, "tags[1]"],
    [{ ml: 1, cup: { kind: "glass", ice: match.text("x") } }, "cup.ice"],
  ])("finds that no valid call can match %j", (expected, path) => {
    expect(getConflictPaths(expected)).toEqual([path]);
  });

  it("accepts what some valid call can match", () => {
    const expected = {
      ml: match.number(1005, 10),
      unit: match.oneOf(["l", "oz"]),
      old: match.absent(),
      tags: null,
      cup: { kind: match.string("Glass"), ice: true },
    };
    expect(getConflictPaths(expected)).toEqual([]);
    expect(getConflictPaths({ unit: "oz" }, { extraArguments: "allow" })).toEqual([]);
  });
});
