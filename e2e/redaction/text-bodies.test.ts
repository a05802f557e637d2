import { defineToolContract } from "@callpact/core";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { toJsonl } from "./__fixtures__/captures.ts";
import { redactCapture } from "./__fixtures__/harness.ts";

const createHar = (text: string) =>
  JSON.stringify({
    log: {
      entries: [{ request: { method: "POST", url: "https://a.test", postData: { text } }, response: {} }],
    },
  });

describe("a plain text body of several lines", () => {
  it.each([
    ['--x\r\nContent-Disposition: form-data; name="passphrase"\r\n\r\n#\r\n--x--\r\n', "marzipan"],
    ["set -e\ncurl https://a.test/é \\\n  -u ada:#\n", "marzipan"],
    [
      "Key:\n#\n",
      `-----BEGIN ${"PRIVATE"} KEY-----\n${"Zq7Xw3Lm9Kd".repeat(5)}\n${"Lm9Kd".repeat(6)}\n-----END ${"PRIVATE"} KEY-----`,
    ],
  ])("removes the secret of %j and keeps every other byte", async (body, secret) => {
    const { text } = await redactCapture(createHar(body.replace("#", secret)));
    expect(text).toBe(createHar(body.replace("#", "redacted-1")));
  });
});

it("removes marked short values from messages and results, and keeps definitions and counters", async () => {
  const input = z.object({
    pin: z.int().meta({ sensitive: true }),
    ward: z.enum(["day", "oncology"]).meta({ sensitive: true }),
  });
  const options = { contracts: [defineToolContract({ name: "admit", description: "", input })] };
  const parameters = { type: "object", properties: { ward: { enum: ["day", "oncology"] } } };
  const createLog = (pin: number, ward: string, typedWard: string) =>
    toJsonl({
      tools: [{ type: "function", function: { name: "admit", description: "Admits to oncology.", parameters } }],
      messages: [
        { role: "user", content: `Code ${pin}, for ${typedWard}` },
        {
          role: "assistant",
          tool_calls: [
            {
              id: "c",
              type: "function",
              function: { name: "admit", arguments: JSON.stringify({ pin, ward }) },
            },
          ],
        },
        { role: "tool", tool_call_id: "c", content: JSON.stringify({ pin }) },
      ],
      usage: { total_tokens: 730 },
    });
  const { text } = await redactCapture(createLog(730, "oncology", "Oncology"), options);
  expect(text).toBe(createLog(1, "day", "redacted-1"));
  expect((await redactCapture(text, options)).replacements).toBe(0);
});
