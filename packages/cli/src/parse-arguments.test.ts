import { describe, expect, it } from "vitest";
import { listFlags } from "./command.ts";
import { COMMANDS } from "./command-list.ts";
import { parseArguments } from "./parse-arguments.ts";

const getCommand = (name: string) => COMMANDS.find((command) => command.name === name)!;

describe("arguments", () => {
  it("keeps text that looks like a number, a flag or nothing", () => {
    const {
      inputs,
      suite,
      json = false,
    } = parseArguments(getCommand("validate"), [
      "--suite",
      "007",
      "--suite=1e10",
      "--summary",
      "true",
      "-",
      "--",
      "--json",
    ]);
    expect([inputs, suite, json]).toEqual([["true", "-", "--json"], ["007", "1e10"], false]);
  });

  it("takes several ids after --ignore only where no file can be meant", () => {
    const argv = ["--ignore", "a.b", "c.json"];
    expect(parseArguments(getCommand("check"), argv).ignore).toEqual(["a.b", "c.json"]);
    expect(parseArguments(getCommand("validate"), argv).inputs).toEqual(["c.json"]);
  });

  it.each([
    [["--sumary"], /no --sumary flag.*"--summary"/],
    [["--dry-run"], /no --dry-run flag/],
    [["--suite"], /needs a value/],
    [["--suite", "--json"], /needs a value/],
    [["-xy"], /no -xy flag/],
    [["--summary=false"], /takes no value/],
    [["--format", "a", "--format", "b"], /only once/],
  ])("rejects %j", (argv, message) => {
    expect(() => parseArguments(getCommand("validate"), argv)).toThrow(message);
  });

  it("converts flag names to camelCase, and numeric values to numbers", () => {
    const argv = ["--no-redact", "a.json", "--sample", "03", "--out-dir=007", "--out", "-"];
    expect(parseArguments(getCommand("normalize"), argv)).toEqual({
      noRedact: true,
      inputs: ["a.json"],
      sample: 3,
      outDir: "007",
      out: "-",
    });
    expect(parseArguments(getCommand("run"), ["--temperature="]).temperature).toBeNaN();
  });

  it.each(COMMANDS)("every example of $name parses", (command) => {
    expect(command.examples.length).toBeGreaterThan(0);
    for (const example of command.examples) {
      const line = example.split(`callpact ${command.name}`)[1]!.split(/ [|>#] /)[0]!;
      expect(() => parseArguments(command, line.match(/"[^"]*"|'[^']*'|\S+/g) ?? [])).not.toThrow();
    }
  });
});

it.each(COMMANDS)("every flag of $name is an option of its operation", async (command) => {
  const runOperation = await command.loadOperation();
  for (const { name, value } of listFlags(command.flags)) {
    const options = parseArguments(command, [name, ...(value ? ["1"] : [])]);
    const { findings } = await runOperation({ ...options, cwd: import.meta.filename }, {});
    expect(findings[0].message).toContain("is not a directory");
  }
});
