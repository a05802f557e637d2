import { expect, it, vi } from "vitest";
import { BoundedCache } from "./bounded-cache.ts";

it.each([1, 0, null, undefined])("computes the value %s once", (value) => {
  const cache = new BoundedCache<string, unknown>(2);
  const compute = vi.fn(() => value);
  expect(cache.getOrInsertComputed("a", compute)).toBe(value);
  expect(cache.getOrInsertComputed("a", compute)).toBe(value);
  expect(compute.mock.calls).toEqual([["a"]]);
});

it("keeps an entry that is in use, and evicts the others", () => {
  const cache = new BoundedCache<number, string>(4);
  const compute = vi.fn(String);
  for (let key = 1; key <= 100; key++) {
    cache.getOrInsertComputed(0, compute);
    cache.getOrInsertComputed(key, String);
  }
  expect(compute).toHaveBeenCalledOnce();
  expect([cache.get(1), cache.get(100)]).toEqual([undefined, "100"]);
});
