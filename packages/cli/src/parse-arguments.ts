import { parseArgs } from "node:util";
import { createUsageError } from "@callpact/operations/internal";
import { suggestName } from "@callpact/utils";
import { type Command, listFlags } from "./command.ts";
import { GLOBAL_FLAGS } from "./shared-flags.ts";

const NUMERIC_VALUE_NAMES = ["n", "seconds", "0-1"];
const FINDING_ID_PATTERN = /^[a-z-]+\.[a-z-]+$/;

/** Each flag's value under its name in camelCase. */
export interface ParsedArguments extends Record<string, unknown> {
  inputs?: string[];
  tools?: string[];
  ignore?: string[];
  reporter?: string[];
  json?: boolean;
}

/** `argv` excludes the command's name. Node's tokenizer keeps values as text, where cac reads `007` as 7. */
export function parseArguments(command: Command, argv: readonly string[]): ParsedArguments {
  const flags = new Map(listFlags({ ...command.flags, ...GLOBAL_FLAGS }).map((flag) => [flag.name, flag]));
  const options = Object.fromEntries(
    flags.values().map(({ name, value }) => [name.slice(2), { type: value ? "string" : "boolean" } as const]),
  );
  const { tokens, positionals } = parseArgs({ args: argv, options, strict: false, tokens: true });
  const helpSuggestion = `Run \`callpact help ${command.name}\`.`;
  const parsed: ParsedArguments = {};
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { value, inlineValue } = token;
    const [name = ""] = (argv[token.index] as string).split("=");
    const flag = flags.get(name);
    if (!flag)
      throw createUsageError(
        `${command.name} has no ${name} flag.`,
        suggestName(name, [...flags.keys()]) ?? helpSuggestion,
      );
    const key = name.slice(2).replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    if (!flag.value) {
      if (value !== undefined) throw createUsageError(`${name} takes no value.`);
      parsed[key] = true;
    } else if (value === undefined || (!inlineValue && /^-./.test(value)))
      throw createUsageError(`${name} needs a value: <${flag.value}>.`);
    else if (flag.repeats) ((parsed[key] ??= []) as string[]).push(value);
    else if (key in parsed) throw createUsageError(`${name} can be given only once.`);
    else parsed[key] = NUMERIC_VALUE_NAMES.includes(flag.value) ? Number(value.trim() || Number.NaN) : value;
  }
  if (command.inputs) return { ...parsed, inputs: positionals };
  // A command without inputs reads `--ignore a.b c.d` as two finding ids.
  if (parsed.ignore && positionals.every((id) => FINDING_ID_PATTERN.test(id))) parsed.ignore.push(...positionals);
  else if (positionals.length > 0)
    throw createUsageError(`${command.name} takes no files, but got ${positionals[0]}.`, helpSuggestion);
  return parsed;
}
