export { BehaviorComparison } from "./behavior/behavior-comparison.ts";
export { type Change, type ChangeLevel, type Mention, type VersionBump } from "./change.ts";
export { type DiffOptions, diffTools, ToolDiff } from "./diff-tools.ts";
export { namePattern } from "./mentions.ts";
export { applyWaivers, suggestBump } from "./verdict.ts";
export { type Waiver } from "./waiver.ts";
