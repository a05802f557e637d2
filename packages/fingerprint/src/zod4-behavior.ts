import type { SchemaSide } from "@callpact/core/internal";
import type { JsonObject } from "@callpact/utils";
import { getSignificantFlags, listZodChildNodes, type NodeBehavior } from "./schema-behavior.ts";

/** The parts of a Zod 4 schema or check that are read here. */
export interface Zod4Node {
  _zod: {
    def: JsonObject & { type?: string; check?: string; checks?: Zod4Node[] };
    check?: unknown;
    propValues?: Record<string, Set<unknown> | undefined>;
  };
}

const METADATA_CHECKS = new Set(["describe", "meta"]);
const COMPARISON_CHECK_PATTERN = /^(less_than|greater_than|multiple_of|number_format|(min|max)_length|length_equals)$/;
const UNREPRESENTED_FORMAT_OPTIONS = ["protocol", "hostname", "normalize", "alg", "position"];

function listCheckBehaviors({ _zod: { def, check } }: Zod4Node, type: string | undefined): NodeBehavior["behaviors"] {
  const { check: name = "", when, fn } = def;
  if (METADATA_CHECKS.has(name)) return [];
  if (name === "custom") return [{ kind: "refinement", terms: when ? [fn ?? check, when] : (fn ?? check) }];
  if (name === "overwrite") return [{ kind: "overwrite", terms: def.tx }];
  if (name === "string_format") {
    const flags =
      def.pattern instanceof RegExp && (def.format === "regex" || fn) ? getSignificantFlags(def.pattern) : "";
    if (flags) return [{ kind: "regex-flags", terms: flags }];
    if (fn && !def.pattern) return [{ kind: "refinement", terms: fn }];
    const options = UNREPRESENTED_FORMAT_OPTIONS.filter((option) => def[option] !== undefined);
    return options.map((option) => ({ kind: "constraint", terms: [option, def[option]] }));
  }
  if (COMPARISON_CHECK_PATTERN.test(name) && type !== "date" && type !== "bigint") return [];
  const { error: _error, when: _when, abort: _abort, ...options } = def;
  return [{ kind: "constraint", terms: options }];
}

function describePipe(def: JsonObject, side: SchemaSide): NodeBehavior {
  const [first, second] = [def.in, def.out] as [Zod4Node, Zod4Node];
  const behaviors: NodeBehavior["behaviors"] = def.transform ? [{ kind: "transform", terms: def.transform }] : [];
  if (first._zod.def.type === "transform") {
    return {
      behaviors: [{ kind: "preprocess", terms: first._zod.def.transform }],
      children: [{ node: second }],
    };
  }
  if (second._zod.def.type === "transform") return { behaviors, children: [{ node: first }, { node: second }] };
  // JSON Schema shows only one end of the pipe.
  const [exposed, hidden] = side === "input" ? [first, second] : [second, first];
  return {
    behaviors: [...behaviors, { kind: "pipe", terms: hidden }],
    children: [{ node: exposed }],
  };
}

function describeType(node: Zod4Node, side: SchemaSide): NodeBehavior {
  const { def } = node._zod;
  if (def.type === "pipe") return describePipe(def, side);
  const children = listZodChildNodes(node, (branch) => {
    const tags = typeof def.discriminator === "string" && (branch as Zod4Node)._zod.propValues?.[def.discriminator];
    return tags ? [...tags] : undefined;
  });
  if (def.type === "transform") return { behaviors: [{ kind: "transform", terms: def.transform }], children };
  return { behaviors: def.type === "catch" ? [{ kind: "catch", terms: def.catchValue }] : [], children };
}

/** Zod 4 and Zod Mini. */
export function describeZod4Node(node: Zod4Node, side: SchemaSide): NodeBehavior {
  const { def } = node._zod;
  const { behaviors, children } = describeType(node, side);
  // A format such as `z.url()`, and `z.custom()`, is a schema and a check at once.
  const checks = [...(def.check ? [node] : []), ...(def.checks ?? [])];
  const checkBehaviors = checks.flatMap((check, index) =>
    listCheckBehaviors(check, def.type).map(({ kind, terms }) => {
      // `.trim().min(1)` differs from `.min(1).trim()`.
      const earlierChecks = checks.slice(0, index).map(({ _zod }) => _zod.def.check);
      return { kind, terms: kind === "overwrite" ? [terms, earlierChecks] : terms };
    }),
  );
  const coercion: NodeBehavior["behaviors"] = def.coerce === true ? [{ kind: "coercion", terms: def.type }] : [];
  return { behaviors: [...coercion, ...behaviors, ...checkBehaviors], children };
}
