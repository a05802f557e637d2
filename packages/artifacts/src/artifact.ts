import { hash } from "node:crypto";

export type ArtifactKind = "fixture" | "schema" | "doc" | "scenario" | "snapshot";

export interface Artifact {
  /** Relative to the output directory, with forward slashes. */
  path: string;
  kind: ArtifactKind;
  content: string;
}

/** SHA-256, in hexadecimal. */
export function hashText(text: string): string {
  return hash("sha256", text);
}
