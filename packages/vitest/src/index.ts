import "./register-matchers.ts";

export { type CaptureSuiteOptions, describeCaptures } from "./describe-captures.ts";
export { describeScenarios, type ScenarioSuiteOptions } from "./describe-scenarios.ts";
export { toMatchCalls } from "./to-match-calls.ts";
export { type MatcherOptions, toSatisfyContract } from "./to-satisfy-contract.ts";
