import { CallpactError } from "@callpact/core";
import { tryParseJson } from "@callpact/utils";
import { createRedactionFinding } from "../findings.ts";

export const ANY_KEY: unique symbol = Symbol("*");
export const ANY_DEPTH: unique symbol = Symbol("**");

export type Segment = string | typeof ANY_KEY | typeof ANY_DEPTH;

const SEGMENT_PATTERN = /(?:^|\.)([^.[\]]+)|\.?\[(\*|\d+|"(?:[^"\\]|\\.)*"|'[^']*')\]/gy;

function toSegment(bare: string): Segment {
  return bare === "*" ? ANY_KEY : bare === "**" ? ANY_DEPTH : bare;
}

function parseSubscript(text: string): Segment {
  if (text.startsWith("'")) return text.slice(1, -1);
  if (!text.startsWith('"')) return toSegment(text);
  return (tryParseJson(text) as string | undefined) ?? text.slice(1, -1);
}

/** `a.b`, `a.*`, `a[*]`, `a[0]`, `a.**.b` or `a["b.c"]`. Throws `CallpactError` for anything else. */
export function parsePath(path: string): Segment[] {
  const text = path.trim().replace(/^\$(?:\.|(?=\[))/, "");
  const matches = [...text.matchAll(SEGMENT_PATTERN)];
  const length = matches.reduce((sum, [whole]) => sum + whole.length, 0);
  if (length > 0 && length === text.length && !text.startsWith("."))
    return matches.map(([, bare, subscript = ""]) => (bare ? toSegment(bare) : parseSubscript(subscript)));
  throw new CallpactError(
    createRedactionFinding("redaction.path-invalid", {
      message: `The redaction path ${JSON.stringify(path)} has an empty segment or an unmatched bracket.`,
      suggestion: 'Write it like arguments.email, rows[*].ssn, **.token or ["a.b"].',
      path,
    }),
  );
}
