export type ChangeLevel = "breaking" | "behavior" | "safe";

/** A location that still uses a renamed name. */
export interface Mention {
  /** Such as `scenario refund-order` or `description of list_orders`, when it is not a line of a file. */
  where?: string;
  file?: string;
  line?: number;
}

export interface Change {
  /** The rule's id. */
  id: string;
  level: ChangeLevel;
  tool: string;
  /** Absent for a change to the tool itself. */
  side?: "input" | "output";
  /** A path into the arguments or the output, such as `items[*].sku`. Empty for the root. */
  path: string;
  message: string;
  /** Identifies this change in a waiver. Other edits to the tool do not affect it. */
  fingerprint: string;
  /** Arguments that the old contract accepts and the new one rejects. */
  witness?: unknown;
  /** An output that the new contract allows and the old one did not. */
  outputWitness?: unknown;
  /** The change may be breaking, but that could be neither proven nor disproven. */
  undecided?: true;
  rename?: { from: string; to: string; mentions: Mention[] };
  /** The number of recorded calls that the change breaks, and the locations of the first 20. */
  brokenCalls?: { count: number; places: { file: string; line: number }[] };
  /** The reason in the matching waiver. */
  waived?: string;
}

export type VersionBump = "major" | "minor" | "patch" | "none";
