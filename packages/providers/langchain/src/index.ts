export { langchain } from "./provider.ts";
