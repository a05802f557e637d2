/** An intended change that does not fail `callpact diff`. */
export interface Waiver {
  /** As the report prints it beside the change. */
  fingerprint: string;
  reason: string;
}
