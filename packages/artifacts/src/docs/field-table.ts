import { getItemSchemas, type SchemaObject, type Shape } from "@callpact/schema";
import { formatPath, isObject } from "@callpact/utils";
import { createFieldCells, describeVariantConditions, expandVariants } from "./field-cells.ts";
import { formatCellCode, formatTable } from "./markdown.ts";

const MAX_FIELD_COUNT = 1000;
const MAX_NESTING_DEPTH = 24;

interface FieldRow {
  cells: string[];
  /** The conditions of the enclosing object's variants that have this field, and its variant count. */
  conditions: Set<string>;
  variantCount: number;
  /** The paths at which this field's members are already listed. */
  referencedPaths: Set<string>;
}

const hasMembers = (part: SchemaObject): boolean =>
  Boolean(part.properties ?? part.prefixItems ?? part.items) || isObject(part.additionalProperties);
const appendPathSegment = (parentPath: string, segment: string): string =>
  parentPath === "" || segment.startsWith("[") ? parentPath + segment : `${parentPath}.${segment}`;

class FieldList {
  readonly rows = new Map<string, FieldRow>();
  fieldCount = 0;
  /** The path at which each set of properties is listed. A recursive or shared definition is listed once. */
  readonly #pathsBySchema = new Map<SchemaObject, string>();

  /** Adds the fields under `parentPath`. Returns the paths at which some of them are already listed. */
  addMembers(variants: Shape[], parentPath: string, depth: number): string[] {
    const referencedPaths: string[] = [];
    const objects = variants.filter((variant) => variant.declaredNames.length > 0);
    const conditions = objects.length > 1 ? describeVariantConditions(objects) : [];
    const listedPathsByVariant = variants.map((variant) =>
      variant.parts.filter(hasMembers).map((part) => this.#pathsBySchema.get(part)),
    );
    for (const [index, variant] of depth > MAX_NESTING_DEPTH ? [] : variants.entries()) {
      const listedPaths = listedPathsByVariant[index] ?? [];
      if (listedPaths.length === 0) continue;
      if (objects.includes(variant) && listedPaths.every((path) => path !== undefined)) {
        referencedPaths.push(...listedPaths.filter((path) => path !== parentPath));
        continue;
      }
      for (const part of variant.parts.filter(hasMembers)) this.#pathsBySchema.getOrInsert(part, parentPath);
      for (const key of variant.declaredNames) {
        const path = appendPathSegment(parentPath, formatPath([key]));
        const row = this.#addRow(variant.property(key), path, variant.required.has(key), depth);
        row?.conditions.add(conditions[objects.indexOf(variant)] ?? "");
        if (row) row.variantCount = objects.length;
      }
      if (listedPaths.includes(undefined)) referencedPaths.push(...this.#addUnnamedFields(variant, parentPath, depth));
    }
    return referencedPaths;
  }

  /** A record's values, a tuple's positions and an array's items. */
  #addUnnamedFields(variant: Shape, parentPath: string, depth: number): string[] {
    const additionalSchema = variant.keyword("additionalProperties");
    if (isObject(additionalSchema) && Object.keys(additionalSchema).length > 0)
      this.#addRow(variant.property("<key>"), appendPathSegment(parentPath, "<key>"), false, depth);
    const tupleLength = Math.max(0, ...variant.parts.map((part) => getItemSchemas(part).tuple.length));
    const minItems = Number(variant.keyword("minItems"));
    for (let index = 0; index < tupleLength; index++)
      this.#addRow(variant.item(index), `${parentPath}[${index}]`, index < minItems, depth);
    if (!variant.keyword("items")) return [];
    return this.addMembers(expandVariants(variant.item(tupleLength)), `${parentPath}[]`, depth + 1);
  }

  #addRow(shape: Shape | undefined, path: string, isRequired: boolean, depth: number): FieldRow | undefined {
    if (!shape || ++this.fieldCount > MAX_FIELD_COUNT) return undefined;
    const variants = expandVariants(shape);
    const cells = [formatCellCode(path), ...createFieldCells(shape, variants, isRequired)];
    const newRow: FieldRow = { cells, conditions: new Set(), variantCount: 0, referencedPaths: new Set() };
    const row = this.rows.getOrInsert(cells.join("|"), newRow);
    for (const reference of this.addMembers(variants, path, depth + 1)) row.referencedPaths.add(reference);
    return row;
  }
}

function formatRowCells({ cells, conditions, variantCount, referencedPaths }: FieldRow): string[] {
  const references = [...referencedPaths].map((path) => (path === "" ? "the top level" : formatCellCode(path)));
  const condition = [...conditions].join(" or ");
  const rules = [
    // A discriminator's row already identifies its variant.
    conditions.size < variantCount && !condition.endsWith(` is ${cells[3]}`) && condition,
    cells[3],
    references.length > 0 && `fields as in ${references.join(", ")}`,
  ];
  return cells.with(3, rules.filter(Boolean).join("; "));
}

/** Every field at every depth, one per row. */
export function renderFieldTable(shape: Shape): string {
  const list = new FieldList();
  list.addMembers(expandVariants(shape), "", 0);
  if (list.rows.size === 0) return shape.closed ? "None." : "The schema names no fields.";
  const rows = [...list.rows.values()].map(formatRowCells);
  const table = formatTable(["Field", "Type", "Required", "Rules", "Description"], rows);
  if (list.fieldCount <= MAX_FIELD_COUNT) return table;
  return `${table}\n\nThe schema has more fields than are listed here.`;
}
