export { fingerprintFields } from "./fingerprint-fields.ts";
export { createFingerprintedSnapshot } from "./fingerprinted-snapshot.ts";
