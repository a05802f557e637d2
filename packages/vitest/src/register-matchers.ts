import type { Contracts, ToolContract } from "@callpact/core";
import type { CallExpectation, MatchOptions } from "@callpact/operations/testing";
import { expect } from "vitest";
import { toMatchCalls } from "./to-match-calls.ts";
import { type MatcherOptions, toSatisfyContract } from "./to-satisfy-contract.ts";

declare module "vitest" {
  // Without type parameters, which differ between Vitest's versions. After `resolves`, the result is a promise.
  interface Matchers {
    /** Passes when there is at least one call and all are valid. One contract also takes bare arguments. */
    toSatisfyContract(contracts: ToolContract | Contracts, options?: MatcherOptions): unknown;
    /** Await it. It takes a scenario's `expect`, or just its calls. An inconclusive match fails, with `.not` too. */
    toMatchCalls(expected: CallExpectation | CallExpectation["calls"], options?: MatchOptions): Promise<void>;
  }
}

expect.extend({ toSatisfyContract, toMatchCalls });
