export type CheckStatus = "ok" | "warning" | "error";

export interface TargetResult {
  target: string;
  status: CheckStatus;
  /** A quarter of the definition's bytes. Absent for a tool that the target rejects. */
  tokens?: number;
}

export interface CheckSummary {
  asWritten: boolean;
  tools: { name: string; targets: TargetResult[] }[];
  /** All the tools in one request: the limits on their sum, and their total cost. */
  request: TargetResult[];
}

export interface ExportReportFields {
  /** From `export`: the definitions, ready to send. */
  tools?: object[];
  export?: { target: string; leftOut: string[] };
  check?: CheckSummary;
}
