export interface InitAction {
  action: "created" | "updated" | "skipped";
  reason?: string;
}

export interface SetupReportFields {
  init?: {
    dryRun: boolean;
    force: boolean;
    files: (InitAction & { path: string })[];
    packageScripts: (InitAction & { name: string })[];
    nextSteps: string[];
  };
  generatedTests?: {
    outFile: string;
    dryRun: boolean;
    checked: boolean;
    captureFiles: string[];
    created: boolean;
    updated: boolean;
    unchanged: boolean;
  };
}
