import type { Path, PathSegment } from "@callpact/utils";
import type { LibraryIssue } from "./schema-adapter.ts";

/** The fields that Zod 3 and Zod 4 issues have between them. */
export interface ZodIssue {
  code?: string;
  message: string;
  path: readonly PropertyKey[];
  keys?: readonly string[];
  values?: readonly unknown[];
  errors?: readonly (readonly ZodIssue[])[];
  unionErrors?: readonly { issues: readonly ZodIssue[] }[];
}

const RENAMED_CODES = new Map([
  ["invalid_value", "schema.invalid-enum-value"],
  ["invalid_literal", "schema.invalid-enum-value"],
  ["invalid_string", "schema.invalid-format"],
  ["invalid_date", "schema.invalid-type"],
  ["invalid_union_discriminator", "schema.invalid-union"],
]);

/** False for a branch that rejects the value's type or its discriminator. */
function isIntendedBranch(issues: readonly ZodIssue[], depth: number): boolean {
  return !issues.some(({ code, path, values }) => {
    const isMismatch = code === "invalid_literal" || (code === "invalid_value" && values?.length === 1);
    return path.length === depth ? code === "invalid_type" || isMismatch : path.length === depth + 1 && isMismatch;
  });
}

export function convertZodIssues(issues: readonly ZodIssue[], base: Path = []): LibraryIssue[] {
  const converted: LibraryIssue[] = [];
  for (const issue of issues) {
    const path = [...base, ...(issue.path as PathSegment[])];
    // Zod 4 writes a branch's paths from the union, and Zod 3 from the root.
    const intended =
      issue.errors?.filter((branch) => isIntendedBranch(branch, 0)) ??
      issue.unionErrors?.map((error) => error.issues).filter((branch) => isIntendedBranch(branch, issue.path.length));
    if (intended?.length === 1 && intended[0]?.length) {
      for (const inner of convertZodIssues(intended[0], issue.errors ? path : base)) converted.push(inner);
    } else if (issue.code === "unrecognized_keys") {
      for (const key of issue.keys ?? []) {
        converted.push({ code: "schema.undeclared-key", message: issue.message, path: [...path, key] });
      }
    } else {
      const name = issue.code ?? "custom";
      const code = RENAMED_CODES.get(name) ?? `schema.${name.replaceAll("_", "-")}`;
      converted.push({ code, message: issue.message, path });
    }
  }
  return converted;
}
