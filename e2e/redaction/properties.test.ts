import { defineToolContract } from "@callpact/core";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { createRedactor } from "../../packages/redact/src/index.ts";
import { formats, textFormats } from "./__fixtures__/captures.ts";
import { extractText, getVerdicts, normalizeCapture, redactCapture, validateCalls } from "./__fixtures__/harness.ts";

const propertySettings = { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 10) };

const input = z.object({
  to: z.email(),
  memo: z.string().max(30),
  pin: z.number().int().min(100_000).meta({ sensitive: true }),
  card: z.object({ code: z.string().regex(/^[A-Z]{2}\d{6}$/) }).meta({ sensitive: true }),
  note: z.string(),
});
const contracts: any = [defineToolContract({ name: "send", description: "Sends.", input })];
const options = { contracts, redaction: { paths: ["arguments.to", "memo"] } };

const word = fc.stringMatching(/^[g-z]{4}[0-9][g-z]{4}$/);
const specialCharacter = fc.constantFrom('"', "\\", "/", "é", "😀", " ", "&", "%", "+", "'", "\n", "日本");
const digits = fc.integer({ min: 11_111, max: 99_999 }).map((number) => number * 10 + 7);

/** Each field is valid or invalid, and each of `markers` is a substring of a secret that escaping does not change. */
const secretArbitrary = fc
  .record({
    words: fc.tuple(word, word, word),
    odd: fc.tuple(specialCharacter, specialCharacter),
    pin: digits,
    code: digits,
    bad: fc.subarray(["to", "memo", "pin", "card"]),
  })
  .map(({ words: [user, memoWord, keyWord], odd: special, pin, code, bad: invalid }) => {
    const to = invalid.includes("to") ? `${user} at corp` : `${user}@corp.io`;
    const memo = `a${special[0]}${memoWord}${special[1]}${"z".repeat(invalid.includes("memo") ? 40 : 1)}`;
    const key = `sk-proj-${keyWord.repeat(4)}`;
    const card = { code: invalid.includes("card") ? `q${code}` : `QX${code}` };
    const args = {
      note: `Use ${key} for ${to}`,
      to,
      memo,
      pin: invalid.includes("pin") ? `${pin}` : pin,
      card,
    };
    const spellings = [memo, JSON.stringify(memo), encodeURIComponent(memo), JSON.stringify(JSON.stringify(memo))];
    const prose = `Mail ${to.toUpperCase()} (${encodeURIComponent(to)}), ${spellings.join(" or ")}, pin ${pin}, ${card.code}, ${key} ok`;
    return { args, prose, markers: [user, memoWord, keyWord, `${pin}`, `${code}`] };
  });
const cuts = fc.array(fc.nat(400), { maxLength: 60 });

const toAsciiJson = (value: unknown) =>
  JSON.stringify(value, null, 1).replace(
    /[^\0-~]/g,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

const findRemainingMarkers = (text: string, markers: string[]) =>
  markers.filter((marker) => text.toLowerCase().includes(marker));

describe.each(Object.keys(formats))("%s", (format) => {
  it("removes every inserted secret, preserves the verdict, and is idempotent", () =>
    fc.assert(
      fc.asyncProperty(secretArbitrary, cuts, async ({ args, prose, markers }, cuts) => {
        const capture = formats[format]({
          prompt: prose,
          answer: prose,
          argumentText: toAsciiJson(args),
          cuts,
        });
        expect(findRemainingMarkers(await extractText(capture), markers)).toEqual(markers);
        const verdicts = await getVerdicts(capture, contracts);
        expect(verdicts).toHaveLength(1);

        const { output, findings } = await redactCapture(capture, options);
        expect(findings).toEqual([]);
        for (const written of [output, await normalizeCapture(capture, options)]) {
          expect(findRemainingMarkers(await extractText(written), markers)).toEqual([]);
          expect(await getVerdicts(written, contracts)).toEqual(verdicts);
          expect((await redactCapture(written, options)).output).toEqual(Buffer.from(written));
        }
        const reported = (await validateCalls(capture, contracts)).map((result) =>
          createRedactor(options).redactResult(result),
        );
        expect(findRemainingMarkers(JSON.stringify(reported), markers)).toEqual([]);
      }),
      propertySettings,
    ));
});

describe.each(Object.keys(formats))("%s with nothing configured", (format) => {
  it("removes a key that is split into deltas of three characters", async () => {
    const key = `sk-proj-${"Q7X".repeat(12)}`;
    const offsets = Array.from({ length: 40 }, (_, index) => index * 3);
    const { output, refused } = await redactCapture(
      formats[format]({
        prompt: key,
        answer: `Try ${key}.`,
        argumentText: JSON.stringify({ note: key }),
        cuts: offsets,
      }),
    );
    expect(refused).toBeUndefined();
    expect(await extractText(output)).not.toMatch(/Q7X|7XQ|XQ7/);
  });
});

describe.each(Object.keys(textFormats))("%s with malformed arguments", (format) => {
  it("withholds them, and the call still fails", () =>
    fc.assert(
      fc.asyncProperty(secretArbitrary, cuts, fc.nat(), async ({ args, markers }, cuts, stop) => {
        const whole = JSON.stringify(args);
        const argumentText = Array.from(whole)
          .slice(0, 1 + (stop % (Array.from(whole).length - 1)))
          .join("");
        const capture = formats[format]({ prompt: "Hello", answer: "Sure", argumentText, cuts });
        const verdicts = await getVerdicts(capture, contracts);
        for (const written of [
          (await redactCapture(capture, options)).output,
          await normalizeCapture(capture, options),
        ]) {
          expect(findRemainingMarkers(await extractText(written), markers)).toEqual([]);
          expect(await getVerdicts(written, contracts)).toEqual(verdicts);
          expect((await redactCapture(written, options)).changed).toBe(false);
        }
      }),
      { ...propertySettings, numRuns: Math.ceil(propertySettings.numRuns / 2) },
    ));
});
