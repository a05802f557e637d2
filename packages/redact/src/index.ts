export type { CapturePass, PassListener } from "./capture/capture-pass.ts";
export { type CaptureRedactor, RedactionRun } from "./capture/capture-redactor.ts";
export { collectSecrets, type SecretSources } from "./credentials/collect-secrets.ts";
export { createRedactionFinding } from "./findings.ts";
export { omitSecretValues } from "./omit-secret-values.ts";
export type { RedactionConfig } from "./redaction-config.ts";
export type { RedactorOptions } from "./redaction-rules.ts";
export { createRedactor, type Redactor } from "./redactor.ts";
export { createReplyRedactor, type ReplyRedactor } from "./reply-redactor.ts";
