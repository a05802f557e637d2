/** At most `length` characters and an ellipsis, without splitting a surrogate pair. */
export function truncateText(text: string, length = 160): string {
  if (text.length <= length) return text;
  // A slice alone would keep the whole text alive.
  return `${Array.from(text.slice(0, length).replace(/[\ud800-\udbff]$/, "")).join("")}…`;
}
