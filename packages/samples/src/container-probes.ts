import { isSchema, type ResolvedSchema } from "@callpact/schema";
import { isArray, type JsonObject } from "@callpact/utils";
import { mayAccept } from "./choices.ts";
import { createViolation, type Probe } from "./probe.ts";
import type { Sampler } from "./sample-options.ts";
import { generateSizeProbes } from "./scalar-probes.ts";

const UNDECLARED_KEY_CANDIDATES = ["undeclared_key", "UNDECLARED KEY!", "0", ""];

export function* generateObjectProbes(schema: ResolvedSchema, object: JsonObject, sample: Sampler): Generator<Probe> {
  for (const key of schema.required) {
    const { [key]: _missing, ...rest } = object;
    yield createViolation("required", "is missing", rest, key);
  }
  yield* generateSizeProbes(schema, "Properties", sample);
  for (const key of schema.propertyNames) {
    if (schema.getProperty(key).isNever)
      yield createViolation("properties", "is not allowed", { ...object, [key]: true }, key);
  }

  const closedBy = ["additionalProperties", "unevaluatedProperties"].find((keyword) => schema.hasKeyword(keyword));
  const undeclared = closedBy && UNDECLARED_KEY_CANDIDATES.find((key) => schema.getProperty(key).isNever);
  if (closedBy && undeclared !== undefined)
    yield createViolation(closedBy, "is not declared", { ...object, [undeclared]: true }, undeclared);
  if (!schema.hasKeyword("propertyNames")) return;
  const names = schema.getSubschema("propertyNames");
  const overlongKey = "k".repeat(Math.min(names.getSizeLimits("Length").max, 1000) + 1);
  const invalidKey = [...UNDECLARED_KEY_CANDIDATES, overlongKey].find((key) => !mayAccept(names, key));
  if (invalidKey === undefined) return;
  const member = sample(schema.getProperty(invalidKey)) ?? true;
  yield createViolation("propertyNames", "has a key of the wrong form", { ...object, [invalidKey]: member });
}

export function* generateArrayProbes(schema: ResolvedSchema, sample: Sampler): Generator<Probe> {
  yield* generateSizeProbes(schema, "Items", sample);
  const buildItems = (omittedKeywords: string[], added: JsonObject): unknown[] | undefined => {
    const items = sample(schema.replaceKeywords(omittedKeywords, { type: "array", ...added }), {
      hints: false,
    });
    return isArray(items) ? items : undefined;
  };
  if (schema.getValues("uniqueItems").includes(true)) {
    const items = buildItems(["uniqueItems"], { minItems: 2 });
    yield createViolation("uniqueItems", "repeats an item", items?.with(-1, items.at(-2)));
  }
  for (const contains of schema.getValues("contains").filter(isSchema)) {
    const buildMatches = (minContains: number): unknown[] | undefined =>
      buildItems(
        ["contains", "minContains"],
        minContains > 0 ? { contains, minContains } : { items: { not: contains } },
      );
    const [[min = 1], [max]] = [schema.getNumbers("minContains"), schema.getNumbers("maxContains")];
    if (min > 0) yield createViolation("contains", "lacks the item that it must contain", buildMatches(0));
    if (min > 1) yield createViolation("minContains", "has too few matching items", buildMatches(min - 1));
    if (max !== undefined) yield createViolation("maxContains", "has too many matching items", buildMatches(max + 1));
  }
  const { tupleLength } = schema;
  if (schema.getItem(tupleLength).isNever && schema.getSizeLimits("Items").max > tupleLength) {
    const items = buildItems([], { minItems: tupleLength });
    yield createViolation("items", "has an item past its last position", items && [...items, "extra"]);
  }
}
