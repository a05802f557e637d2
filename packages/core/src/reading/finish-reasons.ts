import type { JsonObject } from "@callpact/utils";
import type { EndReason, ReplyEnd } from "./trace-format.ts";

/** Creates a format's parser of finish reasons. `complete` is its allowlist: an unlisted value is `unknown`. */
export function createFinishReasonParser(
  finishReasons: Partial<Record<EndReason, readonly string[]>>,
): (finishReason: unknown) => ReplyEnd | undefined {
  const reasons = new Map(
    Object.entries(finishReasons).flatMap(([reason, list]) =>
      list.map((finishReason) => [finishReason, reason as EndReason]),
    ),
  );
  return (detail) => {
    if (!detail) return undefined;
    if (typeof detail !== "string") return { reason: "unknown" };
    const reason = reasons.get(detail);
    if (reason) return { reason, detail };
    // `detail` is printed unredacted, so it must be an identifier.
    return /^[a-z][a-z_-]{0,39}$/i.test(detail) ? { reason: "unknown", detail } : { reason: "unknown" };
  };
}

/** In lower case and without separators, since frameworks change both. */
const parseNormalizedReason = createFinishReasonParser({
  complete: [
    "stop",
    "endturn",
    "stopsequence",
    "eos",
    "eostoken",
    "complete",
    "completed",
    "toolcall",
    "toolcalls",
    "tooluse",
    "functioncall",
    "requiresaction",
  ],
  "token-limit": [
    "length",
    "modellength",
    "maxtokens",
    "maxoutputtokens",
    "incomplete",
    "modelcontextwindowexceeded",
    "contextexceeded",
  ],
  refused: [
    "contentfilter",
    "contentfiltered",
    "refusal",
    "guardrailintervened",
    "blocked",
    "safety",
    "recitation",
    "blocklist",
    "prohibitedcontent",
    "spii",
  ],
  malformed: ["malformedfunctioncall", "malformedtooluse", "schemaenforcementfailed"],
  interrupted: ["error", "failed", "cancelled", "aborted", "timeout", "servertimeout"],
  paused: ["pauseturn", "compaction"],
});

/** Parses the finish reason of any provider, for frameworks, telemetry and logs that pass it through. */
export function parseAnyFinishReason(finishReason: unknown): ReplyEnd | undefined {
  if (typeof finishReason !== "string" || finishReason.length > 40) return parseNormalizedReason(finishReason);
  const normalized = finishReason
    .toLowerCase()
    .replace(/^finishreason\.|[_-]/g, "")
    // Merging chunks concatenates a finish reason that several of them have.
    .replace(/^(.+?)\1+$/, "$1");
  const end = parseNormalizedReason(normalized);
  return end?.detail ? { reason: end.reason, detail: finishReason } : end;
}

/** The finish reason of an object, under any provider's key. */
export const getFinishReason = (node: JsonObject): unknown =>
  node.finish_reason ?? node.stop_reason ?? node.finishReason ?? node.stopReason ?? node.done_reason;
