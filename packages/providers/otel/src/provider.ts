import type { Provider } from "@callpact/core";
import { otelFormat } from "./format.ts";

export const otel: Provider = { specificationVersion: 1, name: "otel", formats: [otelFormat] };
