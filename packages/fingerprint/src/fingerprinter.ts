import type { ToolContract } from "@callpact/core";
import type { BehaviorFingerprint, BehaviorStep, ToolFingerprints } from "@callpact/core/internal";
import {
  CUSTOM_ADAPTER_KEY,
  FRAMEWORK_VALIDATOR_KEY,
  prepareSchema,
  type SchemaSide,
  WRAPPED_SCHEMA_KEY,
} from "@callpact/core/internal";
import { isLibrarySchema } from "@callpact/core/provider";
import { type JsonSchema, walkSchema } from "@callpact/schema";
import {
  compareText,
  computeFnvHash,
  isArray,
  isObject,
  type JsonObject,
  parseJson,
  toCanonicalJson,
} from "@callpact/utils";
import { CodeDescriber, createTraversal, type Traversal } from "./code-describer.ts";
import { fingerprintFields } from "./fingerprint-fields.ts";
import type { ChildNode, NodeBehavior } from "./schema-behavior.ts";
import { findShadowedBranches } from "./shadowed-branches.ts";
import { describeArkTypeNode, describeValibotNode, isArkTypeNode } from "./standard-behavior.ts";
import { describeZod3Node, type Zod3Node } from "./zod3-behavior.ts";
import { describeZod4Node, type Zod4Node } from "./zod4-behavior.ts";

/** A schema that many paths share is fingerprinted at this many, since their number can be exponential. */
const MAX_PATH_COUNT = 2000;
/** A lazy schema that is rebuilt on each call never repeats, so recursion is also cut at this depth. */
const MAX_PATH_LENGTH = 24;

/** Tagged branches are visited in the order of their tags, so that reordering them changes nothing. */
const compareBranches = (left: ChildNode, right: ChildNode): number =>
  compareText(toCanonicalJson([left.branch]), toCanonicalJson([right.branch]));

function omitAnnotations(schema: JsonSchema): unknown {
  const copy = parseJson(toCanonicalJson(schema)) as JsonSchema;
  walkSchema(copy, (node) => {
    for (const keyword of ["$schema", "title", "description", "examples", "default"]) delete node[keyword];
  });
  return copy;
}

/** Computes the fingerprints of contracts. Call `close` when done. */
export class Fingerprinter {
  readonly #describer = new CodeDescriber((schema, traversal) => this.#describeSchema(schema, traversal));

  fingerprintContract(contract: ToolContract): ToolFingerprints {
    const { approval, needsApproval } = contract as { approval?: unknown; needsApproval?: unknown };
    const fields = fingerprintFields({ approval, needsApproval, ...contract.extensions }, (value) =>
      this.#describer.describeValue(value, createTraversal()),
    );
    const input = this.#fingerprintSchema(contract.input, "input");
    const output = contract.output ? this.#fingerprintSchema(contract.output, "output") : [];
    return {
      ...(Object.keys(fields).length > 0 && { fields }),
      ...(input.length > 0 && { input }),
      ...(output.length > 0 && { output }),
    };
  }

  close(): void {
    this.#describer.close();
  }

  #fingerprintSchema(schema: object, side: SchemaSide): BehaviorFingerprint[] {
    if (WRAPPED_SCHEMA_KEY in schema) return this.#fingerprintSchema(schema[WRAPPED_SCHEMA_KEY] as object, side);
    const fingerprints = this.#collectBehaviors(schema, side);
    if (side === "input" && !(CUSTOM_ADAPTER_KEY in schema)) {
      for (const { path, keys } of findShadowedBranches(prepareSchema(schema).conversion.input().schema))
        fingerprints.push({ path, kind: "branch-order", hash: computeFnvHash(toCanonicalJson(keys)) });
    }
    // The sort is stable, so the behaviours at one path stay in the order in which they run.
    return fingerprints.sort((left, right) => compareText(toCanonicalJson(left.path), toCanonicalJson(right.path)));
  }

  /** Describes a schema that JSON Schema omits: the other end of a pipe, or one that a refinement calls. */
  #describeSchema(schema: object, traversal: Traversal): unknown {
    const behaviors = this.#collectBehaviors(schema, "input", traversal);
    const { vendor } = (schema as { "~standard"?: { vendor: string } })["~standard"] ?? {};
    // Valibot converts only a schema that was wrapped for it, but its nodes are plain data.
    const represented =
      vendor === "valibot"
        ? this.#describeValibotData(schema)
        : omitAnnotations(prepareSchema(schema).conversion.input().schema);
    return [represented, behaviors];
  }

  #describeValibotData(schema: object): unknown {
    return JSON.stringify(schema, (key, value: unknown) =>
      key === "message" || key === "~standard"
        ? undefined
        : value instanceof RegExp || typeof value === "bigint"
          ? String(value)
          : value,
    );
  }

  #describeNode(node: object, side: SchemaSide): NodeBehavior {
    if (FRAMEWORK_VALIDATOR_KEY in node) return this.#describeValidator(node[FRAMEWORK_VALIDATOR_KEY] as object);
    if (CUSTOM_ADAPTER_KEY in node) return { behaviors: [], children: [] };
    if ("_zod" in node) return describeZod4Node(node as Zod4Node, side);
    if ("_def" in node) return describeZod3Node(node as Zod3Node, side);
    if (isArkTypeNode(node)) return describeArkTypeNode(node);
    if ("~run" in node) return describeValibotNode(node as JsonObject);
    if (!isLibrarySchema(node)) return { behaviors: [], children: [] };
    return this.#describeValidator(Reflect.get(node["~standard"], "validate"));
  }

  /** A framework's wrapper is replaced by the schema that it calls, whose behaviours have paths. */
  #describeValidator(validate: object): NodeBehavior {
    if (isLibrarySchema(validate)) return { behaviors: [], children: [{ node: validate }] };
    const [schema, secondSchema] = this.#describer.isLibraryFunction(validate)
      ? this.#describer.listCapturedValues(validate).filter(isLibrarySchema)
      : [];
    return schema && !secondSchema && isObject(schema) && ("_zod" in schema || "_def" in schema)
      ? { behaviors: [], children: [{ node: schema }] }
      : { behaviors: [{ kind: "refinement", terms: validate }], children: [] };
  }

  #collectBehaviors(root: object, side: SchemaSide, outerTraversal?: Traversal): BehaviorFingerprint[] {
    const fingerprints: BehaviorFingerprint[] = [];
    const ancestors = new Map<unknown, { isRecursive: boolean }>();
    const visitCounts = new Map<unknown, number>();

    const visit = (node: unknown, path: BehaviorStep[], branches: unknown[]): void => {
      if (Object(node) !== node) return;
      const ancestor = ancestors.get(node);
      if (ancestor) ancestor.isRecursive = true;
      const visitCount = (visitCounts.get(node) ?? 0) + 1;
      if (ancestor || visitCount > MAX_PATH_COUNT || path.length > MAX_PATH_LENGTH) return;
      visitCounts.set(node, visitCount);
      const state = { isRecursive: false };
      ancestors.set(node, state);
      const firstIndex = fingerprints.length;
      const { behaviors, children } = this.#describeNode(node as object, side);
      for (const { node: child, step, branch } of children.toSorted(compareBranches)) {
        visit(
          child,
          step === undefined ? path : [...path, step],
          branch === undefined ? branches : [...branches, branch],
        );
      }
      for (const { kind, terms } of behaviors) {
        const traversal = outerTraversal ?? createTraversal();
        const hash = computeFnvHash(toCanonicalJson([branches, this.#describer.describeValue(terms, traversal)]));
        const tags = branches.findLast(isArray)?.filter((tag) => tag !== undefined);
        fingerprints.push({
          path,
          kind,
          hash,
          ...(tags?.length && { tags }),
          ...(traversal.isPartial && { partial: true }),
        });
      }
      if (state.isRecursive) for (const fingerprint of fingerprints.slice(firstIndex)) fingerprint.recursive = true;
      ancestors.delete(node);
    };

    visit(root, [], []);
    return fingerprints;
  }
}
