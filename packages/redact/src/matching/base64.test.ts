import * as fc from "fast-check";
import { expect, it } from "vitest";
import { editBase64 } from "./base64.ts";

const replaceSecret = (text: string) => text.replaceAll("the-secret", "gone");

it("edits any text in either alphabet, and keeps the surrounding text", async () => {
  const text = fc.string({ unit: "grapheme", maxLength: 20 });
  await fc.assert(
    fc.property(text, text, fc.constantFrom("base64", "base64url"), (before, after, alphabet) => {
      const plain = `${before}the-secret${after}`;
      const edited = editBase64(`a=${Buffer.from(plain).toString(alphabet)}&b`, replaceSecret);
      expect(Buffer.from(/^a=(.*)&b$/.exec(edited)[1], "base64").toString()).toBe(replaceSecret(plain));
    }),
    { seed: 3, numRuns: 300 },
  );
});

it("joins wrapped lines, and skips bytes that are not text", () => {
  const wrapped = btoa(`${"x".repeat(40)}the-secret`).replace(/.{60}/, "$&\n");
  expect(atob(editBase64(wrapped, replaceSecret))).toBe(`${"x".repeat(40)}gone`);
  const image = btoa("\x89PNG\0the-secret");
  expect(editBase64(image, replaceSecret)).toBe(image);
});
