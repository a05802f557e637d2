import { describe, expect, it } from "vitest";
import { createRecorder, testRecordedPlaceholders } from "../__fixtures__/placeholder-suite.ts";
import { createCall, createReply, createScriptedModel, providers } from "../__fixtures__/scripted-provider.ts";
import { match, runScenario } from "../index.ts";

const runWithProviders = (scenario, options) => runScenario(scenario, { providers, ...options });
const recordAgent = createRecorder(runWithProviders, (calls) => () => calls);
const recordScripted = createRecorder(
  runWithProviders,
  (calls, replyText) => createScriptedModel(() => createReply(calls, "complete", replyText)).model,
);

describe("a recording of scripted", () => {
  testRecordedPlaceholders(recordScripted);
});
describe("a recording of agent", () => {
  testRecordedPlaceholders(recordAgent);
});

describe("a placeholder", () => {
  it("never matches an expectation that was written later", async () => {
    const { replay } = await recordAgent([{ smoker: match.any(), ward: "A" }], [{ smoker: true, ward: "B" }]);
    expect(await replay([{ smoker: false, ward: "B" }])).toBe("error");
    expect(await replay([{ smoker: match.any(), ward: "B" }])).toBe("pass");
  });

  it("inherits the judgement of its original value", async () => {
    const judge = () => [createCall("report_verdict", { verdict: "same", reason: "Both say wheezing." })];
    const { replay, text } = await recordScripted(
      [{ note: match.text("Short of breath") }],
      [{ note: "Keeps wheezing" }],
      { judge },
    );
    expect([await replay(), text.includes("wheezing")]).toEqual(["pass", false]);
  });

  it("keeps the verdict even where the config sets a replacement", async () => {
    const redaction = { replacement: "***" };
    const { replay } = await recordScripted([{ email: match.any() }], [{ email: "eve@corp.test" }], {
      redaction,
    });
    expect(await replay()).toBe("pass");
  });
});
