// Computes an upper bound on the steps of a backtracking match, so that only a risky match pays for a timeout.
import type { AST } from "@eslint-community/regexpp";
import { parsePattern } from "./parse-pattern.ts";

/** An element with its quantifier, and the facts about it that do not depend on the input length. */
interface Term {
  element: AST.Element;
  min: number;
  max: number;
  /** The terms of each alternative of a group or a lookahead. */
  alternatives?: Term[][];
  /** The terms that follow can match at only one of this term's end positions. */
  hasUniqueEnd?: boolean;
  /** As in `(-[a-z]+)*`, where only the last repetition can end at several positions. */
  isDelimited?: boolean;
}

interface Cost {
  /** The number of distinct matches. The terms that follow are tried once for each. */
  matchCount: number;
  stepCount: number;
}

const MAX_STEP_COUNT = 1e7;
/** Characters that Unicode mode reads differently. A caller that has only the source does not know the mode. */
const MODE_DEPENDENT_PATTERN = /[\ud800-\udfff]|\\u(?:d[89ab]|\{)/i;

/** Throws on a backreference, a lookbehind or a modifier group, which the cost model does not cover. */
function toTerm(node: AST.Element): Term {
  const { element, min, max } = node.type === "Quantifier" ? node : { element: node, min: 1, max: 1 };
  const isLookbehind = element.type === "Assertion" && element.kind === "lookbehind";
  if (element.type === "Backreference" || isLookbehind || (element.type === "Group" && element.modifiers))
    throw new SyntaxError(`The cost of ${element.raw} cannot be estimated.`);
  if (!("alternatives" in element)) return { element, min, max };
  const alternatives = element.alternatives.map(toTerms);
  return { element, min, max, alternatives, isDelimited: startsWithDelimiter(alternatives) };
}

function toTerms({ elements }: AST.Alternative): Term[] {
  const terms = elements.map(toTerm);
  for (const [index, term] of terms.entries()) {
    const isAmbiguous = term.min !== term.max || term.alternatives !== undefined;
    term.hasUniqueEnd = isAmbiguous && hasUniqueEnd(term, terms[index + 1], terms[index + 2]);
  }
  return terms;
}

/** Whether `delimiter` is a required literal that `term` can never match. */
function isDelimiter(delimiter: Term | undefined, { element, alternatives }: Term): boolean {
  if (delimiter?.element.type !== "Character" || delimiter.min === 0) return false;
  if (alternatives || /\\p/i.test(element.raw)) return false;
  const character = String.fromCodePoint(delimiter.element.value);
  // The result must hold with and without the `i` flag.
  return ["s", "is"].every((flags) => !new RegExp(element.raw, flags).test(character));
}

/** As in `[a-z]*@` and `[a-z.]*[a-z]@`. */
function hasUniqueEnd(term: Term, next: Term | undefined, afterNext: Term | undefined): boolean {
  if (isDelimiter(next, term)) return true;
  if (next === undefined || next.min !== next.max) return false;
  return isDelimiter(afterNext, next) && isDelimiter(afterNext, term);
}

function startsWithDelimiter(alternatives: Term[][]): boolean {
  if (alternatives.length !== 1) return false;
  const [first, ...rest] = alternatives[0] ?? [];
  const variableTerms = rest.filter(({ min, max }) => min !== max);
  return first?.max === 1 && variableTerms.length === 1 && rest.every((term) => isDelimiter(first, term));
}

function getTermCost({ element, alternatives, isDelimited, min, max }: Term, length: number): Cost {
  const { matchCount, stepCount } = alternatives
    ? getAlternativesCost(alternatives, length)
    : { matchCount: 1, stepCount: 1 };
  // The matcher never backtracks into a lookahead.
  if (element.type === "Assertion") return { matchCount: 1, stepCount };
  const maxRepetitions = Math.min(max, length + min);
  const choiceCount = maxRepetitions - min + 1;
  if (matchCount === 1) return { matchCount: choiceCount, stepCount: maxRepetitions * stepCount };
  if (isDelimited)
    return { matchCount: choiceCount * matchCount, stepCount: maxRepetitions * (stepCount + matchCount) };
  return {
    matchCount: choiceCount * matchCount ** maxRepetitions,
    stepCount: maxRepetitions * matchCount ** (maxRepetitions - 1) * stepCount,
  };
}

function getAlternativesCost(alternatives: Term[][], length: number): Cost {
  const total = { matchCount: 0, stepCount: 0 };
  for (const terms of alternatives) {
    let matchCount = 1;
    for (const term of terms) {
      const cost = getTermCost(term, length);
      total.stepCount += matchCount * (cost.stepCount + cost.matchCount);
      if (!term.hasUniqueEnd) matchCount *= cost.matchCount;
    }
    total.matchCount += matchCount;
  }
  return total;
}

/** A lower bound on the input length up to which a match stays within `MAX_STEP_COUNT`. -1 when none is known. */
export function getMaxSafeInputLength(source: string, flags = ""): number {
  if (MODE_DEPENDENT_PATTERN.test(source) || flags.includes("v")) return -1;
  let alternatives: Term[][];
  try {
    alternatives = parsePattern(source).ast.alternatives.map(toTerms);
  } catch {
    return -1;
  }
  const isAnchored = !flags.includes("m") && alternatives.every(([first]) => first?.element.raw === "^");
  let safeLength = -1;
  for (let length = 8; length < MAX_STEP_COUNT; length = Math.ceil(length * 1.5)) {
    const { stepCount } = getAlternativesCost(alternatives, length);
    if (!(stepCount * (isAnchored ? 1 : length) <= MAX_STEP_COUNT)) break;
    safeLength = length;
  }
  return safeLength;
}
