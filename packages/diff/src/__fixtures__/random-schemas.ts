import { createRefResolver, mapSubschemas, walkSchema } from "@callpact/schema";
import { isObject } from "@callpact/utils";

/** Few keys and values, so that random values often match random schemas. */
const PROPERTY_NAMES = ["a", "b", "c", "x1", "type"];
const STRING_VALUES = ["", "a", "ab", "abc", "B", "x1", "a@example.com", "abcdefg"];
const NUMBER_VALUES = [-1, 0, 0.5, 1, 1.5, 2, 3, 4, 6, 10];
const SCALAR_VALUES = [...STRING_VALUES, ...NUMBER_VALUES, true, false, null];
const PATTERN_SOURCES = ["^a", "^[a-z]*$", "b", "^x", "\\d$"];
const JSON_TYPES = ["string", "number", "integer", "boolean", "null", "object", "array"];

export function createRandom(seed: number) {
  let state = seed;
  const nextInteger = (count: number) => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), state | 1);
    return ((mixed ^ (mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61))) >>> 8) % count;
  };
  const pickItem = (items: readonly any[]): any => items[nextInteger(items.length)];
  const hasChance = (count: number) => nextInteger(count) === 0;
  const pickSubset = (items: readonly any[], denominator = 2) => items.filter(() => hasChance(denominator));
  const createList = (minCount: number, maxCount: number, create: () => any) => Array.from({ length: minCount + nextInteger(maxCount - minCount + 1) }, create);

  /** `nested` is true under a property or an item, where a ref cannot loop without consuming the value. */
  function listKeywordFactories(type: string, depth: number, nested: boolean): (() => object)[] {
    const createChild = () => createSchema(depth - 1, true);
    const createSibling = () => (hasChance(2) ? createSchema(depth - 1, nested, type) : { required: [pickItem(PROPERTY_NAMES)] });
    const count = (keyword: string) => () => ({ [keyword]: nextInteger(4) });
    const createBoundFactory = (keyword: string) => () => ({ [keyword]: pickItem(NUMBER_VALUES) });
    const properties = () => ({ properties: Object.fromEntries(pickSubset(PROPERTY_NAMES).map((key) => [key, createChild()])) });
    const numeric = [
      ...["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"].map(createBoundFactory),
      () => ({ multipleOf: pickItem([0.5, 1, 2, 3]) }),
      () => ({ enum: [1, ...pickSubset(NUMBER_VALUES.slice(4))] }),
    ];
    const ownKeywords = {
      string: [
        count("minLength"),
        count("maxLength"),
        () => ({ pattern: pickItem(PATTERN_SOURCES) }),
        () => ({ format: "email" }),
        () => ({ enum: ["", ...pickSubset(STRING_VALUES.slice(1))] }),
        () => ({ const: pickItem(STRING_VALUES) }),
      ],
      number: numeric,
      integer: numeric,
      array: [
        count("minItems"),
        count("maxItems"),
        () => ({ items: createChild() }),
        () => ({ prefixItems: createList(1, 2, createChild), items: hasChance(2) ? false : createChild() }),
        () => ({ uniqueItems: true }),
        () => pickItem([{ contains: createChild() }, { unevaluatedItems: false }, { const: [1] }]),
      ],
      object: [
        properties,
        () => ({ required: pickSubset(PROPERTY_NAMES, 4) }),
        () => ({ additionalProperties: pickItem([true, false, createChild()]) }),
        () => ({ patternProperties: { [pickItem(PATTERN_SOURCES)]: createChild() } }),
        () => pickItem([{ dependentRequired: { a: [pickItem(PROPERTY_NAMES)] } }, { dependentSchemas: { b: createSibling() } }]),
        () => pickItem([{ propertyNames: createSchema(0, false, "string") }, count("minProperties")(), count("maxProperties")()]),
        () => pickItem([{ unevaluatedProperties: pickItem([false, createChild()]) }, properties()]),
      ],
    }[type];
    const createCombinator = () =>
      pickItem([
        () => ({ not: createSibling() }),
        () => ({ allOf: createList(1, 2, createSibling) }),
        () => ({ anyOf: createList(1, 3, createSibling) }),
        () => ({ oneOf: createList(2, 3, createSibling) }),
        () => Object.fromEntries(["if", ...pickSubset(["then", "else"]), "then"].map((keyword) => [keyword, createSibling()])),
      ])();
    return [...(ownKeywords ?? [() => ({})]), ...(depth > 0 ? [createCombinator] : [])];
  }

  function createSchema(depth: number, nested: boolean, type: string = pickItem(depth > 0 ? [...JSON_TYPES, "object", "object"] : JSON_TYPES.slice(0, 5))): any {
    if (depth < 0) return pickItem([true, { type }]);
    if (hasChance(25)) return pickItem([true, false, {}]);
    if (nested && hasChance(10)) return { $ref: pickItem(["#", "#/$defs/one", "#/$defs/two"]) };
    if (depth > 0 && hasChance(7)) {
      let tag = 0;
      const createTagged = () => ({ allOf: [createObject(depth - 1), { properties: { type: { const: STRING_VALUES[tag++] } }, required: ["type"] }] });
      return { [pickItem(["anyOf", "oneOf"])]: createList(2, 3, pickItem([createTagged, () => createObject(depth - 1), () => createSchema(depth - 1, false)])) };
    }
    const base = type === "object" && !hasChance(4) ? createObject(depth) : { type };
    const generated = Object.assign(base, ...createList(0, 2, () => pickItem(listKeywordFactories(type, depth, false))()));
    if (hasChance(8)) generated.type = [...new Set([type, pickItem(JSON_TYPES)])];
    if (hasChance(15)) delete generated.type;
    return generated;
  }

  function createObject(depth: number): any {
    const keys = pickSubset(PROPERTY_NAMES);
    const properties = Object.fromEntries(keys.map((key) => [key, createSchema(depth - 1, true)]));
    return { type: "object", properties, required: pickSubset(keys, 3) };
  }

  function createRoot(): any {
    const generated = pickItem([
      () => createObject(3),
      () => createObject(2),
      () => Object.assign({}, createSchema(2, false, "object")),
      () => ({ [pickItem(["anyOf", "anyOf", "oneOf"])]: createList(2, 3, () => createObject(pickItem([1, 1, 2]))) }),
    ])();
    return { ...generated, $defs: { one: createObject(1), two: createSchema(1, false) } };
  }

  /** One edit somewhere: a keyword dropped, added or replaced, a member dropped, or a subschema wrapped or replaced. */
  function mutate(original: any): any {
    const copy = structuredClone(original);
    const parts: any[] = [];
    const text = JSON.stringify(copy);
    walkSchema(copy, (part, [first, name]) => (first !== "$defs" || text.includes(`$defs/${name}`)) && parts.push(part));
    const part = pickItem(parts);
    const keyword = pickItem(Object.keys(part).filter((key) => key !== "$defs")) ?? "type";
    const value = part[keyword];
    const { $defs: _, ...ownKeywords } = part;
    const replace = (next: object) => Object.keys(ownKeywords).forEach((key) => delete part[key]) ?? Object.assign(part, next);
    pickItem([
      () => delete part[keyword],
      () => Object.assign(part, pickItem(listKeywordFactories([part.type ?? "object"].flat()[0], 1, false))()),
      () => Array.isArray(value) && value.length > 1 && value.splice(nextInteger(value.length), 1),
      () => isObject(part.properties) && (part.properties[pickItem(PROPERTY_NAMES)] = createSchema(1, true)),
      () => isObject(part.properties) && delete part.properties[pickItem(PROPERTY_NAMES)],
      () => typeof value === "number" && (part[keyword] = value + 1),
      () => replace({ [pickItem(["anyOf", "anyOf", "oneOf", "allOf"])]: [ownKeywords, createSchema(1, false)] }),
      () => replace(createSchema(1, false)),
    ])();
    return copy;
  }

  /** An equivalent schema: members reordered, subschemas moved behind refs, and type lists rewritten as unions. */
  function refactor(original: any): any {
    const moved: Record<string, unknown> = {};
    const reverseKeys = (value: object) => Object.fromEntries(Object.entries(value).toReversed());
    const rewrite = (part: any): any => {
      if (!isObject(part)) return part;
      const next: any = reverseKeys(mapSubschemas(part, rewrite));
      for (const list of ["anyOf", "oneOf", "allOf", "enum", "required"]) next[list] &&= next[list].toReversed();
      next.properties &&= reverseKeys(next.properties);
      if (Array.isArray(next.type) && Object.keys(part).length === 1) return { anyOf: next.type.map((type) => ({ type })) };
      if (part === original || !hasChance(4)) return next;
      const name = `moved${Object.keys(moved).length}`;
      moved[name] = next;
      return { $ref: `#/$defs/${name}` };
    };
    const result = rewrite(original);
    return JSON.parse(JSON.stringify({ ...result, $defs: { ...result.$defs, ...moved } }));
  }

  /** A value that loosely follows the schema. It shares no code with the search for witnesses. */
  function createValue(document: any): unknown {
    const resolve = createRefResolver(document);
    const create = (source: any, depth: number, type?: string): unknown => {
      let part: any = {};
      const mergeSchema = (extra: any) => {
        if (!isObject(extra)) return;
        part = { ...part, ...extra, properties: { ...part.properties, ...(extra.properties as object) }, required: [part.required ?? [], extra.required ?? []].flat() };
        const { $ref, allOf = [], anyOf = [], oneOf = [] } = extra as any;
        [$ref && resolve($ref), ...allOf, pickItem(anyOf), pickItem(oneOf), pickItem([extra.if, extra.then, extra.else])].forEach(mergeSchema);
        if (hasChance(4)) part.properties = { ...pickItem([...anyOf, ...oneOf, {}]).properties, ...part.properties };
      };
      mergeSchema(source);
      if (depth > 4 || (depth > 0 && hasChance(15))) return pickItem([null, pickItem(SCALAR_VALUES)]);
      if (part.const !== undefined || part.enum) return part.const ?? pickItem(part.enum);
      const chosen = type ?? pickItem([part.type ?? JSON_TYPES].flat());
      if (chosen === "array") {
        let index = 0;
        return createList(0, 3, () => create(part.prefixItems?.[index++] ?? part.items, depth + 1));
      }
      if (chosen !== "object") return pickItem({ string: STRING_VALUES, boolean: [true, false], null: [null] }[chosen] ?? NUMBER_VALUES);
      const keys = PROPERTY_NAMES.filter((key) => part.required?.includes(key) || hasChance(part.properties?.[key] ? 3 : 12));
      return Object.fromEntries(keys.map((key) => [key, create(part.properties?.[key] ?? part.additionalProperties, depth + 1)]));
    };
    const value = create(document, 0, "object");
    return isObject(value) ? value : {};
  }

  return { root: createRoot, mutate, refactor, valueFor: createValue, oneIn: hasChance };
}
