export interface Span {
  start: number;
  end: number;
  /** The decoded value, if it differs from the text between `start` and `end`. */
  value?: string;
}

/** The span of a capture group, for a pattern with the `d` flag. Empty if the group did not match. */
export function getGroupSpan({ indices }: RegExpExecArray, groupIndex = 1): Span {
  const [start = 0, end = 0] = indices?.[groupIndex] ?? [];
  return { start, end };
}

export const shiftSpans = (spans: readonly Span[], offset: number): Span[] =>
  spans.map((span) => ({ ...span, start: offset + span.start, end: offset + span.end }));
