import { afterEach, expect, it, vi } from "vitest";
import { z } from "zod";
import { defineToolContract } from "../contracts/define-tool-contract.ts";
import { validateToolCallAsync } from "./validate-tool-calls.ts";

const input = z.object({
  id: z.string().refine((id) => (id === "ok" ? Promise.resolve(true) : new Promise(() => {}))),
});
const contract = defineToolContract({ name: "lookup", description: "Looks up.", input });
const validateLookup = (id: string) => validateToolCallAsync(contract, { name: "lookup", arguments: { id } });
const createFailure = (text: string) => ({
  ok: false,
  contractName: "lookup",
  issues: [{ code: "schema.check-failed", message: expect.stringContaining(text) }],
});

afterEach(() => vi.useRealTimers());

it("fails a call whose refinement exceeds the timeout", async () => {
  vi.useFakeTimers();
  const pending = validateLookup("hang");
  await vi.advanceTimersByTimeAsync(30_000);
  expect(await pending).toMatchObject(createFailure("30 s timeout"));
});

it("fails the call as soon as the event loop is empty, and leaves no listener", async () => {
  const listeners = process.listeners("beforeExit");
  const pending = validateLookup("hang");
  expect(await validateLookup("ok")).toMatchObject({ ok: true });
  process.listeners("beforeExit").at(-1)?.(0);
  expect(await pending).toMatchObject(createFailure("never settled"));
  expect(process.listeners("beforeExit")).toEqual(listeners);
});
