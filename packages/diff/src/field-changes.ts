import type { ToolDefinition } from "@callpact/core";
import { fingerprintFields } from "@callpact/fingerprint";
import { createChange, type LocatedChange } from "./create-change.ts";

function getFieldHashes({ fingerprints, extensions }: ToolDefinition): Map<string, string> {
  return new Map(Object.entries(fingerprints ? (fingerprints.fields ?? {}) : fingerprintFields(extensions)));
}

/** Changes to the fields that have no rule of their own. Values are never quoted, since they may be credentials. */
export function findFieldChanges(before: ToolDefinition, after: ToolDefinition): LocatedChange[] {
  if (before.fingerprints === null || after.fingerprints === null) return [];
  const [oldHashes, newHashes] = [getFieldHashes(before), getFieldHashes(after)];
  return [...new Set([...oldHashes.keys(), ...newHashes.keys()])].flatMap((name) => {
    const [oldHash, newHash] = [oldHashes.get(name), newHashes.get(name)];
    if (oldHash === newHash) return [];
    const verb = oldHash === undefined ? "was added" : newHash === undefined ? "was removed" : "changed";
    const params = { subject: `${name} ${verb}`, hashes: [oldHash, newHash] };
    return [createChange("field-changed", { tool: before.name }, params)];
  });
}
