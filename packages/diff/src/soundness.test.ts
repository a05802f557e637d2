import { contractFromDefinition } from "@callpact/json-schema";
import { isJsonEqual } from "@callpact/utils";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { compareInputs, compareTools } from "./__fixtures__/compare.ts";
import { createRandom } from "./__fixtures__/random-schemas.ts";

/** `CALLPACT_FUZZ=50` runs fifty times as many, from a new seed. */
const FUZZ_SCALE = Number(process.env.CALLPACT_FUZZ ?? 1);
const getRunOptions = (count) => ({
  numRuns: count * FUZZ_SCALE,
  ...(FUZZ_SCALE === 1 && { seed: 5 }),
  endOnFailure: true,
});
const seedArbitrary = fc.noBias(fc.integer());

function createSchemaPair(seed) {
  const random = createRandom(seed);
  const schema = random.root();
  let mutant = random.mutate(schema);
  while (isJsonEqual(schema, mutant)) mutant = random.mutate(mutant);
  const [allowing, rejecting] = random.oneIn(2) ? [schema, mutant] : [mutant, schema];
  return { random, allowing, refusing: rejecting };
}

const createValidator = (inputSchema) => {
  const contract = contractFromDefinition({ name: "tool", inputSchema });
  return (value) => contract.safeParse(value).success;
};

describe("on random schemas and edits", { timeout: 120_000 * FUZZ_SCALE }, () => {
  it.each([
    ["input", 160, (allowing, rejecting) => compareInputs(allowing, rejecting)],
    ["output", 60, (allowing, rejecting) => compareTools([{ outputSchema: rejecting }], [{ outputSchema: allowing }])],
  ])(
    "each %s witness is true, and no value contradicts a verdict that nothing breaks",
    async (_side, count, compare) => {
      const seen = { witnesses: 0, values: 0 };
      const property = fc.asyncProperty(seedArbitrary, async (seed) => {
        const { random, allowing, refusing: rejecting } = createSchemaPair(seed);
        const [allows, stillAllows] = [createValidator(allowing), createValidator(rejecting)];
        const changes = compare(allowing, rejecting);
        for (const { witness, outputWitness = witness } of changes) {
          if (outputWitness === undefined) continue;
          seen.witnesses++;
          expect([allows(outputWitness), stillAllows(outputWitness)]).toEqual([true, false]);
        }
        if (changes.some(({ level, undecided }) => level === "breaking" || undecided)) return;
        const values = Array.from({ length: 150 }, (_, index) =>
          random.valueFor(index % 3 ? allowing : rejecting),
        ).filter(allows);
        seen.values += values.length;
        expect(values.filter((value) => !stillAllows(value))).toEqual([]);
      });
      await fc.assert(property, getRunOptions(count));
      expect(seen.witnesses).toBeGreaterThan(count / 5);
      expect(seen.values).toBeGreaterThan(count * 10);
    },
  );

  it("a refactor never breaks, and is nearly always no change at all", async () => {
    let changedCount = 0;
    const property = fc.asyncProperty(seedArbitrary, async (seed) => {
      const random = createRandom(seed);
      const schema = random.root();
      const changes = compareInputs(schema, random.refactor(schema));
      if (changes.length > 0) changedCount++;
      expect(changes.filter(({ level }) => level === "breaking")).toEqual([]);
    });
    await fc.assert(property, getRunOptions(60));
    expect(changedCount).toBeLessThanOrEqual(3 * FUZZ_SCALE);
  });
});
