import { expect, it } from "vitest";
import { emitTest, isEmittedTest } from "./emit-test.ts";

const emittedTest = emitTest({
  from: "@callpact/vitest",
  providers: [
    { packageName: "@callpact/ai-sdk", exportName: "aiSdk" },
    { packageName: "@callpact/openai", exportName: "openai" },
  ],
  root: "..",
  config: "ci/callpact.config.ts",
  suites: ["a", "b c"],
});

it.each([
  ["as written", emittedTest, true],
  ["reformatted", emittedTest.replaceAll('"', "'").replaceAll(", suites", ",\r\n  suites").replaceAll(";", ""), true],
  ["with a test of the user's", `${emittedTest}it("works", () => {});\n`, false],
  ["with an option of the user's", emittedTest.replace("root:", 'files: ["a.json"], root:'), false],
  ["without the header", emittedTest.slice(emittedTest.indexOf("import")), false],
])("classifies a generated test %s", (_, text, expected) => {
  expect(isEmittedTest(text)).toBe(expected);
});
