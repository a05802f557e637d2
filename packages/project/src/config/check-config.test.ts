import { expect, it } from "vitest";
import { checkConfig } from "./check-config.ts";

it("returns the config itself, and freezes none of it", () => {
  const config = { targets: ["openai"], captures: { raw: ["traces"] } };
  expect(checkConfig(config, "callpact.config.ts")).toBe(config);
  expect([config.targets, config.captures, config.captures.raw].some(Object.isFrozen)).toBe(false);
});

it.each([
  [{ capture: {} }, 'capture: Unknown key. Did you mean "captures"?'],
  [{ targets: "openai" }, "targets: Expected array, received string."],
  [{ providers: [{}] }, "providers[0]: Expected a provider with specificationVersion 1."],
  [{ waivers: [{ fingerprint: "a", reason: " " }] }, "waivers[0].reason: A waiver needs a reason."],
  [{ models: [{ name: "bot", agent: 1 }] }, "models[0].agent: Expected a function."],
])("names the invalid key of %j", (config, message) => {
  expect(() => checkConfig(config, "callpact.config.ts")).toThrow(message);
});
