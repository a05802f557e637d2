import type { ReadOptions, ToolContract, ValidationSettings } from "@callpact/core";
import { ContractRegistry } from "@callpact/core/internal";
import type { Shape } from "@callpact/schema";
import { collectSensitiveNames, findSensitiveNames, tryGetInputShape } from "./calls/sensitive-fields.ts";
import { parsePath, type Segment } from "./paths/parse-path.ts";
import { type PathPattern, PathState } from "./paths/path-state.ts";
import type { RedactionConfig } from "./redaction-config.ts";

/** A whole config can be passed. */
export interface RedactorOptions extends RedactionConfig, ValidationSettings {
  namePrefix?: string;
  normalization?: Pick<ReadOptions, "generic">;
  contracts?: readonly ToolContract[];
  /**
   * Literal values to remove wherever they occur, such as the result of `collectSecrets`. A single word, such as
   * the dummy key `ollama`, is removed only after a credential noun: `API key: ollama`.
   */
  secrets?: readonly string[] | undefined;
}

export interface ConfiguredPath {
  text: string;
  segments: Segment[];
  tool: string | undefined;
}

/** The rules for the arguments of one tool. */
export interface ToolRules {
  contract: ToolContract | undefined;
  shape: Shape | undefined;
  /** The names of its sensitive fields, if it has any. */
  sensitiveNames: readonly string[] | undefined;
  start: PathState;
  /** The start state for data without a schema: the paths, and every key with a sensitive field's name. */
  nameBased: PathState;
  /** Whether any path or sensitive mark may select a value in the arguments. */
  hasSelectors: boolean;
}

/** The keys under which formats store a call's arguments. */
const ARGUMENT_KEYS = ["arguments", "args", "input", "params", "parameters"];
const EMPTY_CONTRACTS: readonly ToolContract[] = [];
const EMPTY_SETTINGS = {};

/** The compiled config and contracts. It holds no captured data, so redactors can share it. */
export class RedactionRules {
  readonly paths: readonly ConfiguredPath[];
  readonly registry: ContractRegistry;
  /** Whether a path selects the id of a call. */
  readonly selectsIds: boolean;
  readonly #globalPatterns: readonly PathPattern[];
  #start: PathState | undefined;
  readonly #argumentKeys: ReadonlySet<Segment>;
  readonly #prefix: string;
  readonly #tools = new Map<string, ToolRules>();
  #unknownToolRules: ToolRules | undefined;
  #allSensitiveNames: string[] | undefined;

  constructor({ redaction, contracts = EMPTY_CONTRACTS, namePrefix = "", normalization }: RedactorOptions) {
    const lists = [[undefined, redaction?.paths ?? []] as const, ...Object.entries(redaction?.tools ?? {})];
    this.paths = lists.flatMap(([tool, paths]) => paths.map((text) => ({ text, tool, segments: parsePath(text) })));
    this.registry = new ContractRegistry(contracts, { namePrefix });
    this.#prefix = namePrefix;
    const generic = normalization?.generic?.argumentsPath.split(".").slice(-1) ?? [];
    this.#argumentKeys = new Set([...ARGUMENT_KEYS, ...generic]);
    this.#globalPatterns = this.paths
      .filter(({ tool }) => !tool)
      .map((source) => ({ source, segments: source.segments }));
    this.selectsIds = PathState.fromPatterns(this.#globalPatterns).followKey("id").isSelected;
  }

  /** The start state outside calls. Results do not name their tool, so sensitive output fields match by name. */
  get start(): PathState {
    return (this.#start ??= PathState.fromPatterns([
      ...this.#globalPatterns,
      ...this.#toNamePatterns(collectSensitiveNames(this.registry.contracts, "output")),
    ]));
  }

  /** Whether any path or sensitive mark is configured, in addition to credential detection. */
  get hasSelectors(): boolean {
    return this.paths.length > 0 || this.hasToolRules;
  }

  /** Whether some rule applies only once a call's tool is known. */
  get hasToolRules(): boolean {
    return this.paths.some(({ tool }) => tool) || this.#getAllSensitiveNames().length > 0;
  }

  getToolRules(name: string): ToolRules {
    const cached = this.#tools.get(name);
    if (cached) return cached;
    const contract = this.registry.get(name);
    const names = [name, contract?.name, name.startsWith(this.#prefix) && name.slice(this.#prefix.length)];
    const toolPaths = this.paths.filter(({ tool }) => !tool || names.includes(tool));
    // An unknown name may be a misspelling, so the paths of every registered tool apply to it.
    if (!contract && toolPaths.every(({ tool }) => !tool)) {
      const registeredPaths = this.paths.filter(({ tool }) => !tool || this.registry.get(tool));
      return (this.#unknownToolRules ??= this.#compileTool(undefined, registeredPaths));
    }
    const rules = this.#compileTool(contract, toolPaths);
    this.#tools.set(name, rules);
    return rules;
  }

  #compileTool(contract: ToolContract | undefined, paths: readonly ConfiguredPath[]): ToolRules {
    const shape = tryGetInputShape(contract);
    const sensitiveNames = shape && findSensitiveNames(shape);
    const patterns = paths.flatMap((source): PathPattern[] => {
      const { segments } = source;
      // A path to the arguments in one format also matches the arguments in every other format.
      const keyIndex = segments.findIndex((segment) => this.#argumentKeys.has(segment));
      const rest = segments.slice(keyIndex + 1);
      const hasAlias = keyIndex !== -1 && (rest.length > 0 || segments[keyIndex] === "arguments" || keyIndex > 0);
      return [{ source, segments }, ...(hasAlias ? [{ source, segments: ["arguments", ...rest] }] : [])];
    });
    const names = shape ? (sensitiveNames ?? []) : this.#getAllSensitiveNames();
    const byName = this.#toNamePatterns(names);
    const nameBased = PathState.fromPatterns([...patterns, ...byName]).followKey("arguments");
    const start = shape && byName.length > 0 ? PathState.fromPatterns(patterns).followKey("arguments") : nameBased;
    const hasSelectors = patterns.length + byName.length > 0 || sensitiveNames !== undefined;
    return { contract, shape, sensitiveNames, start, nameBased, hasSelectors };
  }

  #toNamePatterns(names: readonly string[]): PathPattern[] {
    return names.map((name) => ({ source: this, segments: [name] }));
  }

  #getAllSensitiveNames(): string[] {
    return (this.#allSensitiveNames ??= collectSensitiveNames(this.registry.contracts, "input"));
  }
}

const rulesCache = new WeakMap<object, { cacheKey: unknown[]; rules: RedactionRules }>();

/** Compiles the rules, cached by the identity of the contracts and settings. */
export function compileRules(options: RedactorOptions): RedactionRules {
  const { contracts = EMPTY_CONTRACTS, redaction = EMPTY_SETTINGS, namePrefix, normalization } = options;
  const cacheKey = [contracts.length, redaction, namePrefix, normalization];
  const cached = rulesCache.get(contracts);
  if (cached?.cacheKey.every((item, index) => item === cacheKey[index])) return cached.rules;
  const rules = new RedactionRules(options);
  rulesCache.set(contracts, { cacheKey, rules });
  return rules;
}
