export interface EmittedTest {
  /** The import specifier: `callpact/vitest` or `@callpact/vitest`. */
  from: string;
  /** Provider packages to import, when `from` has none built in. */
  providers: readonly { packageName: string; exportName: string }[];
  /** The project's directory, relative to the test file. */
  root: string;
  config?: string;
  /** Without them, the test reads every suite that the config has when it runs. */
  suites?: readonly string[];
}

/** Identifies a test file that callpact may replace. */
const EMITTED_TEST_HEADER = "// Written by `callpact generate-tests`.";

export function emitTest({ from, providers, root, config, suites }: EmittedTest): string {
  const quote = (text: string): string => JSON.stringify(text);
  const options = [
    `root: ${quote(root)}`,
    config !== undefined && `config: ${quote(config)}`,
    suites && `suites: [${suites.map(quote).join(", ")}]`,
    providers.length > 0 && `providers: [${providers.map(({ exportName }) => exportName).join(", ")}]`,
  ];
  return [
    EMITTED_TEST_HEADER,
    "// It finds the captures when it runs, and makes one test of each call.",
    ...providers.map(({ packageName, exportName }) => `import { ${exportName} } from ${quote(packageName)};`),
    `import { describeCaptures } from ${quote(from)};`,
    "",
    `describeCaptures({ ${options.filter(Boolean).join(", ")} });`,
    "",
  ].join("\n");
}

/** The text without what a formatter changes: white space, quote style, commas and semicolons. */
function joinTokens(text: string): string {
  return (text.match(/"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[^\s;,]/g) ?? [])
    .map((token) => token.replace(/^'(.*)'$/, '"$1"'))
    .join("");
}

/** Whether two emitted tests differ only as a formatter would make them. */
export function isSameEmittedTest(left: string, right: string): boolean {
  return joinTokens(left) === joinTokens(right);
}

/** What `emitTest` writes, as joined tokens with no comments and with every string emptied. */
const EMITTED_CODE_PATTERN =
  /^(?:import\{\w+\}from"")+describeCaptures\(\{(?:(?:root|config):""|suites:\[(?:"")*\]|providers:\[\w*\])*\}\)$/;

/** Whether `text` is a test that `emitTest` wrote, with no code of the user's added to it. */
export function isEmittedTest(text: string): boolean {
  const code = joinTokens(text.replace(/^\s*\/\/.*/gm, "")).replace(/"(?:\\.|[^"\\])*"/g, '""');
  return text.trimStart().startsWith(EMITTED_TEST_HEADER) && EMITTED_CODE_PATTERN.test(code);
}
