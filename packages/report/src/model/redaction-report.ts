export interface RedactedFile {
  path: string;
  /** Absent when the file is redacted in place. */
  destination?: string;
  /** The file had a value to redact. */
  changed: boolean;
  replacements: number;
  /** It could not be rewritten safely, so it was left as it is. */
  refused?: true;
}

export interface NormalizedFile {
  inputPath: string;
  outputPath?: string;
  callsFound: number;
  callsWritten: number;
  /** Calls that are not function calls, such as free-text custom tools. */
  skipped: number;
  /** The fixture was, or would be, created or updated. */
  changed: boolean;
  replacements: number;
}

export interface RedactionReportFields {
  redaction?: { checked: boolean; dryRun: boolean; files: RedactedFile[] };
  normalization?: {
    /** `auto` when it is detected record by record. */
    format: string;
    includeSource: boolean;
    dryRun: boolean;
    checked: boolean;
    redacted: boolean;
    files: NormalizedFile[];
  };
}
