import * as base from "@callpact/vitest";
import { expect } from "vitest";
import { withCaptureReaders } from "./with-capture-readers.ts";
import { withProviders } from "./with-providers.ts";

export * from "@callpact/vitest";

/** One test for each call in the config's captures, which are found when the tests are collected. */
export const describeCaptures: typeof base.describeCaptures = (options) =>
  base.describeCaptures(withProviders(options));

export const toSatisfyContract: typeof base.toSatisfyContract = (received, contracts, options) =>
  base.toSatisfyContract(received, contracts, withCaptureReaders(options));

/** One test for each scenario and model. One that is inconclusive is skipped, with the reason. */
export const describeScenarios: typeof base.describeScenarios = (options) =>
  base.describeScenarios(withProviders(options));

export const toMatchCalls: typeof base.toMatchCalls = function (received, expected, options) {
  return base.toMatchCalls.call(this, received, expected, withCaptureReaders(options));
};

expect.extend({ toSatisfyContract, toMatchCalls });
