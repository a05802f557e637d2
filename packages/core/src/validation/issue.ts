import { formatPath, type PathSegment } from "@callpact/utils";

/** One way in which a call breaks its contract. callpact's own messages never quote a captured value. */
export interface Issue {
  code: string;
  message: string;
  path: PathSegment[];
}

export interface ValidationSettings {
  /** What a key that the schema does not declare means. The default is `error`. */
  undeclaredKeys?: "error" | "warn" | "allow";
  /** Reads null as absent in an optional field that rejects null, as OpenAI's strict mode needs. */
  nullAsAbsent?: boolean;
}

export interface CheckSettings extends ValidationSettings {
  /**
   * The arguments were read with each integer past 2^53 as a bigint. A schema that holds such an integer compares
   * them exactly, and any other gets the nearest numbers.
   */
  exact?: boolean | undefined;
}

/** A failed result with one issue, at the root of the arguments. */
export function createFailure(code: string, message: string): { ok: false; issues: Issue[] } {
  return { ok: false, issues: [{ code, message, path: [] }] };
}

/** `rows[0].sku: Expected string, received number.` */
export function formatIssue({ path, message }: Issue): string {
  return path.length === 0 ? message : `${formatPath(path)}: ${message}`;
}
