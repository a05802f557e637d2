import type { Finding } from "@callpact/core";
import type { Shape } from "@callpact/schema";
import { findNearestName, suggestName } from "@callpact/utils";
import { forEachField, tryGetInputShape } from "../calls/sensitive-fields.ts";
import { createRedactionFinding } from "../findings.ts";
import type { ConfiguredPath, RedactionRules } from "../redaction-rules.ts";
import type { PathState } from "./path-state.ts";

const MAX_KEY_COUNT = 5000;
/** A recursive schema has infinitely many fields. */
const MAX_FIELD_COUNT = 2000;

interface SchemaField {
  path: string;
  key: string | undefined;
  shape: Shape;
  state: PathState;
}

/** A tool's fields in breadth-first order, each with its path state. */
function listFields(shape: Shape, start: PathState): SchemaField[] {
  const fields: SchemaField[] = [{ path: "arguments", key: undefined, shape, state: start }];
  for (const field of fields) {
    if (fields.length > MAX_FIELD_COUNT) break;
    forEachField(field.shape, (child, key) => {
      const path = key === undefined ? `${field.path}[*]` : `${field.path}.${key}`;
      const state = key === undefined ? field.state.followItem(0) : field.state.followKey(key);
      fields.push({ path, key, shape: child, state });
    });
  }
  return fields;
}

/** Records which configured paths matched in a run, in order to report the others. */
export class PathUsage {
  /** The states at which a path selected something. */
  readonly matchedStates = new Set<PathState>();
  readonly #keys = new Set<string>();

  /** `key` must be a field name, since a suggestion may show it. */
  recordKey(key: string): void {
    if (this.#keys.size < MAX_KEY_COUNT) this.#keys.add(key);
  }

  findUnmatchedPaths(rules: RedactionRules): Finding[] {
    const used = new Set([...this.matchedStates].flatMap(({ matches }) => matches));
    if (rules.paths.every((path) => used.has(path))) return [];
    const fields = new Map<string, SchemaField[]>();
    for (const contract of rules.registry.contracts) {
      const shape = tryGetInputShape(contract);
      fields.set(contract.name, shape ? listFields(shape, rules.getToolRules(contract.name).start) : []);
    }
    const allFields = [...fields.values()].flat();
    for (const { state } of allFields) for (const path of state.matches) used.add(path);
    return rules.paths
      .filter((path) => !used.has(path))
      .map((path) => {
        const { text, tool } = path;
        const toolSuggestion = tool !== undefined && !fields.has(tool) ? suggestName(tool, fields.keys()) : undefined;
        const suggestion = toolSuggestion ?? this.#suggestPath(path, fields.get(tool ?? "") ?? allFields);
        return createRedactionFinding("redaction.path-unmatched", {
          message: `The path ${JSON.stringify(text)}${tool ? ` of ${tool}` : ""} matches no field of any contract and nothing in the input.`,
          path: text,
          ...(suggestion && { suggestion }),
          ...(tool && { contractName: tool }),
        });
      });
  }

  #suggestPath({ text, segments }: ConfiguredPath, fields: readonly SchemaField[]): string | undefined {
    const names = segments.filter((name): name is string => typeof name === "string" && !/^\d+$/.test(name));
    const declared = fields.flatMap(({ key }) => key ?? []);
    const candidates = ["arguments", ...declared, ...this.#keys];
    const respell = (part: string): string =>
      names.includes(part) ? (findNearestName(part, candidates) ?? part) : part;
    const respelled = text.replace(/[^.[\]"']+/g, respell);
    const last = names.at(-1);
    const relocated = fields.find(({ key }) => key === last)?.path ?? (last && this.#keys.has(last) ? last : text);
    const suggested = respelled === text ? relocated : respelled;
    return suggested === text ? undefined : `Did you mean ${JSON.stringify(suggested)}?`;
  }
}
