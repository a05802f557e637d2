import { describeConstraint, findViolatedKeyword, getAllowedValues, hasType, type Shape } from "@callpact/schema";
import {
  getJsonType,
  getValueAtPath,
  isJsonEqual,
  isObject,
  type Path,
  suggestName,
  tryParseJson,
} from "@callpact/utils";
import type { LibraryIssue } from "../adapters/schema-adapter.ts";
import { describeExpectation, type Expectation, getShapeExpectation } from "./expectation.ts";
import type { Issue } from "./issue.ts";

type Explanation = Omit<Issue, "path">;

/** Codes whose message is derived from the schema and the value, so that it is the same for every library. */
const GENERIC_CODES = new Set([undefined, "schema.invalid-type", "schema.invalid-enum-value", "schema.invalid-union"]);

export function createKeyIssue(path: Path, hint: string | undefined): Issue {
  return {
    code: "schema.undeclared-key",
    message: `Undeclared key.${hint ? ` ${hint}` : ""}`,
    path: [...path],
  };
}

export function createUndeclaredKeyIssue(root: Shape, args: unknown, path: Path): Issue {
  const parentPath = path.slice(0, -1);
  const parent = getValueAtPath(args, parentPath);
  const shape = root.at(parentPath, args)?.settle(parent);
  const keySchema = shape?.keyword("propertyNames");
  const recordKeys = (isObject(keySchema) && getAllowedValues(keySchema)) || [];
  const declared = [...(shape?.declaredNames ?? []), ...recordKeys.map(String)];
  const hint = declared.length === 0 ? "No keys are declared here." : suggestName(String(path.at(-1)), declared);
  return createKeyIssue(path, hint);
}

/** The type of the JSON array or object that a string holds, if it holds one. */
function getEncodedType(value: unknown): "array" | "object" | undefined {
  if (typeof value !== "string" || !/^\s*[[{]/.test(value)) return undefined;
  const parsed = tryParseJson(value);
  return parsed === undefined ? undefined : Array.isArray(parsed) ? "array" : "object";
}

function explainInvalidValue(expectation: Expectation, value: unknown): Explanation | undefined {
  const { types, values } = expectation;
  const expected = `Expected ${describeExpectation(expectation)}`;
  if (values) {
    if (values.some((allowed) => isJsonEqual(allowed, value))) return undefined;
    const names = values.filter((allowed) => typeof allowed === "string");
    const hint = typeof value === "string" && values.length > 1 ? suggestName(value, names) : undefined;
    return { code: "schema.invalid-enum-value", message: `${expected}.${hint ? ` ${hint}` : ""}` };
  }
  if (!types || hasType(types, value)) return undefined;
  const encoded = getEncodedType(value);
  const type = getJsonType(value);
  const message =
    encoded && types.includes(encoded)
      ? `${expected}, received a string that holds a JSON ${encoded}. Send the ${encoded} itself, not its text.`
      : `${expected}, received ${type === "integer" ? "number" : type}.`;
  return { code: "schema.invalid-type", message };
}

/** For a library that gives no codes. */
function explainConstraint(shape: Shape, value: unknown): Explanation | undefined {
  const settled = shape.settle(value);
  for (const part of settled.parts) {
    const violated = findViolatedKeyword(part, value);
    // The name of a format is clearer than its pattern.
    const keyword = part.format && (violated === undefined || violated === "pattern") ? "format" : violated;
    const constraint = keyword && describeConstraint(keyword, part[keyword]);
    if (constraint) return { code: constraint.code, message: `Expected ${constraint.phrase}.` };
  }
  return undefined;
}

/** The discriminator values of all branches, for a discriminator that matches none. */
function getTagExpectation(root: Shape, args: unknown, path: Path): Expectation | undefined {
  const parentPath = path.slice(0, -1);
  const parent = root.at(parentPath, args);
  if (!parent?.branches || path.length === 0) return undefined;
  const tags = parent
    .candidates(getValueAtPath(args, parentPath))
    .map((branch) => branch.property(String(path.at(-1))))
    .map((tag) => tag && getShapeExpectation(tag).values);
  return tags.every(Boolean) ? { types: undefined, values: [...new Set(tags.flat())] } : undefined;
}

/** Converts a library's issue to callpact's code and message, derived from the schema and the value. */
export function explainIssue(root: Shape, args: unknown, issue: LibraryIssue): Issue {
  const { code, message } = issue;
  const path = [...issue.path];
  if (code === "schema.undeclared-key") return createUndeclaredKeyIssue(root, args, path);
  const missingCode = code === "schema.required-field-missing";
  if (code !== undefined && !GENERIC_CODES.has(code) && !missingCode) return { code, message, path };

  const value = getValueAtPath(args, path);
  const shape = root.at(path, args);
  const inObject = path.length > 0 && isObject(getValueAtPath(args, path.slice(0, -1)));
  if (!shape && inObject && value !== undefined && code === undefined)
    return createUndeclaredKeyIssue(root, args, path);

  const expectation = getTagExpectation(root, args, path) ?? (shape && getShapeExpectation(shape));
  if (value === undefined && inObject) {
    const expected = expectation && describeExpectation(expectation);
    const detail = expected ? ` Expected ${expected}.` : "";
    return { code: "schema.required-field-missing", message: `Missing required field.${detail}`, path };
  }
  // A transform can move the value, and then the path does not exist in the arguments.
  const located = value !== undefined || path.length === 0;
  const explained =
    (located && expectation ? explainInvalidValue(expectation, value) : undefined) ??
    (code === undefined && shape ? explainConstraint(shape, value) : undefined);
  if (explained) return { ...explained, path };
  if (code === "schema.invalid-union")
    return {
      code,
      message: "Matches none of the allowed shapes, or more than one where only one may match.",
      path,
    };
  return { code: code ?? "schema.custom", message, path };
}
