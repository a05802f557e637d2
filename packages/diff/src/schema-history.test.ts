import { describe, expect, it } from "vitest";
import { isCorpusMissing, readCorpusJson } from "../../../test-support/corpus.ts";
import { compareInputs, isAccepted } from "./__fixtures__/compare.ts";

describe.skipIf(isCorpusMissing)("real schema changes", () => {
  it("are breaking when labelled so, and otherwise only with a witness", () => {
    const results = readCorpusJson("schema-history", "pairs.json").map(({ before, after, witness, removed }) => {
      const changes = compareInputs(before, after);
      const breaks = changes.filter(({ level }) => level === "breaking");
      const witnesses = breaks.flatMap((change) => change.witness ?? []);
      for (const candidate of witnesses)
        expect([isAccepted(before, candidate), isAccepted(after, candidate)]).toEqual([true, false]);
      return {
        labelled: witness !== null || removed?.length > 0,
        breaking: breaks.length > 0,
        proven: witnesses.length > 0,
        inconclusive: breaks.length === 0 && changes.some(({ undecided }) => undecided),
      };
    });
    const labelled = results.filter((pair) => pair.labelled);
    expect(labelled.filter((pair) => pair.breaking)).toHaveLength(59);
    expect(labelled.filter((pair) => pair.proven)).toHaveLength(58);
    expect(results.filter((pair) => !pair.labelled && pair.breaking && !pair.proven)).toEqual([]);
    expect(results.filter((pair) => pair.inconclusive)).toHaveLength(0);
  }, 60_000);
});
