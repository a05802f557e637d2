export type { StringOptions } from "./build-string.ts";
export type { SampleCase } from "./case-generator.ts";
export { stringInFormat } from "./formats.ts";
export { type CaseOptions, sampleCases, sampleChanges } from "./sample-cases.ts";
export type { SampleOptions } from "./sample-options.ts";
export { sampleString, sampleValue, sampleValues } from "./sample-value.ts";
