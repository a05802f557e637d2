import { getMaxSafeInputLength } from "./pattern-cost.ts";

export interface Pattern {
  /** Throws when the match exceeds its timeout. */
  test(text: string): boolean;
  toString(): string;
}

const TIMEOUT_MS = 500;
/** Applies once a pattern has timed out repeatedly, so that a log of such values does not take hours. */
const REDUCED_TIMEOUT_MS = 25;
const MAX_FULL_TIMEOUT_COUNT = 3;
/** A pattern that is safe up to this input length runs in linear time. */
const LINEAR_INPUT_LENGTH = 200_000;

type TimedRunner = (work: () => unknown, timeout: number) => unknown;
let timedRunner: TimedRunner | undefined;

// Only Node can interrupt a running match. Elsewhere, the match simply runs.
function createTimedRunner(): TimedRunner {
  const vm = globalThis.process?.getBuiltinModule?.("vm");
  if (!vm) return (work) => work();
  const context = vm.createContext({});
  const script = new vm.Script("work()");
  return (work, timeout) => {
    context.work = work;
    return script.runInContext(context, { timeout });
  };
}

/** Runs `match` on an input of `inputLength` characters. Throws on timeout. */
export type PatternTimer = <Result>(match: () => Result, inputLength: number) => Result;

/** `label` names the pattern in the error. */
export function createPatternTimer(label: string): PatternTimer {
  let timeoutCount = 0;
  let minSlowLength = Number.POSITIVE_INFINITY;
  return <Result>(match: () => Result, inputLength: number): Result => {
    const isReduced = timeoutCount >= MAX_FULL_TIMEOUT_COUNT && inputLength >= minSlowLength;
    try {
      return (timedRunner ??= createTimedRunner())(match, isReduced ? REDUCED_TIMEOUT_MS : TIMEOUT_MS) as Result;
    } catch (cause) {
      if ((cause as { code?: unknown } | null)?.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw cause;
      timeoutCount++;
      minSlowLength = Math.min(minSlowLength, inputLength);
      throw new Error(`The pattern ${label} takes too long on this value.`, { cause });
    }
  };
}

/** Whether a match may backtrack enough to need the timeout. */
export const needsTimeout = ({ source, flags }: RegExp): boolean =>
  getMaxSafeInputLength(source, flags) < LINEAR_INPUT_LENGTH;

/** Tests with `regExp`, under the timeout only for an input that is long enough to need it. */
export function guardRegExp(regExp: RegExp): Pattern {
  const safeLength = getMaxSafeInputLength(regExp.source, regExp.flags);
  const timer = createPatternTimer(String(regExp));
  return {
    toString: () => String(regExp),
    test(text) {
      regExp.lastIndex = 0;
      return text.length <= safeLength ? regExp.test(text) : timer(() => regExp.test(text), text.length);
    },
  };
}

export function toRegExp(source: string): RegExp {
  try {
    return new RegExp(source, "u");
  } catch {
    // Servers written in Python use escapes, such as `\-`, that Unicode mode rejects.
    return new RegExp(source);
  }
}

const compiledPatternCache = new Map<string, Pattern>();

/** Compiles an untrusted pattern with a timeout guard, and caches it. Throws when `source` is malformed. */
export function compilePattern(source: string): Pattern {
  return compiledPatternCache.get(source) ?? compiledPatternCache.getOrInsert(source, guardRegExp(toRegExp(source)));
}
