import type { CallExpectation } from "@callpact/operations/testing";
import { type MatchOptions, matchCalls } from "@callpact/operations/testing";
import { escapeControlCharacters, formatResultText } from "@callpact/report";
import { isArray } from "@callpact/utils";

/** Takes a list of calls, or a reply in any format that the providers read. */
export async function toMatchCalls(
  this: { isNot?: boolean },
  received: unknown,
  expected: CallExpectation | CallExpectation["calls"],
  options: MatchOptions = {},
): Promise<{ pass: boolean; message: () => string }> {
  const expectation = (isArray(expected) ? { calls: expected } : expected) as CallExpectation;
  const result = await matchCalls(expectation, received, options);
  const createMessageGetter = (headline: string) => (): string =>
    escapeControlCharacters(`${headline}\n${formatResultText(result)}`.trimEnd());
  // Neither a match nor a mismatch was shown, so `.not` must not pass either.
  if (["inconclusive", "error"].includes(result.verdict) || result.findings.some(({ id }) => !id.startsWith("match.")))
    return { pass: this.isNot === true, message: createMessageGetter("The calls could not be judged.") };
  const pass = result.verdict === "pass";
  return {
    pass,
    message: createMessageGetter(pass ? "Expected the calls not to match." : "The calls do not match."),
  };
}
