import { readCalls } from "@callpact/core";
import { describe, expect, it } from "vitest";
import {
  createCall,
  createMemoryStore,
  createReply,
  createScriptedModel,
  errorBody,
  providers,
  shopContracts,
} from "../__fixtures__/scripted-provider.ts";
import { createJudge, match, matchCalls, runScenario } from "../index.ts";

const noCallScenario = { id: "quiet", prompt: "Thanks!", expect: { calls: [] } };
const refundCall = createCall("refund", { cents: 500 });
const combineChoices = (...replies) => ({
  ...replies[0],
  choices: replies.map(({ choices }, index) => ({ ...choices[0], index })),
});

describe("an incomplete reply", () => {
  it.each([
    [createReply([], "token-limit"), "error", "run.unfinished-reply"],
    [createReply([], "refused"), "error", "run.unfinished-reply"],
    [errorBody, "error", "run.unfinished-reply"],
    [createReply([], "malformed"), "fail", "run.malformed-call"],
  ])("does not pass, even when no call is expected (%#)", async (reply, verdict, id) => {
    const { model } = createScriptedModel(() => reply);
    const expected = { verdict, findings: [{ id }] };
    expect(await runScenario(noCallScenario, { contracts: shopContracts, providers, model })).toMatchObject(expected);
    expect(await matchCalls(noCallScenario.expect, reply, { providers })).toMatchObject(expected);
  });
});

describe("a recording", () => {
  it("is rejected with an error when the scenario passes despite a failed repeat", async () => {
    let requestCount = 0;
    const model = () => (requestCount++ === 0 ? errorBody : []);
    const running = runScenario(noCallScenario, {
      model,
      providers,
      repeat: 4,
      minPassRate: 0.5,
      record: createMemoryStore(),
    });
    await expect(running).rejects.toThrow("quiet was not recorded");
  });
});

describe("a judge", () => {
  const expectation = { calls: [createCall("refund", { reason: match.text("It broke") })] };
  const calls = [createCall("refund", { reason: "It is broken" })];
  const answer = [createCall("report_verdict", { verdict: "same", reason: "Scripted." })];

  it.each([
    [createReply(answer), "pass"],
    [createReply([]), "inconclusive"],
    [createReply(answer, "refused"), "error"],
    [errorBody, "error"],
  ])("decides only with a complete reply (%#)", async (reply, verdict) => {
    const [store, judge] = [createMemoryStore(), () => reply];
    const scenario = { ...noCallScenario, expect: expectation };
    const result = await runScenario(scenario, { model: () => calls, judge, providers, record: store });
    expect([result.verdict, store.documents.size]).toEqual([verdict, Number(verdict !== "error")]);
    expect((await matchCalls(expectation, calls, { judge: createJudge(judge, { providers }) })).verdict).toBe(verdict);
  });
});

describe("the choices of one reply", () => {
  const callInBothChoices = combineChoices(createReply([refundCall]), createReply([refundCall]));

  it("must each match", async () => {
    const callInFirstChoice = combineChoices(createReply([refundCall]), createReply([]));
    expect((await matchCalls({ calls: [refundCall] }, callInBothChoices, { providers })).verdict).toBe("pass");
    expect((await matchCalls({ calls: [refundCall, refundCall] }, callInBothChoices, { providers })).verdict).toBe(
      "fail",
    );
    expect((await matchCalls({ calls: [refundCall] }, callInFirstChoice, { providers })).verdict).toBe("fail");
  });

  it("remain separate in a list of calls that were already read", async () => {
    const { calls } = readCalls(callInBothChoices, { providers });
    expect((await matchCalls({ calls: [refundCall] }, calls)).verdict).toBe("pass");
  });

  it("are an error in a live run", async () => {
    const scenario = { ...noCallScenario, expect: { calls: [refundCall, refundCall] } };
    expect((await runScenario(scenario, { model: () => callInBothChoices, providers })).findings[0].id).toBe(
      "run.several-choices",
    );
  });
});
