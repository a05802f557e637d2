export { BoundedCache } from "./bounded-cache.ts";
export { DAY_MS } from "./durations.ts";
export { CallpactError, getErrorMessage, isCallpactError } from "./errors.ts";
export {
  deduplicateFindings,
  defineFindings,
  type Finding,
  type FindingCatalog,
  type FindingDetails,
  getFindingKey,
  markEssential,
  type Severity,
} from "./finding.ts";
export { exceedsNestingLimit, findValueEnd, scanMembers, skipWhitespace } from "./json/json-scan.ts";
export {
  convertBigintsToNumbers,
  convertBigintsToRawJson,
  formatJson,
  isSameJsonText,
  parseJson,
  stringifyJson,
  toCanonicalJson,
  tryParseJson,
} from "./json/json-text.ts";
export {
  formatPath,
  getJsonType,
  getOwnProperty,
  getValueAtPath,
  isArray,
  isJsonEqual,
  isNonEmptyArray,
  isObject,
  isPlainObject,
  type JsonObject,
  type JsonType,
  type Path,
  type PathSegment,
  setOwnProperty,
  toPathKey,
} from "./json/json-value.ts";
export { patchJson } from "./json/patch-json.ts";
export { findShadowedMembers, type ShadowedMember } from "./json/shadowed-members.ts";
export { compareText } from "./text/compare-text.ts";
export { formatCount, formatNumber } from "./text/format-count.ts";
export { computeFnvHash } from "./text/hash-fnv.ts";
export { computeNameSimilarity, findNearestName, suggestName } from "./text/nearest-name.ts";
export { toUnicodeEscape } from "./text/to-unicode-escape.ts";
export { truncateText } from "./text/truncate-text.ts";
