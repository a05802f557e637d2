import type { Provider } from "@callpact/core";
import { cohereFormat } from "./format.ts";
import { responder } from "./responder.ts";
import { targets } from "./targets.ts";

export const cohere: Provider<(typeof targets)[number]> = {
  specificationVersion: 1,
  name: "cohere",
  formats: [cohereFormat],
  targets,
  responders: [responder],
};
