import { getKeyTraits } from "../key-traits.ts";
import { type Span, shiftSpans } from "../span.ts";
import { type AssignedValue, isCall, isExpression, readAssignedValue, type ValueSyntax } from "./assigned-value.ts";
import { findFieldSpans } from "./credential-fields.ts";
import type { CredentialKind } from "./credential-names.ts";
import { isFilePath, isGenerated, isPasswordLike } from "./credential-values.ts";

/** Labels of a password that are not identifiers. */
const PASSWORD_LABEL_SOURCE = "identified by|mot de passe|contraseña|пароль|密码|密碼|パスワード|비밀번호";
const PASSWORD_LABEL_PATTERN = new RegExp(`(?:${PASSWORD_LABEL_SOURCE})$`, "i");
/** Names that introduce a credential in one syntax only: two URL parameters, and a `login` call. */
const CONTEXTUAL_NAME_PATTERN = /^(?:code|appid)$|login$/i;
/** The end of a name that may be a credential's, where something follows that could be its value. */
const NAME_END_PATTERN = new RegExp(
  String.raw`(?:${PASSWORD_LABEL_SOURCE}|key|token|secret|pass|pwd?\b|psk|senha|auth|cred|cookie|sig(?:nature)?\b|sess(?:ion)?id|jwt|_pat\b|_phrase|(?:code|appid)(?==)|login(?=\())[\w-]{0,32}(?=[\s"'\x60\]<>:=*(：])`,
  "gi",
);
const NAME_START_PATTERN = /(?<=(?:^|[^\w.-])([\w.-]{0,80}))/y;
/** The word before a name that is written with a space, as in `API key`. */
const PRECEDING_WORD_PATTERN = /(?:^|[^\w-])([A-Za-z]{2,20}) $/;
const CONTEXT_LENGTH = 24;
/** A value is judged by this many characters, so that rejected values cost constant time each. */
const WINDOW_LENGTH = 512;

interface AssignmentSyntax {
  /** Matches the name, whose value is then secret whatever the kind of the name. */
  secretName?: RegExp;
  /** Matches the text before the name. */
  before?: RegExp;
  /** Matches from the end of the name to the start of the value. */
  separator: RegExp;
  value: ValueSyntax;
  /** `literal` takes any value, `code` rejects expressions and prose, and `prose` needs a password-like value. */
  context: "literal" | "code" | "prose";
}

/** In order of precedence. */
const ASSIGNMENT_SYNTAXES: AssignmentSyntax[] = [
  // URL parameters, form bodies and connection strings.
  { before: /[?&#]$|&amp;$/, separator: /^=/, value: "query", context: "literal" },
  { before: /\w;(?:[A-Z][a-z]+ )?$|=[^\s;]*; $/, separator: /^=/, value: "connection", context: "literal" },
  // A multipart field.
  {
    before: /name="$/,
    separator: /^"(?:\r?\n[\w-]+:[^\r\n]*)*\r?\n\r?\n/,
    value: "line",
    context: "literal",
  },
  // A name and a value as two attributes or members, or as two elements.
  {
    before: /(?:name|key|id)["']? ?[:=] ?["']?$/i,
    separator: /^["']?,?\s+["']?value["']? ?[:=] ?|^["'],["']value["']:/i,
    value: "word",
    context: "literal",
  },
  {
    before: />$/,
    separator: /^<\/(?:name|key)>\s*<(?:value|string)>/i,
    value: "element",
    context: "literal",
  },
  // An XML element, named by its tag or an attribute.
  {
    before: /<(?:\w+:)?$|(?:name|key)=["']$/,
    separator: /^["']?(?: [\w:]+="[^"]*")*>\s*(?:<!\[CDATA\[)?/,
    value: "element",
    context: "literal",
  },
  // Two arguments or a tuple: `setHeader("x-api-key", "…")`.
  {
    before: /[([]b?["']#?$/,
    separator: /^["'], ?(?=b?["'][^"']*["'][)\]])/,
    value: "word",
    context: "prose",
  },
  // A user and a password: `auth=("ada", "…")`, `NetworkCredential("ada", "…")`.
  {
    secretName: /auth$|credentials?$|login$/i,
    separator: /^(?: ?= ?)?\(["'][^"'\s]*["'], ?(?=["'])/,
    value: "word",
    context: "literal",
  },
  // A setter: `.setPassword("…")`, `.apiKey("…")`.
  {
    secretName: /(?:(?:set|with)\w*|\.)(?:password|api_?key|(?:access|auth)_?token|secret(?:_?key)?)$/i,
    separator: /^\((?=["'][^"'\s]+["']\))/,
    value: "word",
    context: "literal",
  },
  // A row of a Markdown table.
  { before: /\| *(?:\w+ )?$/, separator: /^ *\| */, value: "word", context: "prose" },
  // A YAML block scalar or list item on the next line.
  { separator: /^: *(?:[|>][-+]?\r?\n +|\r?\n *- (?![\w-]+:\s))/, value: "word", context: "code" },
  // JSON, YAML, TOML, INI, environment files, headers and source code.
  {
    separator:
      /^["'`]?\]?(?:\*\*)?(?:: ?&?[A-Za-z]+(?= =))?[ \t]*(?::=|=>|=(?![=~])|:(?!:|\/\/)|：)(?:\*\*(?= ))?[ \t]*(?:\[(?=["']))?/,
    value: "word",
    context: "code",
  },
  // A flag and its argument, a sentence, `.netrc` and SQL.
  { separator: /^ +(?:(?:for|of) \S+ )?(?:is:? |was |to |as )?(?![-(])/, value: "word", context: "prose" },
];

/** Words that follow `password:` in a type annotation, a form or a message. */
const DESCRIPTION_PATTERN =
  /^(?:str|string|bytes|text|varchar|int|integer|number|bool|boolean|any|object|secretstr|unknown|await|new|not|missing|invalid|incorrect|wrong|expired|changed|updated|reset|set|unset|empty|blank|enabled|disabled|ok|valid|never|always|unchanged|[^\p{L}\p{N}]{1,3})$/iu;
/** What `the password is …` ends in when it describes the password. */
const ADJECTIVE_PATTERN =
  /(?:ed|[dkltsv]en|[ae]nt|ive|[ao]ry|[ai]ble|ing|al|ous|ic|ect|id|ly|less|ful|ure|ate|ong|ique|here)$|^(?:short|right|ready|below|above|simple|complex|secret|stale|known|unknown|shown|unsafe|false|enough|weaker|longer|shorter|better|obsolete|lowercase|uppercase)$/i;
const STOP_WORD_PATTERN =
  /\b(?:the|an?|of|to|for|and|or|is|are|in|on|if|it|be|not|with|your|you|must|should|used?|this|that|from|when|flag|option|argument|parameter|instead)\b/i;

interface Assignment {
  name: string;
  kind: CredentialKind;
  syntax: AssignmentSyntax;
  before: string;
  separator: string;
}

/** Whether an unquoted `value` in code or prose, followed by `rest`, is a literal password. */
function isLiteralPassword({ name, separator, before }: Assignment, value: string, rest: string): boolean {
  if (DESCRIPTION_PATTERN.test(value) || isFilePath(value) || /^[[{]$|^[[{]\W/.test(value)) return false;
  // Environment variables and flags take no expressions.
  if (separator === "=" && /^[A-Z\d_]+$|^-/.test(name) && !/[(,] ?$/.test(before)) return true;
  // After `=` with no spaces, a semicolon ends a connection string's field, not a statement.
  if (isExpression(name, value, separator === "=" ? rest.replace(/^;/, "") : rest)) return false;
  return separator === "=" || isPasswordLike(value) || !/^ +[^\s#]/.test(rest) || /^ +[\w-]+[:=]/.test(rest);
}

function isCredentialInProse(
  { name, kind, separator }: Assignment,
  value: string,
  isQuoted: boolean,
  rest: string,
): boolean {
  if (/^--?\w/.test(name) && kind === "secret" && separator.trim() === "")
    return isQuoted || !(STOP_WORD_PATTERN.exec(value)?.[0] === value || /^[A-Z_]+$/.test(value) || isFilePath(value));
  if (name.startsWith("--") && kind === "ambiguous") return isPasswordLike(value);
  if (isGenerated(value, 20)) return true;
  if (kind !== "secret") return false;
  const isStated = / (?:is|was):? $/.test(separator);
  if (isQuoted && (isStated || /PASSWORD$|^password$|^identified|^IDENTIFIED/.test(name)) && !/\s/.test(value))
    return true;
  const isLastWord = /^[A-Za-z]{5,}$/.test(value) && /^[.,!]?$|^[.,!] /.test(rest);
  if (isStated && isLastWord && /password$/i.test(name))
    return !DESCRIPTION_PATTERN.test(value) && !ADJECTIVE_PATTERN.test(value);
  return (
    (isStated && /^\d{4,}$/.test(value)) || (isPasswordLike(value) && !/^\d+-[a-z]+$|[=:]\**$|\*\*$|\]\(/.test(value))
  );
}

/** The secret parts of the value that `assignment` introduces, as offsets into `text`. */
function findValueSpans(assignment: Assignment, text: string, assigned: AssignedValue): Span[] {
  const { start, end, isQuoted } = assigned;
  const { kind, syntax, name, separator } = assignment;
  const value = text.slice(start, end);
  const rest = text.slice(end, end + CONTEXT_LENGTH).split(/\r|\n|\\n/, 1)[0] ?? "";
  const valueSpans = [{ start, end }];
  if (kind === "authorization" || kind === "cookie") return shiftSpans(findFieldSpans(kind, value, false), start);
  if (!isQuoted && syntax.context !== "literal" && isCall(value)) return [];
  // The closing quote of a string that ends in a label: `input("Password: ")`.
  if (isQuoted && /^(?:[),;\]}]+(?:\s|$)|\s|[,:] ?$)/.test(value)) return [];
  if (syntax.context === "prose") return isCredentialInProse(assignment, value, isQuoted, rest) ? valueSpans : [];
  if (kind === "header") return syntax.value === "query" && isGenerated(value, 12) ? valueSpans : [];
  if (/pwd$/i.test(name) && isFilePath(value)) return [];
  if (kind === "secret" && !isQuoted && syntax.context === "code") {
    const isLineStart = /(?:^|\n)[ \t-]*$/.test(assignment.before);
    const phrase = isLineStart && /^[a-z]+(?: [a-z\d]+){2,}(?=\r?\n|$)/.exec(text.slice(start, start + 120))?.[0];
    if (phrase && !STOP_WORD_PATTERN.test(phrase)) return [{ start, end: start + phrase.length }];
    return isLiteralPassword(assignment, value, rest) ? valueSpans : [];
  }
  if (kind === "secret" && isQuoted && separator.includes(":") && isSentence(value)) return [];
  if (!isQuoted && syntax.context === "code" && isExpression(name, value, rest) && !isGenerated(value)) return [];
  return findFieldSpans(kind, value, false).length > 0 ? valueSpans : [];
}

/** A label or a description, such as `"password": "The password of the user"`. */
const isSentence = (value: string): boolean =>
  / /.test(value) && /(?:password|key|token|secret)\b/i.test(value) && STOP_WORD_PATTERN.test(value);

function classifyName(name: string, before: string): CredentialKind | undefined {
  if (PASSWORD_LABEL_PATTERN.test(name)) return "secret";
  if (CONTEXTUAL_NAME_PATTERN.test(name)) return "header";
  const qualifier = /^(?:key|token|secret|pass|authorization)$/i.test(name) && PRECEDING_WORD_PATTERN.exec(before)?.[1];
  const isQualified = qualifier && (!/^auth/i.test(name) || /^(?:prior|payment)$/i.test(qualifier));
  return getKeyTraits(isQualified ? `${qualifier.toLowerCase()}_${name}` : name).credential;
}

function findAssignedSpans(text: string, nameStart: number, nameEnd: number): Span[] {
  const name = text.slice(nameStart, nameEnd);
  const before = text.slice(Math.max(nameStart - CONTEXT_LENGTH, 0), nameStart);
  const kind = classifyName(name, before);
  if (!kind) return [];
  const window = text.slice(nameEnd, nameEnd + WINDOW_LENGTH);
  for (const syntax of ASSIGNMENT_SYNTAXES) {
    if (syntax.secretName?.test(name) === false) continue;
    const separator = syntax.before?.test(before) === false ? undefined : syntax.separator.exec(window)?.[0];
    if (separator === undefined) continue;
    const isHeader = (kind === "authorization" || kind === "cookie") && syntax.value === "word";
    const valueSyntax = isHeader ? "line" : syntax.value;
    const assignment = { name, kind: syntax.secretName ? "secret" : kind, syntax, before, separator };
    const findSpans = (source: string): [AssignedValue | undefined, Span[]] => {
      let value = readAssignedValue(source, separator.length, valueSyntax);
      if (value && kind === "authorization") value = trimAuthorization(source, value);
      return [value, value ? findValueSpans(assignment, source, value) : []];
    };
    const [value, windowSpans] = findSpans(window);
    const isTruncated = windowSpans.length > 0 && (value?.end ?? 0) > WINDOW_LENGTH - CONTEXT_LENGTH;
    return shiftSpans(isTruncated ? findSpans(text.slice(nameEnd))[1] : windowSpans, nameEnd);
  }
  return [];
}

/** Ends the value after its scheme and token, unless the scheme takes a list of parameters. */
function trimAuthorization(text: string, value: AssignedValue): AssignedValue {
  const header = text.slice(value.start, value.end);
  if (/^\S+ \w+=["\w]/.test(header)) return value;
  return { ...value, end: value.start + (/^(?:[A-Za-z-]{1,12} +)?[^\s,;]*/.exec(header)?.[0].length ?? 0) };
}

/** Finds the values assigned to credential-like names, in any of `SYNTAXES`. */
export function findAssignedCredentials(text: string): Span[] {
  const spans: Span[] = [];
  NAME_END_PATTERN.lastIndex = 0;
  for (let match = NAME_END_PATTERN.exec(text); match; match = NAME_END_PATTERN.exec(text)) {
    NAME_START_PATTERN.lastIndex = match.index;
    const prefix = NAME_START_PATTERN.exec(text)?.[1];
    if (prefix === undefined) continue;
    for (const span of findAssignedSpans(text, match.index - prefix.length, NAME_END_PATTERN.lastIndex)) {
      spans.push(span);
      NAME_END_PATTERN.lastIndex = span.end;
    }
  }
  return spans;
}
