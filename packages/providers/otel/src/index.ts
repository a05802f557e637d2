export { otel } from "./provider.ts";
