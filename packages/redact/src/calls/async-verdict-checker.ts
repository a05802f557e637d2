import type { ToolContract } from "@callpact/core";
import { checkValue } from "@callpact/core/internal";
import { toCanonicalJson } from "@callpact/utils";
import { TextHash, ValueTable } from "../matching/value-table.ts";
import type { RedactionSession } from "../redaction-session.ts";

/**
 * Validates calls against asynchronous schemas after their placeholders are chosen. A valid call whose placeholders
 * fail in the first pass gets the schema's examples in the second.
 */
export class AsyncVerdictChecker {
  readonly #session: RedactionSession;
  readonly #pendingCalls: [contract: ToolContract, before: unknown, after: unknown][] = [];
  readonly #exampleCallHashes = new ValueTable();

  constructor(session: RedactionSession) {
    this.#session = session;
  }

  addCall(contract: ToolContract, before: unknown, after: unknown): void {
    if (before !== after) this.#pendingCalls.push([contract, before, after]);
  }

  needsExamples(contract: ToolContract, original: unknown): boolean {
    return this.#exampleCallHashes.size > 0 && this.#exampleCallHashes.find(hashCall(contract, original)) > 0;
  }

  /** Adds to `changedVerdictTools` each tool with a call whose verdict cannot be preserved. */
  async checkPendingCalls(changedVerdictTools: Set<string>): Promise<void> {
    const { options, isCollecting } = this.#session;
    for (const [contract, before, after] of this.#pendingCalls.splice(0)) {
      const isValid = async (value: unknown): Promise<boolean> =>
        (await checkValue(contract.input, value, { ...options, exact: true })).ok;
      if (changedVerdictTools.has(contract.name)) continue;
      const wasValid = await isValid(before);
      if (wasValid === (await isValid(after))) continue;
      if (!isCollecting || !wasValid) changedVerdictTools.add(contract.name);
      else if (!this.needsExamples(contract, before)) this.#exampleCallHashes.add(hashCall(contract, before));
    }
  }
}

function hashCall({ name }: ToolContract, value: unknown): TextHash {
  const text = toCanonicalJson([name, value]);
  return new TextHash().reset(0).extend(text, text.length);
}
