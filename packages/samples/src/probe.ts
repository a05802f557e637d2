/** A value that is on the boundary of one of a schema's constraints, or violates it. */
export interface Probe {
  kind: "boundary" | "violation";
  keyword: string;
  /** Follows the path in a label: "is above the maximum of 5". */
  phrase: string;
  /** Undefined when none was found. */
  value: unknown;
  /** The key that the probe concerns. Absent when it concerns the value itself. */
  member?: string;
}

export function createBoundary(keyword: string, phrase: string, value: unknown): Probe {
  return { kind: "boundary", keyword, phrase, value };
}

export function createViolation(keyword: string, phrase: string, value: unknown, member?: string): Probe {
  return { kind: "violation", keyword, phrase, value, member };
}
