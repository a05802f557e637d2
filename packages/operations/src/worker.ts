export { runValidationWorker } from "./validate/worker.ts";
