import { isArray, isObject } from "@callpact/utils";

// Two 32-bit lanes give 53-bit fingerprints without building a string for each call.
let lowLane = 0;
let highLane = 0;

function mixInteger(code: number): void {
  lowLane = Math.imul(lowLane ^ code, 0x9e3779b1);
  lowLane ^= lowLane >>> 15;
  highLane = Math.imul(highLane ^ code, 0x5f356495);
  highLane ^= highLane >>> 13;
}

function mixText(text: string): void {
  let a = lowLane;
  let b = highLane;
  for (let index = 0; index < text.length; index += 2) {
    const code = text.charCodeAt(index) | (index + 1 < text.length ? text.charCodeAt(index + 1) << 16 : 0);
    a = Math.imul((a << 5) ^ (a >>> 27) ^ code, 0x9e3779b1);
    b = Math.imul((b << 7) ^ (b >>> 25) ^ code, 0x5f356495);
  }
  lowLane = a;
  highLane = b;
  mixInteger(text.length);
}

function mixValue(value: unknown, remainingDepth: number): void {
  if (typeof value === "string") mixText(value);
  else if (remainingDepth === 0) mixInteger(-1);
  else if (isArray(value)) {
    for (const item of value) mixValue(item, remainingDepth - 1);
    mixInteger(~value.length);
  } else if (isObject(value)) {
    // Members are summed, because a history often holds the same arguments in another key order.
    let sumLow = Math.imul(lowLane, 31);
    let sumHigh = Math.imul(highLane, 31);
    for (const key in value) {
      lowLane = 1;
      highLane = 2;
      mixText(key);
      mixValue(value[key], remainingDepth - 1);
      sumLow = (sumLow + lowLane) | 0;
      sumHigh = (sumHigh + highLane) | 0;
    }
    lowLane = sumLow;
    highLane = sumHigh;
    mixInteger(-2);
  } else if (typeof value === "number" && (value | 0) === value) {
    mixInteger(-3);
    mixInteger(value);
  } else {
    mixInteger(-4);
    mixText(
      typeof value === "number" || typeof value === "bigint"
        ? String(Number(value))
        : String(value === true) + typeof value,
    );
  }
}

/** Extends the fingerprint `seed` with `value`, down to `depth` levels. Equal JSON gives equal fingerprints. */
export function computeFingerprint(seed: number, value: unknown, depth = 32): number {
  lowLane = seed | 0;
  highLane = ~(seed / 2 ** 32);
  mixValue(value, depth);
  return (highLane >>> 11) * 2 ** 32 + (lowLane >>> 0);
}
