import type { SchemaSide } from "@callpact/core/internal";
import type { JsonObject } from "@callpact/utils";
import { getSignificantFlags, listZodChildNodes, type NodeBehavior } from "./schema-behavior.ts";

type Zod3Check = JsonObject & { kind: string };

/** The parts of a Zod 3 schema that are read here. */
export interface Zod3Node {
  _def: JsonObject & { typeName: string; checks?: Zod3Check[] };
}

const OVERWRITE_CHECKS = new Set(["trim", "toLowerCase", "toUpperCase"]);
const REPRESENTED_STRING_CHECKS = new Set("min max length startsWith endsWith email url uuid date duration".split(" "));

function listCheckBehaviors({ _def: { typeName, checks = [] } }: Zod3Node): NodeBehavior["behaviors"] {
  return checks.flatMap(({ message: _message, ...check }, index): NodeBehavior["behaviors"] => {
    const { kind } = check;
    if (typeName === "ZodNumber" || (typeName === "ZodString" && REPRESENTED_STRING_CHECKS.has(kind))) return [];
    if (OVERWRITE_CHECKS.has(kind))
      return [{ kind: "overwrite", terms: [kind, checks.slice(0, index).map((earlier) => earlier.kind)] }];
    if (kind === "regex") {
      const pattern = check.regex as RegExp;
      return getSignificantFlags(pattern) ? [{ kind: "regex-flags", terms: pattern }] : [];
    }
    if (kind === "includes" && check.position === undefined) return [];
    // These options are what `format: "date-time"` means.
    if (kind === "datetime" && check.offset === true && check.precision === null && !check.local) return [];
    return [{ kind: "constraint", terms: typeName === "ZodDate" ? [kind, new Date(check.value as number)] : check }];
  });
}

function describeType(node: Zod3Node, side: SchemaSide): NodeBehavior {
  const { _def: def } = node;
  const children = listZodChildNodes(node, (branch) =>
    def.optionsMap instanceof Map
      ? [...def.optionsMap].filter(([, option]) => option === branch).map(([tag]) => tag)
      : undefined,
  );
  switch (def.typeName) {
    case "ZodBranded":
      return { behaviors: [], children: [{ node: def.type }] };
    case "ZodPipeline": {
      const [exposed, hidden] = side === "input" ? [def.in, def.out] : [def.out, def.in];
      return { behaviors: [{ kind: "pipe", terms: hidden }], children: [{ node: exposed }] };
    }
    case "ZodEffects": {
      const effect = def.effect as JsonObject & { type: "refinement" | "transform" | "preprocess" };
      return { behaviors: [{ kind: effect.type, terms: effect.refinement ?? effect.transform }], children };
    }
    case "ZodCatch":
      return { behaviors: [{ kind: "catch", terms: def.catchValue }], children };
    default:
      return { behaviors: [], children };
  }
}

export function describeZod3Node(node: Zod3Node, side: SchemaSide): NodeBehavior {
  const { behaviors, children } = describeType(node, side);
  const { coerce, typeName } = node._def;
  const type = typeName.slice("Zod".length).toLowerCase();
  const coercion: NodeBehavior["behaviors"] = coerce === true ? [{ kind: "coercion", terms: type }] : [];
  return { behaviors: [...coercion, ...behaviors, ...listCheckBehaviors(node)], children };
}
