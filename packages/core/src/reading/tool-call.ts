export type CallFaultCode =
  | "call.invalid-json"
  | "call.truncated"
  | "call.double-encoded"
  | "call.arguments-not-object"
  | "call.arguments-missing"
  | "call.name-missing"
  | "call.too-deep";

/** Why a call's arguments cannot be validated. The message never quotes them. */
export interface CallFault {
  code: CallFaultCode;
  message: string;
}

export interface ToolCall {
  name: string;
  /** An object, unless the call has a `fault`: then the raw text or value, as it was sent. */
  arguments: unknown;
  id?: string;
  /** The format it was read from. */
  source: string;
  fault?: CallFault;
  /** In a `ReadResult`, the index of the choice or candidate that made the call. Absent for the first. */
  choice?: number;
}
