import { type Finding, formatPath } from "@callpact/utils";
import { checkValue } from "../validation/check-value.ts";
import type { ValidationSettings } from "../validation/issue.ts";
import { createContractFinding } from "./findings.ts";
import type { ToolContract } from "./tool-contract.ts";

export async function checkExamples(contract: ToolContract, settings: ValidationSettings): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [index, example] of contract.examples.entries()) {
    const outcome = await checkValue(contract.input, example, { ...settings, exact: true });
    for (const { message, path } of outcome.ok ? [] : outcome.issues) {
      const details = { message: `Example ${index + 1}: ${message}`, path: formatPath(path) || undefined };
      findings.push(createContractFinding("schema.example-invalid", details));
    }
  }
  return findings;
}
