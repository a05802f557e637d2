import { mayContainJson } from "@callpact/core/internal";
import { Shape } from "@callpact/schema";
import { findNearestName, isArray, type JsonObject, type Path, type PathSegment } from "@callpact/utils";
import { DataWalker, Scope } from "../data-walker.ts";
import { getKeyTraits, type KeyTraits } from "../key-traits.ts";
import { findLabel, getItemTraits, getMemberTraits } from "../member-traits.ts";
import type { PathState } from "../paths/path-state.ts";
import type { Scalar } from "../placeholders/generators.ts";
import { isEnumMember } from "../placeholders/schema-generators.ts";
import type { ToolRules } from "../redaction-rules.ts";
import type { RedactionSession } from "../redaction-session.ts";
import { expandBranches, isSensitive } from "./sensitive-fields.ts";

/** A value to replace, or with `isKey` the last key of `path`. */
export interface ValueChange {
  path: Path;
  value: Scalar;
  isKey: boolean;
  shape: Shape | undefined;
  /** The value with only its secret parts replaced, or the configured replacement. It is tried first. */
  edited: Scalar | undefined;
}

const EMPTY_SHAPES: readonly Shape[] = [];
const keyShapeCache = new WeakMap<object, Shape>();

function getKeyShape(parent: Shape | undefined): Shape | undefined {
  const schema = parent?.keyword("propertyNames");
  if (typeof schema !== "object" || schema === null) return undefined;
  return keyShapeCache.getOrInsertComputed(schema, () => Shape.of(schema as JsonObject));
}

/** Traverses a call's arguments with their schema and collects the changes. Does not mutate them. */
export class ChangeFinder {
  readonly changes: ValueChange[] = [];
  hasBigInt = false;
  readonly #session: RedactionSession;
  readonly #tool: ToolRules;
  readonly #root: unknown;
  readonly #path: PathSegment[] = [];

  constructor(session: RedactionSession, tool: ToolRules, root: unknown, isSelected = false) {
    this.#session = session;
    this.#tool = tool;
    this.#root = root;
    const shapes = tool.sensitiveNames && tool.shape ? [tool.shape] : EMPTY_SHAPES;
    this.#visit(root, tool.start, shapes, isSelected ? Scope.selection : Scope.none, getKeyTraits(""));
  }

  /** `declared` is empty unless the schema has sensitive fields. */
  #visit(value: unknown, state: PathState, declared: readonly Shape[], scope: number, key: KeyTraits): void {
    if (state.isSelected) this.#session.pathUsage?.matchedStates.add(state);
    if (value === null || value === undefined) return;
    const shapes = declared.some(({ branches }) => branches)
      ? declared.flatMap((shape) => expandBranches(shape, value))
      : declared;
    if (state.isSelected || shapes.some(isSensitive)) scope |= Scope.selection;
    if (typeof value !== "object") return this.#visitScalar(value as Scalar, state, scope, key);
    const { replacement } = this.#session;
    if (scope & Scope.selection && replacement !== undefined && this.#path.length > 0) {
      new DataWalker(this.#session).visit(structuredClone(value), state, scope | Scope.data);
      this.#session.replacementCount--;
      return this.#addChange(replacement, replacement);
    }
    if (!isArray(value)) return this.#visitObject(value as JsonObject, state, shapes, scope, key);
    for (let index = 0; index < value.length; index++) {
      const itemShapes = shapes === EMPTY_SHAPES ? shapes : shapes.map((shape) => shape.item(index));
      const traits = getItemTraits(value, index, key, (scope & Scope.headers) !== 0);
      this.#path.push(index);
      this.#visit(value[index], state.followItem(index), itemShapes, scope, traits);
      this.#path.pop();
    }
  }

  #visitObject(
    node: JsonObject,
    state: PathState,
    shapes: readonly Shape[],
    scope: number,
    parentKey: KeyTraits,
  ): void {
    const session = this.#session;
    const { sensitiveNames } = this.#tool;
    for (const key in node) {
      const traits = getKeyTraits(key);
      let childScope = traits.holdsHeaders ? scope | Scope.headers : scope;
      const children = sensitiveNames ? shapes.flatMap((shape) => shape.property(key) ?? []) : EMPTY_SHAPES;
      // A sensitive field that the model misspelled or misplaced is still sensitive.
      if (sensitiveNames && children.every(({ parts }) => parts.length === 0) && findNearestName(key, sensitiveNames))
        childScope |= Scope.selection;
      if (session.isCollecting && traits.isIdentifier) session.pathUsage?.recordKey(key);
      const isData = scope & Scope.selection && !traits.isIdentifier;
      const mayBeSecret = traits.isNameLike || this.#tool.shape !== undefined;
      const redacted = isData ? undefined : session.redactName(key, traits, mayBeSecret);
      if (redacted !== key) this.#addKeyChange(node, key, redacted);
      const label = findLabel(node, key);
      const labelTraits = label === undefined ? undefined : getKeyTraits(label);
      const memberTraits = labelTraits?.credential
        ? labelTraits
        : getMemberTraits(node, key, traits, parentKey, (scope & Scope.headers) !== 0);
      const childState = state.followKey(this.#resolveIntendedKey(key, node, state));
      this.#path.push(key);
      this.#visit(node[key], childState, children, childScope, memberTraits);
      this.#path.pop();
    }
  }

  /** Returns the declared field that `key` is a misspelling of, if a path names it, and otherwise `key`. */
  #resolveIntendedKey(key: string, node: JsonObject, state: PathState): string {
    const nearestKey = this.#tool.shape && state.findNearestKey(key);
    const declared = nearestKey && this.#getShape()?.settle(node).declaredNames;
    return declared && declared.includes(nearestKey) && !declared.includes(key) ? nearestKey : key;
  }

  #visitScalar(value: Scalar, state: PathState, scope: number, key: KeyTraits): void {
    const session = this.#session;
    const isSelected = (scope & Scope.selection) !== 0 || (key.credential === "secret" && typeof value === "number");
    this.hasBigInt ||= typeof value === "bigint";
    if (typeof value === "string" && mayContainJson(value) && !isSelected) {
      const { replacementCount } = session;
      const walker = new DataWalker(session);
      const pathRedacted = walker.visit(value, state, scope | Scope.data, key);
      const { sensitiveNames, nameBased } = this.#tool;
      const edited = sensitiveNames ? walker.visit(pathRedacted, nameBased, Scope.data) : pathRedacted;
      session.replacementCount = replacementCount;
      if (edited !== value) this.#addChange(value, edited as string);
    } else if (isSelected) {
      if (!session.needsPlaceholder(value)) return;
      session.recordNumericField(key.name, value);
      this.#addChange(value, session.replacement === undefined ? undefined : session.replaceValue(value));
    } else if (typeof value === "string") {
      const inHeaders = key.isHeaderName && (scope & Scope.headers) !== 0;
      const edited = session.redactTokens(session.redactText(value, key.credential, inHeaders));
      if (edited !== value && !isEnumMember(this.#getShape(), value)) this.#addChange(value, edited);
    } else if (typeof value !== "boolean" && session.isSecretNumber(value, key.name)) {
      if (!isEnumMember(this.#getShape(), value)) this.#addChange(value, session.replaceNumber(value));
    }
  }

  #getShape(): Shape | undefined {
    return this.#tool.shape?.at(this.#path, this.#root);
  }

  #addChange(value: Scalar, edited: Scalar | undefined): void {
    this.changes.push({ path: [...this.#path], value, isKey: false, shape: this.#getShape(), edited });
  }

  #addKeyChange(node: JsonObject, key: string, edited: string | undefined): void {
    const parent = this.#getShape()?.settle(node);
    if (parent?.declaredNames.includes(key) || (edited === undefined && !this.#session.needsPlaceholder(key))) return;
    const path = [...this.#path, key];
    this.changes.push({ path, value: key, isKey: true, shape: getKeyShape(parent), edited });
  }
}
