import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getInputJsonSchema } from "@callpact/core";
import { findContractProblem } from "@callpact/core/internal";
import { readToolDefinitions } from "@callpact/core/provider";
import { contractFromDefinition } from "@callpact/json-schema";
import { GoogleGenAI } from "@google/genai";
import { ListToolsResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { describe, expect, it, onTestFinished } from "vitest";
import { planExport } from "../../packages/callpact/src/index.ts";
import { providers } from "../../packages/callpact/src/providers.ts";
import { checkContracts } from "../../packages/operations/src/check/check-contracts.ts";
import { getCorpusPath, isCorpusMissing, readCorpusJson } from "../../test-support/corpus.ts";
import { ALL_TARGETS, exportContract, findInvariantViolations, listSampleValues } from "./__fixtures__/exports.ts";

const listJsonFiles = (directory: string) =>
  readdirSync(getCorpusPath(directory)).filter((name) => name.endsWith(".json"));

async function listErrorsAsWritten(tools: unknown[], target: string) {
  const contracts = readToolDefinitions({ tools }, { providers }).map(contractFromDefinition);
  expect(contracts).toHaveLength(tools.length);
  const { findings } = await checkContracts(contracts, { providers, targets: [target], asWritten: true });
  return findings.filter(({ severity }) => severity === "error").map(({ message }) => message);
}

describe.skipIf(isCorpusMissing)("real tools", () => {
  it("are exported to every target with their meaning kept, or the change reported", () => {
    const contracts = listJsonFiles("tools")
      .flatMap((file) => readCorpusJson("tools", file).tools.map(contractFromDefinition))
      .filter((contract) => !findContractProblem(contract));
    expect(contracts.length).toBeGreaterThan(450);
    const violations = contracts.flatMap((contract) => {
      const values = listSampleValues(getInputJsonSchema(contract));
      const strict = exportContract(contract, "openai-strict", { nullAsAbsent: true }).schema;
      if (strict) values.push(...listSampleValues(strict));
      return ALL_TARGETS.flatMap((target) =>
        findInvariantViolations(contract, target, values)
          .slice(0, 1)
          .map((problem) => `${contract.name} ${target}: ${problem}`),
      );
    });
    expect(violations).toEqual([]);
    const countExported = (target: string) =>
      contracts.filter((item) => exportContract(item, target, { nullAsAbsent: true }).schema).length;
    expect(countExported("openai")).toBe(contracts.length);
    expect(countExported("openai-strict")).toBeGreaterThan(420);
  }, 300_000);

  it("are accepted by Google's and MCP's SDKs", async () => {
    const tools = listJsonFiles("tools").flatMap((file) => readCorpusJson("tools", file).tools);
    const contracts = tools.map((tool, index) => contractFromDefinition({ ...tool, name: `t${index}` }));
    const listed = { tools: planExport(contracts, { target: "mcp" }).definitions };
    expect(ListToolsResultSchema.safeParse(listed).error).toBeUndefined();

    // Google's SDK converts `parameters` before it sends them, and throws on what it cannot convert.
    const functionDeclarations = planExport(contracts, { target: "gemini-openapi" }).definitions;
    const server = createServer((request, response) => request.resume().on("end", () => response.end("{}")));
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const httpOptions = { baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
    const { models } = new GoogleGenAI({ apiKey: "none", vertexai: false, httpOptions });
    const config = { tools: [{ functionDeclarations }] };
    await expect(models.generateContent({ model: "any", contents: "Hello", config })).resolves.toBeDefined();
  });

  it("raise no error as written when a provider accepted them", async () => {
    const targets: Record<string, string> = {
      "openai-responses": "openai",
      "openai-chat-compatible": "openai-chat",
    };
    for (const file of listJsonFiles("accepted-tools").filter((name) => name !== "rejected.json")) {
      const format = file.replace(".json", "");
      for (const { tool } of readCorpusJson("accepted-tools", file)) {
        const target = format === "gemini" && tool.parameters ? "gemini-openapi" : (targets[format] ?? format);
        const isStrict = (tool.function ?? tool).strict && format !== "openai-chat-compatible";
        const sent = format === "gemini" ? { functionDeclarations: [tool] } : tool;
        for (const name of isStrict ? [target, `${target}-strict`] : [target]) {
          expect({ name, tool, errors: await listErrorsAsWritten([sent], name) }).toEqual({
            name,
            tool,
            errors: [],
          });
        }
      }
    }
  });

  it("raise an error as written when a provider refused them by a rule", async () => {
    for (const { provider, tools, error } of readCorpusJson("accepted-tools", "rejected.json")) {
      for (const target of [provider, `${provider}-strict`]) {
        const errors = await listErrorsAsWritten(tools, target);
        expect([error, errors.length > 0]).toEqual([error, !error.includes("too complex")]);
      }
    }
  });
});
