import { getObjectsAtPath } from "../models/connector-helpers.ts";
import type { ToolCall } from "../reading/tool-call.ts";
import type { ToolResult } from "./tool-result.ts";

export interface Responder {
  /** The trace format whose replies it answers: a call's `source`. */
  readonly format: string;
  /** The reason not to run this reply's calls, if doing so would execute them twice. */
  objection?(reply: unknown): string | undefined;
  /**
   * The messages to append after the model's turn. Results are in call order, and there is at least one.
   * `reply` tells a vendor's APIs apart where they share a format.
   */
  resultMessages(results: readonly ToolResult[], reply?: unknown): unknown[];
}

/** The id of a call as an object to spread, since some providers send none and refuse an empty one. */
export const pickCallId = ({ id }: ToolCall): { id?: string } => (id === undefined ? {} : { id });

/** An error message if `reply`, or a list of its chunks, has more than one choice under `key`. */
export function describeMultipleChoices(reply: unknown, key: string): string | undefined {
  const indexes = [reply]
    .flat()
    .flatMap((chunk) => getObjectsAtPath(chunk, key).map(({ index }, position) => position || (index ?? 0)));
  return new Set(indexes).size > 1
    ? "The reply holds several alternative answers. Pass the one that you chose."
    : undefined;
}
