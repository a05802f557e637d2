export interface BenchSide {
  label: string;
  /** Does the work once, and returns its answer. */
  run(): unknown;
}

export interface Comparison {
  ours: BenchSide;
  baseline: BenchSide;
  /** How many times faster ours must be. "Within 1.5× of the baseline" is `1 / 1.5`. */
  target?: number;
  /** Whether the two answers agree. The default is deep equality. */
  agree?(this: void, ours: unknown, baseline: unknown): boolean;
  /** Timed rounds for each side. The default is 5. */
  rounds?: number;
  /** Printed after the timings, for something like peak memory. */
  note?(): string;
}

export interface BenchCase {
  name: string;
  /** Takes minutes or gigabytes, so it runs only when a filter names it. */
  heavy?: boolean;
  /** Builds the inputs, untimed, in an empty project that has `callpact` and `zod` installed. */
  setUp(directory: string): Comparison | Promise<Comparison>;
}
