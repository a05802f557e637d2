import { tryParseJson } from "@callpact/utils";

/** A key and its value as JSON, Python or JavaScript writes them. */
const KEY_VALUE_PATTERN =
  /(?:["']([^"'\\\s]{1,100})\\*["']|[({,] ?(\w{1,100})) ?[:=] ?\\*(?:"((?:[^"\\]|\\[^"]){1,2000})|'([^'\\]{1,2000})|([\w.+-]{0,64}[\d@][\w.@+-]{0,200}))/g;

/** Edits the values in text that looks like JSON or a call, and does not parse. */
export function editKeyValuePairs(text: string, edit: (key: string, value: string) => string): string {
  return text.replace(
    KEY_VALUE_PATTERN,
    (pair, ...[quoted, bare, double, single, unquoted]: (string | undefined)[]) => {
      const source = double ?? single ?? unquoted ?? "";
      const value = (double && (tryParseJson(`"${double}"`) as string | undefined)) ?? source;
      const edited = edit(quoted ?? bare ?? "", value);
      return edited === value ? pair : pair.slice(0, -source.length) + edited;
    },
  );
}

/** The offset of the arguments of a call embedded in `text`, such as an unparsed reply or an error, or -1. */
export function findArgumentsOffset(text: string): number {
  const match = text.includes("{") && /arguments\W{1,8}?(?=\{)/.exec(text);
  return match ? match.index + match[0].length : -1;
}
