import { CallpactError } from "@callpact/utils";
import { formatIssue, type Issue } from "../validation/issue.ts";
import { createContractFinding } from "./findings.ts";

export class ContractViolationError extends CallpactError {
  readonly issues: Issue[];

  constructor(contractName: string, issues: Issue[]) {
    const message = `Invalid arguments for ${contractName}:\n${issues.map(formatIssue).join("\n")}`;
    super(createContractFinding("contract.violated", { message, contractName }));
    this.name = "ContractViolationError";
    this.issues = issues;
  }
}
