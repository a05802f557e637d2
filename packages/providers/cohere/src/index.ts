export { cohere } from "./provider.ts";
