export {
  generateBoundaryStrings,
  generateStrings,
  listBoundaryNumbers,
  listNumbersNear,
  listStringsOfLength,
  listValuesPastBound,
  MAX_BOUNDARY_SIZE,
} from "./boundary-values.ts";
export { listFormatVariants } from "./format-variants.ts";
