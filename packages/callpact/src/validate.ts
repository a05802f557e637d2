import * as core from "@callpact/core";
import { withCaptureReaders } from "./with-capture-readers.ts";

/** Checks one call, in any provider's shape. */
export const validateToolCall: typeof core.validateToolCall = (contract, call, options) =>
  core.validateToolCall(contract, call, withCaptureReaders(options));

export const validateToolCallAsync: typeof core.validateToolCallAsync = (contract, call, options) =>
  core.validateToolCallAsync(contract, call, withCaptureReaders(options));

/** Checks every call in a reply, a conversation or a stream, in order. A text-only reply gives no results. */
export const validateToolCalls: typeof core.validateToolCalls = (contracts, capture, options) =>
  core.validateToolCalls(contracts, capture, withCaptureReaders(options));

export const validateToolCallsAsync: typeof core.validateToolCallsAsync = (contracts, capture, options) =>
  core.validateToolCallsAsync(contracts, capture, withCaptureReaders(options));

/** The calls of any capture, as `{name, arguments}`. Nothing is redacted. */
export const normalizeToolCallCaptures: typeof core.normalizeToolCallCaptures = (capture, options) =>
  core.normalizeToolCallCaptures(capture, withCaptureReaders(options));
