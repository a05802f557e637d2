import { isArray, isObject, suggestName } from "@callpact/utils";
import { createUsageError } from "./findings.ts";
import { type CommandName, OPTION_CONFLICTS, OPTION_SCHEMAS, type OptionType } from "./option-schemas.ts";

type UntypedOptions = Record<string, unknown>;

const getOptionSchema = (command: CommandName): Record<string, OptionType> => OPTION_SCHEMAS[command];
const toFlagName = (key: string): string => `--${key.replace(/[A-Z]/g, "-$&").toLowerCase()}`;

function getExpectedType(type: OptionType): string {
  if (type === "list") return "string[]";
  if (type === "providers") return "object[]";
  if (type === "boolean") return type;
  return typeof type === "string" || isArray(type) ? "string" : "number";
}

/**
 * Drops undefined values and empty arrays, and wraps single strings in arrays.
 * Throws `TypeError` for an unknown key or a wrong type.
 */
export function parseOptions(command: CommandName, options: unknown): UntypedOptions {
  if (!isObject(options)) throw new TypeError(`The options of ${command} must be an object.`);
  const schema = getOptionSchema(command);
  const parsed: UntypedOptions = {};
  for (const [key, rawValue] of Object.entries(options)) {
    if (rawValue === undefined) continue;
    if (!Object.hasOwn(schema, key))
      throw new TypeError(`${command} has no option ${key}. ${suggestName(key, Object.keys(schema)) ?? ""}`.trim());
    const expectedType = getExpectedType(schema[key] as OptionType);
    const value = expectedType === "string[]" && typeof rawValue === "string" ? [rawValue] : rawValue;
    const actualTypes = isArray(value) ? value.map((item) => `${typeof item}[]`) : [typeof value];
    if (actualTypes.some((type) => type !== expectedType) || isArray(value) !== expectedType.endsWith("[]"))
      throw new TypeError(`Option ${key} of ${command} must be of type ${expectedType}.`);
    if (actualTypes.length > 0) parsed[key] = value;
  }
  return parsed;
}

/** Throws a usage error for two options that exclude each other. */
export function checkOptionConflicts(command: CommandName, options: UntypedOptions): void {
  const isSet = (key: string): boolean => key in options && options[key] !== false;
  for (const [key, excludedKeys] of Object.entries(OPTION_CONFLICTS[command] ?? {})) {
    const excludedKey = isSet(key) && excludedKeys.find(isSet);
    if (excludedKey)
      throw createUsageError(`${toFlagName(key)} and ${toFlagName(excludedKey)} cannot be used together.`);
  }
}

/** Throws a usage error for a number outside its range, or a string outside its choices. */
export function checkOptionValues(command: CommandName, options: UntypedOptions): void {
  for (const [key, type] of Object.entries(getOptionSchema(command))) {
    const value = options[key];
    if (typeof type === "string" || value === undefined) continue;
    if ("min" in type) {
      const { min, max = Number.MAX_SAFE_INTEGER, integer } = type;
      if (Number(value) >= min && Number(value) <= max && (!integer || Number.isInteger(value))) continue;
      const bounds = type.max === undefined ? `of at least ${min}` : `from ${min} to ${max}`;
      throw createUsageError(`${toFlagName(key)} takes a ${integer ? "whole " : ""}number ${bounds}.`);
    }
    if (type.includes(value as string)) continue;
    const suggestion = suggestName(value as string, type);
    throw createUsageError(`${toFlagName(key)} takes one of: ${type.join(", ")}.`, suggestion);
  }
}
