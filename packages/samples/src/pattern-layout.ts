import { parsePattern } from "@callpact/schema";
import type { AST } from "@eslint-community/regexpp";

/** The characters allowed at one position, grouped by class (letters, digits), or a backreference to a slot. */
export type CharacterSlot = { groups: string[][] } | { source: CharacterSlot };

/** Returns an index below `count`. Always 0 on the first, most readable attempt. */
export type IndexChooser = (count: number) => number;

type PatternNode = AST.Element | AST.Alternative | AST.Pattern;

const CHARACTER_GROUPS = [
  "abcdefghijklmnopqrstuvwxyz",
  "1234567890",
  "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
  "-_.!@#$%&*+/:=?,;~^|()[]{}<>'\"`\\",
].map((group) => Array.from(group));
const FALLBACK_CHARACTERS = Array.from(" \n\téÉαжאعअあア中한€😀");

function getMatchingCharacters(node: AST.Node, isUnicode: boolean): string[][] {
  const matcher = new RegExp(`^${node.raw}$`, isUnicode ? "u" : "");
  const filterMatching = (group: string[]): string[] => group.filter((character) => matcher.test(character));
  const groups = CHARACTER_GROUPS.map(filterMatching).filter((group) => group.length > 0);
  if (groups.length > 0) return groups;
  const codePoints = (node.type === "CharacterClass" ? node.elements : []).flatMap((element) => {
    if (element.type === "CharacterClassRange") return [element.min.value, element.max.value];
    return element.type === "Character" ? [element.value] : [];
  });
  return [filterMatching([...codePoints.map((code) => String.fromCodePoint(code)), ...FALLBACK_CHARACTERS])];
}

/** A parsed pattern that computes the character slots of a matching string. Ignores lookarounds. */
export class PatternLayout {
  readonly #root: AST.Pattern;
  readonly #isUnicode: boolean;
  readonly #lengthRanges = new Map<PatternNode, [number, number]>();
  readonly #characters = new Map<string, string[][]>();
  readonly #captured = new Map<AST.CapturingGroup, CharacterSlot[]>();

  /** Throws when the pattern is malformed. */
  constructor(source: string) {
    ({ ast: this.#root, isUnicode: this.#isUnicode } = parsePattern(source));
  }

  get minLength(): number {
    return this.#getLengthRange(this.#root)[0];
  }

  /** Returns as close to `length` slots as the pattern allows. */
  createSlots(length: number, choose: IndexChooser): CharacterSlot[] {
    this.#captured.clear();
    return this.#layOutNode(this.#root, length, choose);
  }

  /** The minimum and maximum number of characters that `node` matches. */
  #getLengthRange(node: PatternNode): [number, number] {
    return this.#lengthRanges.getOrInsertComputed(node, () => {
      if (node.type === "Assertion" || node.type === "Backreference") return [0, 0];
      if (node.type === "Quantifier") {
        const [min, max] = this.#getLengthRange(node.element);
        return [min * node.min, max && node.max && max * node.max];
      }
      if (node.type === "Alternative") {
        const ranges = node.elements.map((element) => this.#getLengthRange(element));
        return ranges.reduce(([min, max], next) => [min + next[0], max + next[1]], [0, 0]);
      }
      if (!("alternatives" in node)) return [1, 1];
      const ranges = node.alternatives.map((alternative) => this.#getLengthRange(alternative));
      return [Math.min(...ranges.map(([min]) => min)), Math.max(...ranges.map(([, max]) => max))];
    });
  }

  #layOutNode(node: PatternNode, length: number, choose: IndexChooser): CharacterSlot[] {
    if (node.type === "Assertion") return [];
    if (node.type === "Character") return [{ groups: [[String.fromCodePoint(node.value)]] }];
    if (node.type === "Backreference") {
      const captured = [node.resolved].flat().flatMap((group) => this.#captured.get(group) ?? []);
      return captured.map((source) => ({ source }));
    }
    if (node.type === "Alternative") return this.#layOutSequence(node.elements, length, choose);
    if (node.type === "Quantifier") {
      const [min, max] = this.#getLengthRange(node.element);
      const neededCount = length >= min && length > 0 ? Math.ceil(length / (max || 1)) || 1 : 0;
      const fittingCount = Math.min(neededCount, Math.floor(length / (min || 1)));
      const count = max === 0 ? 0 : Math.min(Math.max(node.min, fittingCount), node.max);
      return this.#layOutSequence(Array<PatternNode>(count).fill(node.element), length, choose);
    }
    if ("alternatives" in node) {
      const getLengthError = (alternative: PatternNode): number => {
        const [minLength, maxLength] = this.#getLengthRange(alternative);
        return Math.max(minLength - length, length - maxLength, 0);
      };
      const nearest = node.alternatives.toSorted((left, right) => getLengthError(left) - getLengthError(right));
      const slots = this.#layOutNode(nearest[choose(nearest.length)] as PatternNode, length, choose);
      if (node.type === "CapturingGroup") this.#captured.set(node, slots);
      return slots;
    }
    const findGroups = (): string[][] => getMatchingCharacters(node, this.#isUnicode);
    return [{ groups: this.#characters.getOrInsertComputed(node.raw, findGroups) }];
  }

  #layOutSequence(nodes: readonly PatternNode[], length: number, choose: IndexChooser): CharacterSlot[] {
    let remainingLength = length - nodes.reduce((sum, node) => sum + this.#getLengthRange(node)[0], 0);
    return nodes.flatMap((node, index) => {
      const [minLength] = this.#getLengthRange(node);
      const extraLength = Math.max(remainingLength, 0);
      const reservedLength = index < nodes.length - 1 ? choose(extraLength + 1) : 0;
      const slots = this.#layOutNode(node, minLength + extraLength - reservedLength, choose);
      remainingLength -= slots.length - minLength;
      return slots;
    });
  }
}
