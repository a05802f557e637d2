import type { ValidationSettings } from "@callpact/core";
import type { RedactionConfig } from "@callpact/redact";
import { expectTypeOf, it } from "vitest";
import { type CallpactConfig, defineConfig } from "./define-config.ts";

it("accepts readonly values at every depth", () => {
  const config = {
    contracts: [],
    providers: [],
    examples: { find: [{ id: 1 }] },
    captures: { raw: ["traces"], regression: "fixtures" },
    normalization: { outputs: { raw: "fixtures" } },
    prompts: ["prompts/*.md"],
    waivers: [{ fingerprint: "ab12", reason: "Intended." }],
    targets: ["openai"],
    redaction: { paths: ["a"], tools: { find: ["b"] } },
    scenarios: ["scenarios"],
    models: [{ provider: "openai", model: "m" }],
    mcp: { command: "node", args: ["server.js"], env: { TOKEN: undefined } },
  } as const;
  expectTypeOf(defineConfig(config).targets).toEqualTypeOf<readonly ["openai"]>();
});

it("types the parameters of an inline agent", () => {
  defineConfig({
    models: [{ name: "bot", agent: ({ signal }) => (expectTypeOf(signal).toEqualTypeOf<AbortSignal>(), []) }],
  });
});

it("rejects a value of the wrong type", () => {
  expectTypeOf({ repeat: "2" }).not.toExtend<CallpactConfig>();
  expectTypeOf({ scenarios: [1] }).not.toExtend<CallpactConfig>();
  expectTypeOf({ judge: { provider: "openai" } }).not.toExtend<CallpactConfig>();
});

it("has the settings of validation and redaction", () => {
  expectTypeOf<CallpactConfig>().toExtend<ValidationSettings>();
  expectTypeOf<ValidationSettings>().toExtend<CallpactConfig>();
  expectTypeOf<CallpactConfig["redaction"]>().toEqualTypeOf<RedactionConfig["redaction"]>();
});
