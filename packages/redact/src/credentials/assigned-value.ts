import { toSnakeCase } from "./credential-names.ts";

/** What ends an unquoted value: whitespace, the next URL parameter, a semicolon, a closing tag or the line's end. */
export type ValueSyntax = "word" | "query" | "connection" | "element" | "line";

export interface AssignedValue {
  start: number;
  end: number;
  isQuoted: boolean;
}

const QUOTED_VALUE_PATTERN =
  /[bfru]?(?:"{1,3}((?:[^"\\\n]|\\[^\n])*)|'{1,3}((?:[^'\\\n]|\\[^\n]|''(?=\w))*)|`([^`\n]*)|“([^”\n]*))/dy;
const EMPTY_QUOTES_PATTERN = /(?:""(?!")|''(?!'))/y;
/** A backslash that does not begin a JSON escape. */
const BACKSLASH_SOURCE = String.raw`\\(?![nrtu"'\\/\s])`;
const TEMPLATE_SOURCE = String.raw`\$?\{\{[^{}\n]{1,80}\}\}|\$\([^()\n]{1,80}\)|<[A-Za-z _-]{1,60}>|\[[A-Za-z _-]{1,60}\]`;
const UNQUOTED_PATTERNS: Record<ValueSyntax, RegExp> = {
  word: new RegExp(
    String.raw`(?:${TEMPLATE_SOURCE})(?!\w)|(?:(?![;&,][\w.-]{1,40}[=:]|</|&&)[^\s"'\x60\\]|(?<![([,=])["'](?=[A-Za-z\d])|${BACKSLASH_SOURCE})+`,
    "y",
  ),
  query: /[^\s"'`\\&#<>]+/y,
  connection: new RegExp(String.raw`\{[^{}\n]*\}|(?:[^\s"'\x60\\;]| (?=[^\s;="']{1,40};)|${BACKSLASH_SOURCE})+`, "y"),
  element: /(?:(?!\]\]>)[^<\r\n])+(?=\s{0,80}(?:<\/|\]\]>))|[^\s<]{256,}$/y,
  line: /(?:[^\r\n"'`\\]|["'](?<==["'])[^"'\r\n]{0,200}["'])+/y,
};
const BRACKET_PAIRS = ["()", "[]", "{}", "<>"];

/** The length of `value` without the punctuation of the sentence or expression around it. */
function getUnpunctuatedLength(value: string): number {
  const closers = BRACKET_PAIRS.filter((pair) => !value.includes(pair.charAt(0))).map((pair) => pair[1]);
  const trailing = `,;. ${closers.join("")}`;
  let length = value.length;
  while (length > 0 && trailing.includes(value.charAt(length - 1))) length--;
  return value.endsWith("...") ? value.length : length;
}

/** Reads the quoted or unquoted value that starts at `offset`. */
export function readAssignedValue(text: string, offset: number, syntax: ValueSyntax): AssignedValue | undefined {
  EMPTY_QUOTES_PATTERN.lastIndex = QUOTED_VALUE_PATTERN.lastIndex = UNQUOTED_PATTERNS[syntax].lastIndex = offset;
  if (EMPTY_QUOTES_PATTERN.test(text)) return undefined;
  const quoted = syntax === "element" ? undefined : QUOTED_VALUE_PATTERN.exec(text)?.indices?.findLast(Boolean);
  if (quoted) return { start: quoted[0], end: quoted[1], isQuoted: true };
  const value = UNQUOTED_PATTERNS[syntax].exec(text)?.[0];
  if (value === undefined) return undefined;
  const length = syntax === "element" ? value.trimEnd().length : getUnpunctuatedLength(value);
  return { start: offset, end: offset + length, isQuoted: false };
}

const CALL_OR_INDEX_PATTERN =
  /^[A-Za-z_$][A-Za-z_]*(?:\d\d[a-z]*)?(?:(?:\??\.|::|->)[A-Za-z_]\w*)*!?[([<](?:\{?$|[)\]]|[\w$.,=:\][(]*[)\]>,]|[A-Za-z_.]+$)/;
const IDENTIFIER_PATH_PATTERN = /^[$@:*&]?[A-Za-z_]+(?:(?:\??\.|->)[A-Za-z_]+)*[!?]?$/;
const OBJECT_NAME_PATTERN =
  /^\W?(?:self|this|process|os|env|config|cfg|conf|settings|args|opts|options|params|req|request|var|local|data|props|ctx|user|form)\W/;
const CREDENTIAL_NOUN_PATTERN = /_(?:password|passwd|pass|pwd|key|token|secret|hash)$/;

/** Whether the unquoted `value` of `name`, followed by `rest`, is source code instead of a literal. */
export function isExpression(name: string, value: string, rest: string): boolean {
  if (!IDENTIFIER_PATH_PATTERN.test(value)) return false;
  const words = toSnakeCase(value);
  const hasSimilarName = words === toSnakeCase(name) || CREDENTIAL_NOUN_PATTERN.test(words);
  return hasSimilarName || OBJECT_NAME_PATTERN.test(value) || /^[,)]|^;\s*$|^ ?[}|?]/.test(rest);
}

/** Whether `value` calls a function or indexes a collection. */
export const isCall = (value: string): boolean => CALL_OR_INDEX_PATTERN.test(value);
