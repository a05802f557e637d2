import { expect, it } from "vitest";
import { createProject } from "../../../../test-support/project.ts";
import { isFixtureFile } from "./is-fixture-file.ts";

const fixtureCall = { arguments: { city: "Oslo" }, name: "get_weather" };
const createLargeList = (item: object) => Array.from({ length: 17 }, () => ({ ...item, id: "x".repeat(2 ** 20) }));

it.each<[string, string | object, boolean]>([
  ["an empty file", "", true],
  ["an empty list", [], true],
  ["one call with a BOM and CRLF", `\ufeff${JSON.stringify(fixtureCall)}\r\n`, true],
  ["a broken call", [fixtureCall, { arguments: "{", fault: "call.truncated", name: "" }], true],
  ["17 MB of calls", createLargeList(fixtureCall), true],
  ["17 MB of other objects", createLargeList({ name: "Ada" }), false],
  ["an empty object", {}, false],
  ["a call with a key of the user's", { ...fixtureCall, comment: "Keep this one." }, false],
  ["a provider's reply", { role: "assistant", content: "Hi" }, false],
  ["Markdown", "# Notes", false],
])("classifies %s", (_, content, expected) => {
  expect(isFixtureFile(createProject({ file: content }).path("file"))).toBe(expected);
});
