/** Tested in order against the text, with the contents of its strings removed. */
const SYNTAX_ERROR_CAUSES: [RegExp, string][] = [
  [/\r(?!\n)./, "its lines end in a lone carriage return"],
  [/^\p{Cc}\[\d/u, "it has terminal colour codes"],
  [/^```/m, "it has a Markdown code fence"],
  [/^(?:HTTP\/\d|httprr trace)/, "it is raw HTTP, with its headers"],
  [/^[[{]+\s*'/, "it is in single quotes, as Python prints a dict"],
  [/^[ \t]*(?:\/\/|\/\*|#)|[,{[] ?\/[/*]/m, "it has a comment"],
  [/[:,[]\s?-?(?:NaN|Infinity)\b/, "it has NaN or Infinity"],
  [/,\s*[\]}]/, "it has a trailing comma"],
  [/^[^"{}[\s][^"{}\n]*\{""/, "other text comes before the record"],
];

/** The number of leading characters that are inspected. */
const MAX_INSPECTED_LENGTH = 4000;

/** `: <cause>` for `text` that is not JSON, without quoting it. Empty when no common cause matches. */
export function describeSyntaxError(text: string, isTruncated: boolean): string {
  const structure = text.slice(0, MAX_INSPECTED_LENGTH).replace(/"(?:[^"\\\n]|\\.)*"?/g, '""');
  const cause =
    SYNTAX_ERROR_CAUSES.find(([pattern]) => pattern.test(structure))?.[1] ?? (isTruncated ? "it stops part-way" : "");
  return cause && `: ${cause}`;
}
