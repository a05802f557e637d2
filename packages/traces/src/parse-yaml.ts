import { READING_LIMITS } from "@callpact/core/provider";
import { getErrorMessage, isArray, isObject, type ShadowedMember } from "@callpact/utils";
import type * as Yaml from "yaml";
import { createFailedBatch, createLimitFinding, createUndecodableFinding } from "./findings.ts";
import { isUtf8, loadYaml } from "./node-builtins.ts";
import { applyEdits, computeYamlEdits, type TextEdit } from "./patch-yaml.ts";
import { isExactMode, type TraceBatch, type TraceOptions, type TraceRecord } from "./trace.ts";
import { narrowBigInt, walkYamlNodes } from "./yaml-nodes.ts";

/** Ruby writes `!binary` where others write `!!binary`. */
const RUBY_BINARY_TAG: Yaml.ScalarTag = { tag: "!binary", resolve: (text) => Buffer.from(text, "base64") };

function narrowIntegers(value: unknown, depth = 0): void {
  if ((!isObject(value) && !isArray(value)) || value instanceof Uint8Array || depth > READING_LIMITS.depth) return;
  for (const [key, item] of Object.entries(value)) {
    if (typeof item === "bigint") Object.defineProperty(value, key, { value: narrowBigInt(item) });
    else narrowIntegers(item, depth + 1);
  }
}

/** Older libyaml, under Ruby and Python, leaves the quote that closes a string of several lines unindented, which YAML 1.2 forbids. */
const indentClosingQuotes = (text: string): string => text.replace(/^'(?=[,}\]]|\r?$)/gm, `${" ".repeat(16)}'`);

/** Runs the library's lexer and parser, and throws before excessive nesting exhausts memory. */
function* tokenizeYaml(text: string, lineCounter: Yaml.LineCounter, comments: TextEdit[]): Generator<Yaml.CST.Token> {
  const { CST, Lexer, Parser } = loadYaml();
  const parser = new Parser(lineCounter.addNewLine);
  lineCounter.addNewLine(0);
  let previous = "";
  for (const lexeme of new Lexer().lex(text)) {
    const { offset } = parser;
    if (lexeme.startsWith("#") && previous !== CST.SCALAR)
      comments.push({ start: offset + 1, end: offset + lexeme.length, replacement: lexeme.slice(1) });
    previous = lexeme;
    yield* parser.next(lexeme);
    if (parser.stack.length > READING_LIMITS.depth) throw new RangeError("Nesting limit exceeded.");
  }
  yield* parser.end();
}

function findShadowedPairs({ items }: Yaml.YAMLMap, document: Yaml.Document): ShadowedMember[] {
  const last = new Map(items.map((pair) => [String(pair.key), pair]));
  return items.flatMap((pair) =>
    last.get(String(pair.key)) !== pair && loadYaml().isNode(pair.value)
      ? [{ path: [String(pair.key)], value: pair.value.toJS(document) as unknown }]
      : [],
  );
}

export function parseYaml(bytes: Buffer, options: TraceOptions): TraceBatch {
  const { Composer, isMap, isSeq, LineCounter } = loadYaml();
  const text = indentClosingQuotes(bytes.toString());
  const lineCounter = new LineCounter();
  const getLine = (offset: number): number => lineCounter.linePos(offset).line;
  const exact = isExactMode(options);
  try {
    const settings = { uniqueKeys: false, logLevel: "silent", intAsBigInt: exact } as const;
    const comments: TextEdit[] = [];
    const composer = new Composer({ ...settings, customTags: [RUBY_BINARY_TAG] });
    const documents = [...composer.compose(tokenizeYaml(text, lineCounter, comments))];
    const [error] = documents.flatMap((document) => document.errors);
    if (error) {
      const message = `The cassette is not valid YAML (${error.code.toLowerCase().replaceAll("_", " ")}).`;
      return createFailedBatch(createUndecodableFinding(message, { line: getLine(error.pos[0]) }));
    }
    const records = documents.map((document): TraceRecord => {
      const value: unknown = document.toJS({ maxAliasCount: READING_LIMITS.yamlAliases });
      if (exact) narrowIntegers(value);
      const lines = new Map<unknown, number>();
      const shadowed: ShadowedMember[] = [];
      walkYamlNodes(document.contents, value, (node, item) => {
        if (!isMap(node) || !node.range) return isSeq(node);
        if (options.rewrite) shadowed.push(...findShadowedPairs(node, document));
        lines.set(item, getLine(node.range[0]));
        return true;
      });
      const line = lines.get(value) ?? 1;
      return { value, line, lineOf: (node) => lines.get(node), ...(shadowed.length > 0 && { shadowed }) };
    });
    const commentRecords = (options.rewrite ? comments : []).map(
      ({ start, replacement }): TraceRecord => ({ value: replacement, line: getLine(start), part: "text" }),
    );
    const render = (): Buffer => {
      const edited = comments.flatMap((comment, index) =>
        commentRecords[index]?.changed ? [{ ...comment, replacement: String(commentRecords[index].value) }] : [],
      );
      const edits = [...computeYamlEdits(text, documents, records), ...edited];
      return edits.length > 0 ? Buffer.from(applyEdits(text, edits)) : bytes;
    };
    const allRecords = [...commentRecords, ...records];
    if (options.rewrite && !isUtf8(bytes)) for (const record of allRecords) record.binary = true;
    return { records: allRecords, findings: [], render };
  } catch (error) {
    if (/unresolved alias/i.test(getErrorMessage(error)))
      return createFailedBatch(createUndecodableFinding("The cassette has a YAML alias with no anchor."));
    const limit =
      error instanceof RangeError
        ? `${READING_LIMITS.depth} levels of nesting`
        : `${READING_LIMITS.yamlAliases} YAML alias expansions`;
    return createFailedBatch(createLimitFinding(`The cassette is past the limit of ${limit}.`));
  }
}
