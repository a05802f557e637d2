import { type CharacterSlot, type IndexChooser, PatternLayout } from "./pattern-layout.ts";

/** Applies regardless of `minLength`. */
export const MAX_STRING_LENGTH = 100_001;
const MAX_ATTEMPT_COUNT = 120;

const layoutCache = new Map<string, PatternLayout | undefined>();

function tryCreateLayout(pattern: string): PatternLayout | undefined {
  try {
    return new PatternLayout(pattern);
  } catch {
    return undefined;
  }
}

function createSeededChooser(seed: number): IndexChooser {
  let state = seed;
  return (count) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * count);
  };
}

/** Encodes `index` as a mixed-radix number in `slots`, last slot first. `overflows` is true when it does not fit. */
function fillSlots(slots: CharacterSlot[], index: number, choose: IndexChooser): { text: string; overflows: boolean } {
  const chosen = new Map<CharacterSlot, string>();
  let rest = index - 1;
  for (const slot of slots.toReversed()) {
    if ("source" in slot) continue;
    const characters = slot.groups[choose(slot.groups.length)] ?? [];
    if (characters.length === 0) continue;
    chosen.set(slot, characters[(rest + choose(characters.length)) % characters.length] as string);
    rest = Math.floor(rest / characters.length);
  }
  const getCharacter = (slot: CharacterSlot): string =>
    "source" in slot ? getCharacter(slot.source) : (chosen.get(slot) ?? "");
  return { text: slots.map(getCharacter).join(""), overflows: rest > 0 };
}

/** Strings that probably match, the most readable first. The caller tests them. */
export function* generatePatternCandidates(
  pattern: string,
  index: number,
  { min, max }: { min: number; max: number },
): Generator<string> {
  const layout = layoutCache.getOrInsertComputed(pattern, tryCreateLayout);
  if (!layout || layout.minLength > Math.min(max, MAX_STRING_LENGTH)) return;
  const minLength = Math.min(Math.max(min, layout.minLength, 1), max);
  const chooseFirst: IndexChooser = () => 0;
  const generatePadded = function* (text: string): Generator<string> {
    yield text;
    // An unanchored pattern allows padding on that side.
    if (text.length < min) yield* [text.padEnd(min, "x"), text.padStart(min, "x")];
  };

  for (let length = minLength; length <= Math.min(max, minLength + 8); length++) {
    const { text, overflows } = fillSlots(layout.createSlots(length, chooseFirst), index, chooseFirst);
    if (!overflows) yield* generatePadded(text);
  }
  for (let attempt = 1; attempt <= (minLength > 1000 ? 4 : MAX_ATTEMPT_COUNT); attempt++) {
    const choose = createSeededChooser(attempt * 7919);
    const length = minLength + choose(Math.min(max - minLength, attempt >> 1) + 1);
    yield* generatePadded(fillSlots(layout.createSlots(length, choose), index, choose).text);
  }
}
