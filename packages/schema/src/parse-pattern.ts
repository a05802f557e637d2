import { type AST, RegExpParser } from "@eslint-community/regexpp";

/** Parses in Unicode mode if that accepts `source`, as `toRegExp` compiles it. Throws when it is malformed. */
export function parsePattern(source: string): { ast: AST.Pattern; isUnicode: boolean } {
  const parseInMode = (isUnicode: boolean): ReturnType<typeof parsePattern> => ({
    ast: new RegExpParser().parsePattern(source, 0, source.length, { unicode: isUnicode }),
    isUnicode,
  });
  try {
    return parseInMode(true);
  } catch {
    return parseInMode(false);
  }
}
