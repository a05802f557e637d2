import type { ValidationResult } from "@callpact/core";

export interface CallLocation {
  file: string;
  line: number;
}

/** A verdict whose captured values have been through redaction. */
export type LocatedResult = ValidationResult & CallLocation;

export interface ResultCounts {
  validResults: number;
  invalidResults: number;
}

/** The calls to one tool that fail for one cause. */
export interface FailureGroup {
  /** The contract's name, or the name that was called when no contract has it. */
  contractName: string;
  code: string;
  /** Into the arguments, with `[*]` for any item. Empty for the call as a whole. */
  path: string;
  message: string;
  count: number;
  /** The first call's value at `path`, redacted and truncated. */
  received?: string;
  /** At most `MAX_LOCATIONS_PER_GROUP`. */
  places: CallLocation[];
}

export interface ValidationSummary {
  suites: (ResultCounts & { name: string; files: string[] })[];
  files: (ResultCounts & { path: string; suiteNames: string[] })[];
  /** Each name that was called. */
  contracts: (ResultCounts & { name: string; unknownResults: number })[];
  /** The largest first. */
  groups: FailureGroup[];
}

export interface ValidationReportFields {
  validation?: ValidationSummary;
  /** In file order. A large run keeps them on disk, so iterate without collecting them. */
  results?: Iterable<LocatedResult>;
}
