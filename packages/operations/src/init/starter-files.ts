import type { CallpactConfig } from "@callpact/project/config";
import { formatJson } from "@callpact/utils";

export const STARTER_CONFIG_FILE = "callpact.config.ts";

/** The suites of the starter config, for `createPackageScripts` to use before that config is written. */
export const STARTER_SUITES: CallpactConfig = {
  captures: { raw: [], regression: [] },
  normalization: { outputs: { raw: "" } },
};

/** `from` is the import specifier of callpact. */
export const createStarterConfig = (
  from: string,
): string => `import { defineConfig, defineToolContract } from ${JSON.stringify(from)};
import { z } from "zod";

// Replace this tool with your own. AI SDK, LangChain and OpenAI Agents tools can be listed as they are.
const issueRefund = defineToolContract({
  name: "issue_refund",
  description: "Refund all or part of an order.",
  input: z.object({
    orderId: z.string().describe("The order's id, such as ord_1042."),
    amountCents: z.number().int().positive().describe("The amount, in cents."),
    email: z.string().email().describe("Where the receipt goes."),
    dryRun: z.boolean().default(false).describe("Work the refund out without paying it."),
  }),
  examples: [{ orderId: "ord_1042", amountCents: 1999, email: "customer@example.com" }],
});

export default defineConfig({
  contracts: [issueRefund],
  targets: ["openai", "anthropic", "gemini"],
  captures: {
    raw: ["captures/raw"],
    regression: ["captures/regression"],
  },
  // \`callpact normalize\` turns raw traces into redacted fixtures.
  normalization: { outputs: { raw: "captures/regression" } },
  redaction: { paths: ["arguments.email"] },
});
`;

const createRefundArguments = (email: string): object => ({ amountCents: 1999, email, orderId: "ord_1042" });

export const STARTER_CAPTURES: Readonly<Record<string, string>> = {
  "captures/raw/.gitignore":
    "# Raw traces hold user data. Commit the redacted fixtures instead.\n*\n!.gitignore\n!openai-responses.json\n",
  "captures/raw/openai-responses.json": formatJson({
    object: "response",
    model: "scripted-example",
    status: "completed",
    output: [
      {
        type: "function_call",
        call_id: "call_1",
        name: "issue_refund",
        arguments: JSON.stringify(createRefundArguments("customer@shop.test")),
      },
    ],
  }),
  "captures/regression/openai-responses.json": formatJson({
    arguments: createRefundArguments("user1@example.com"),
    name: "issue_refund",
  }),
};
