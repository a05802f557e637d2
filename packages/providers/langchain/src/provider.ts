import type { Provider } from "@callpact/core";
import { langchainAdopter } from "./adopter.ts";
import { langchainFormat } from "./format.ts";
import { responders } from "./responders.ts";

export const langchain: Provider = {
  specificationVersion: 1,
  name: "langchain",
  formats: [langchainFormat],
  responders,
  adopters: [langchainAdopter],
};
