import { createSnapshot, type ToolContract } from "@callpact/core";

/** `createSnapshot`, with each tool's `fingerprints`. It needs Node.js, and runs none of the contracts' code. */
export async function createFingerprintedSnapshot(
  contracts: readonly ToolContract[],
): Promise<ReturnType<typeof createSnapshot>> {
  // Only this function needs the JavaScript parser.
  const { Fingerprinter } = await import("./fingerprinter.ts");
  const { snapshot, findings } = createSnapshot(contracts);
  const contractsByName = new Map(contracts.map((contract) => [contract.name, contract]));
  const fingerprinter = new Fingerprinter();
  try {
    for (const tool of snapshot.tools) {
      const contract = contractsByName.get(tool.name) as ToolContract;
      const stored = contract.fingerprints;
      tool.fingerprints = stored === undefined ? fingerprinter.fingerprintContract(contract) : stored;
    }
  } finally {
    fingerprinter.close();
  }
  return { snapshot, findings };
}
