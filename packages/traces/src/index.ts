export { endStreamsAfterRecord, feedReader, mayContainCalls } from "./feed-reader.ts";
export { hasNodeBuiltins } from "./node-builtins.ts";
export { createSyntaxFinding } from "./parse-document.ts";
export type { LineBatch } from "./parse-lines.ts";
export { parseLineChunk, parseTraceChunk, readTrace, writeTrace } from "./read-trace.ts";
export { feedCapture, readTraceSync } from "./read-trace-sync.ts";
export { splitTrace, type TraceChunk, toSingleChunk } from "./split-trace.ts";
export type { TraceBatch, TraceOptions, TraceRecord, TraceSource } from "./trace.ts";
