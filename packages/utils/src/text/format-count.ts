/** `1 call`, `1,024 calls`. */
export function formatCount(count: number, noun: string, pluralNoun: string = `${noun}s`): string {
  return `${formatNumber(count)} ${count === 1 ? noun : pluralNoun}`;
}

/** Groups thousands without `Intl`, which takes milliseconds to start. */
export function formatNumber(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
