import { isArray } from "@callpact/utils";
import { flattenRefs, isLegacyDialect } from "./flatten-refs.ts";
import type { JsonSchema } from "./json-schema.ts";
import { filterKeywords } from "./keyword-table.ts";
import { walkSchema } from "./subschemas.ts";

const POST_DRAFT_07_KEYWORDS = filterKeywords(({ isAfterDraft07 }) => isAfterDraft07);

/** The first keyword of a later draft in a draft-07 schema. `ResolvedSchema` reads it, but a validator does not. */
export function findUnenforcedKeyword(root: JsonSchema): string | undefined {
  let isDraft07 = isLegacyDialect(root);
  let unenforcedKeyword: string | undefined;
  walkSchema(flattenRefs(root), (schema) => {
    isDraft07 ||= isArray(schema.items);
    unenforcedKeyword ??= POST_DRAFT_07_KEYWORDS.find((keyword) => schema[keyword] !== undefined);
  });
  return isDraft07 ? unenforcedKeyword : undefined;
}
