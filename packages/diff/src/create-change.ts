import type { SchemaSide } from "@callpact/core/internal";
import { computeFnvHash, formatPath, truncateText } from "@callpact/utils";
import type { Change } from "./change.ts";
import { ANY_ITEM, ANY_KEY, type PathStep } from "./narrowings/schema-narrowing.ts";
import type { FixedRule, MessageParams } from "./rules/change-rule.ts";
import { FIXED_RULES } from "./rules/fixed-rules.ts";

/** A change, with the path that a failing call is matched against. */
export interface LocatedChange {
  change: Change;
  steps: readonly PathStep[];
  /** For a rename, the new name's path, where a call fails when that property is required. */
  alternateSteps?: readonly PathStep[];
  /** It would be breaking, but the baseline marked it deprecated. */
  isDeprecated?: true;
}

export interface ChangeLocation {
  tool: string;
  side?: SchemaSide;
  steps?: readonly PathStep[];
}

/** `items[*].sku`; `labels.*` for any key of a record. */
export function formatSteps(steps: readonly PathStep[]): string {
  return steps
    .map((step, index) => {
      const text = step === ANY_ITEM ? "[*]" : step === ANY_KEY ? "*" : step === "*" ? '["*"]' : formatPath([step]);
      return index === 0 || text.startsWith("[") ? text : `.${text}`;
    })
    .join("");
}

/** Truncates both texts. When they share a long prefix, both start shortly before their first difference. */
function truncateParams({ subject, alternative }: MessageParams): MessageParams {
  if (alternative === undefined) return { subject: truncateText(subject) };
  let prefixLength = 0;
  while (prefixLength < subject.length && subject[prefixLength] === alternative[prefixLength]) prefixLength++;
  const truncate = (text: string): string =>
    truncateText(prefixLength > 80 ? `…${text.slice(prefixLength - 30)}` : text);
  return { subject: truncate(subject), alternative: truncate(alternative) };
}

export function createChange(
  ruleOrId: FixedRule | keyof typeof FIXED_RULES,
  { tool, side, steps = [] }: ChangeLocation,
  params: MessageParams = { subject: "" },
  extra: Partial<Change> = {},
): LocatedChange {
  const { id, level, formatMessage } = typeof ruleOrId === "string" ? FIXED_RULES[ruleOrId] : ruleOrId;
  const path = formatSteps(steps);
  // An output's change is described from the old schema's side, so both `subject` and `alternative` identify it.
  const terms = [id, tool, side, path, params.subject, params.alternative, ...(params.hashes ?? [])];
  const message = formatMessage(truncateParams(params));
  const fingerprint = computeFnvHash(JSON.stringify(terms));
  const definedEntries = Object.entries(extra).filter(([, value]) => value !== undefined);
  const change = { id, level, tool, ...(side && { side }), path, message, fingerprint };
  return { steps, change: { ...change, ...Object.fromEntries(definedEntries) } };
}

export const UNDECIDED_MESSAGE = "Nothing was found that it breaks, but that could not be ruled out.";

export function markUndecided(change: Change): void {
  Object.assign(change, {
    level: "behavior",
    undecided: true,
    message: `${change.message} ${UNDECIDED_MESSAGE}`,
  });
}

/** Lowers `breaking` to `behavior` for the removal of something that the baseline marked deprecated. */
export function downgradeDeprecated({ change, ...location }: LocatedChange): LocatedChange {
  if (change.level !== "breaking") return { change, ...location };
  const message = `${change.message} The baseline marked it deprecated.`;
  return { ...location, isDeprecated: true, change: { ...change, level: "behavior", message } };
}
