export type Severity = "error" | "warning" | "info";

/** A diagnostic. Every command reports its problems in this form. */
export interface Finding {
  id: string;
  severity: Severity;
  title: string;
  message: string;
  suggestion?: string;
  contractName?: string;
  /** The export target that the finding is about. */
  target?: string;
  /** A dotted path into the arguments or the schema. */
  path?: string;
  file?: string;
  line?: number;
  /** The command could not do its job, so it exits 2 rather than 1. */
  preventsRun?: true;
  /** The command left its work undone, so `--ignore` does not drop it. */
  essential?: true;
}

export interface FindingKind {
  severity: Severity;
  title: string;
  /** What it means and what to do, for the reference page. */
  explanation: string;
  preventsRun?: true;
}

export type FindingDetails = Omit<Finding, "id" | "severity" | "title" | "preventsRun"> & {
  severity?: Severity;
};

export interface FindingCatalog<Id extends string = string> {
  (id: Id, details: FindingDetails): Finding;
  readonly kinds: Readonly<Record<Id, FindingKind>>;
}

/** Declares a family of finding ids, and returns the factory that creates their findings. */
export function defineFindings<Id extends string>(kinds: Record<Id, FindingKind>): FindingCatalog<Id> {
  const createFinding = (id: Id, details: FindingDetails): Finding => {
    const { severity, title, preventsRun } = kinds[id];
    const finding: Finding = { id, severity, title, ...details };
    finding.severity = details.severity ?? severity;
    if (preventsRun) finding.preventsRun = true;
    return finding;
  };
  return Object.assign(createFinding, { kinds });
}

/** For a finding that left the command's work undone. */
export const markEssential = (finding: Finding): Finding => ({ ...finding, essential: true });

/** The deduplication key of `finding`. It ignores `file` and `line`. */
export const getFindingKey = ({ id, contractName, target, path, message }: Finding): string =>
  [id, contractName, target, path, message].join("\0");

/** Removes duplicates, which union branches and inlined definitions can produce. */
export function deduplicateFindings(findings: readonly Finding[]): Finding[] {
  return findings.length < 2
    ? [...findings]
    : [...new Map(findings.map((finding) => [getFindingKey(finding), finding])).values()];
}
