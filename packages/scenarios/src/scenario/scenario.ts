export interface ExpectedCall {
  name: string;
  /** Literals and matchers. When absent, any arguments that satisfy the schema match. */
  arguments?: unknown;
  /** How to treat a key that is neither expected nor at its schema default. The default is `fail`. */
  extraArguments?: "fail" | "allow";
}

export interface CallExpectation {
  /** An empty list means that no tool may be called. */
  calls: readonly ExpectedCall[];
  /** The default is `any`. */
  order?: "any" | "exact";
  /** The default is `fail`. */
  extraCalls?: "fail" | "allow";
  never?: readonly string[];
}

export interface ScenarioMessage {
  role: "system" | "user" | "assistant";
  content: string;
}

/** A prompt, and the calls that a model should answer it with. It is plain JSON. */
export interface Scenario {
  version: 1;
  id: string;
  description?: string;
  /** Replaces the config's system prompt. */
  system?: string;
  messages: readonly ScenarioMessage[];
  /** Absent until `accept` fills it in. */
  expect?: CallExpectation;
  /** What each tool returns, by name. `{ $sequence: [...] }` gives each call the next value. */
  toolResults?: Readonly<Record<string, unknown>>;
  maxTurns?: number;
  /** The time that `"now"` resolves to in a date matcher. The default is the time of the run or of its recording. */
  now?: string;
}

/** `true` is a match and `"inconclusive"` is undecided. Any other result, or a thrown error, is a mismatch. */
export type ComparatorResult = boolean | "inconclusive";

/** Decides a `custom` matcher. It is not called for an absent value. */
// oxlint-disable-next-line typescript/no-explicit-any -- each comparator states its own parameter types
export type Comparator = (actual: any, params: any) => ComparatorResult | Promise<ComparatorResult>;
