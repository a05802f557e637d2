import { defineFindings } from "@callpact/utils";

export const createContractFinding = defineFindings({
  "contract.invalid": {
    severity: "error",
    title: "Not a tool contract",
    explanation: "An entry is neither a contract nor a tool that a provider recognises, or it has no name.",
  },
  "contract.duplicate-name": {
    severity: "error",
    title: "Duplicate tool name",
    explanation: "Two tools share a name, so a call cannot be matched to one. Calls to that name fail.",
  },
  "contract.async-schema": {
    severity: "error",
    title: "Asynchronous schema",
    explanation: "A synchronous function was given a schema with an async refinement. Use its `…Async` variant.",
  },
  "contract.violated": {
    severity: "error",
    title: "Arguments break the contract",
    explanation: "Thrown by a contract's `parse`. The error's `issues` say where and why.",
  },
  "schema.example-invalid": {
    severity: "error",
    title: "Example breaks its contract",
    explanation:
      "An example of the contract or of the config fails validation. Fixtures and docs are built from examples.",
  },
});
