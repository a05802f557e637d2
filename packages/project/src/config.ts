export { type CallpactConfig, defineConfig } from "./config/define-config.ts";
