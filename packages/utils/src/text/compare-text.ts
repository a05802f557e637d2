/** Orders by code unit, because `localeCompare` differs from machine to machine. */
export function compareText(left: string, right: string): number {
  if (left === right) return 0;
  return left < right ? -1 : 1;
}
