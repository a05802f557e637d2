import { BoundedCache, CallpactError, type Finding, suggestName } from "@callpact/utils";
import { createContractFinding } from "./findings.ts";
import { isToolContract, type ToolContract } from "./tool-contract.ts";

export type Contracts = readonly ToolContract[] | Readonly<Record<string, ToolContract>>;

/** Finds the contract for a call's name. */
export class ContractRegistry {
  readonly contracts: readonly ToolContract[];
  /** One for each name that several contracts share. */
  readonly findings: Finding[];
  readonly #byName = new Map<string, ToolContract>();
  readonly #ambiguous = new Set<string>();
  readonly #suggestions = new BoundedCache<string, string | undefined>(1000);
  readonly #prefix: string;

  constructor(contracts: Contracts, options: { namePrefix?: string } = {}) {
    this.contracts = isToolContract(contracts) ? [contracts] : [...new Set(Object.values(contracts))];
    this.#prefix = options.namePrefix ?? "";
    for (const contract of this.contracts) {
      if (!isToolContract(contract)) {
        const message = "Each contract must come from defineToolContract or createTool.";
        throw new CallpactError(createContractFinding("contract.invalid", { message }));
      }
      if (this.#byName.has(contract.name)) this.#ambiguous.add(contract.name);
      else this.#byName.set(contract.name, contract);
    }
    this.findings = [...this.#ambiguous].map((contractName) =>
      createContractFinding("contract.duplicate-name", {
        message: `More than one tool is named ${contractName}.`,
        suggestion: "Rename or remove all but one.",
        contractName,
      }),
    );
  }

  /** Also finds a name under the prefix that a client adds. */
  get(name: string): ToolContract | undefined {
    const exact = this.#byName.get(name);
    if (exact || this.#prefix === "" || !name.startsWith(this.#prefix)) return exact;
    return this.#byName.get(name.slice(this.#prefix.length));
  }

  isAmbiguous(contract: ToolContract): boolean {
    return this.#ambiguous.size > 0 && this.#ambiguous.has(contract.name);
  }

  /** `Did you mean …?` for a name that no contract has. */
  suggestName(name: string): string | undefined {
    return this.#suggestions.getOrInsertComputed(name, () => suggestName(name, this.#byName.keys()));
  }
}
