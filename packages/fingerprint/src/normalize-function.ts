import { type AnyNode, type Function as FunctionNode, parseExpressionAt } from "acorn";

/** A use of a variable that the function does not declare, with the static members that follow it. */
export interface FreeReference {
  /** `config.limits.max` is `["config", "limits", "max"]`. */
  names: string[];
  /** The function assigns to the variable, or mutates its value. */
  isMutated: boolean;
}

type Scope = ReadonlyMap<string, number>;

const IGNORED_KEYS = new Set(["start", "end", "raw", "shorthand", "method", "directive"]);
const MUTATING_METHODS = new Set("add set delete clear push pop shift unshift splice sort".split(" "));

const isNode = (value: unknown): value is AnyNode => typeof (value as AnyNode | null)?.type === "string";
const isFunctionNode = (node: AnyNode): node is AnyNode & FunctionNode => "params" in node;
const listChildren = (node: AnyNode): AnyNode[] => Object.values(node).flat().filter(isNode);

function parseFunction(source: string): AnyNode | undefined {
  // A method's source is valid only inside an object literal.
  for (const text of [`(${source}\n)`, `({${source}\n})`]) {
    try {
      const node = parseExpressionAt(text, 0, {
        ecmaVersion: "latest",
        allowImportExportEverywhere: true,
        allowSuperOutsideMethod: true,
        checkPrivateFields: false,
      });
      const [member] = node.type === "ObjectExpression" ? node.properties : [];
      return member?.type === "Property" ? member.value : node;
    } catch {
      // Try the next form.
    }
  }
  return undefined;
}

function listBoundNames(pattern: AnyNode): string[] {
  if (pattern.type === "Identifier") return [pattern.name];
  if (pattern.type === "AssignmentPattern") return listBoundNames(pattern.left);
  return (pattern.type === "Property" ? [pattern.value] : listChildren(pattern)).flatMap(listBoundNames);
}

function listDeclaredNames(node: AnyNode): string[] {
  if (node.type === "FunctionDeclaration" || node.type === "ClassDeclaration") return node.id ? [node.id.name] : [];
  if (isFunctionNode(node)) return [];
  const pattern = node.type === "VariableDeclarator" ? node.id : node.type === "CatchClause" && node.param;
  return [...(pattern ? listBoundNames(pattern) : []), ...listChildren(node).flatMap(listDeclaredNames)];
}

function getStaticKey(key: AnyNode, computed: boolean): string | undefined {
  if (key.type === "Literal") return String(key.value);
  return !computed && key.type === "Identifier" ? key.name : undefined;
}

/** A compiler writes a call to an import as `(0, module.name)(…)`. */
function unwrapSequence(node: AnyNode): AnyNode {
  const [first, second, third] = node.type === "SequenceExpression" ? node.expressions : [];
  return first?.type === "Literal" && second && !third ? second : node;
}

function getMemberChain(node: AnyNode): string[] | undefined {
  if (node.type === "Identifier") return [node.name];
  if (node.type === "ThisExpression") return ["this"];
  if (node.type !== "MemberExpression") return undefined;
  const [owner, key] = [getMemberChain(node.object), getStaticKey(node.property, node.computed)];
  return owner && key !== undefined ? [...owner, key] : undefined;
}

function findMutatedNames(node: AnyNode): string[] {
  let target: AnyNode | undefined;
  if (node.type === "AssignmentExpression") target = node.left;
  else if (node.type === "UpdateExpression") target = node.argument;
  else if (node.type === "CallExpression" && MUTATING_METHODS.has(getMemberChain(node.callee)?.at(-1) ?? ""))
    target = node.callee;
  while (target?.type === "MemberExpression") target = target.object;
  return [...(target?.type === "Identifier" ? [target.name] : []), ...listChildren(node).flatMap(findMutatedNames)];
}

/** The text of a reported issue does not affect which values pass. */
function omitIssueMessage(argument: AnyNode): AnyNode[] {
  if (argument.type !== "ObjectExpression") return argument.type.endsWith("Literal") ? [] : [argument];
  const properties = argument.properties.filter(
    (member) => member.type !== "Property" || getStaticKey(member.key, member.computed) !== "message",
  );
  return [{ ...argument, properties }];
}

/**
 * A function's syntax tree as JSON, without formatting, comments or the names of its local variables. Each free
 * reference is replaced by the result of `resolveReference`. Undefined when `source` is not JavaScript.
 */
export function normalizeFunction(source: string, resolveReference: (reference: FreeReference) => unknown): unknown {
  const root = parseFunction(source);
  if (!root) return undefined;
  const mutatedNames = new Set(findMutatedNames(root));
  let localCount = 0;

  function normalizeCallable(node: AnyNode & FunctionNode, outerScope: Scope): unknown {
    const names = [...node.params.flatMap(listBoundNames), ...listDeclaredNames(node.body)];
    const scope = new Map(outerScope);
    for (const name of names) scope.set(name, localCount++);
    // A function's own name is either declared in the enclosing scope or visible only to itself.
    if (node.id && !scope.has(node.id.name)) scope.set(node.id.name, -1);
    const body = normalize(node.body, scope);
    return ["function", node.async, normalize(node.params, scope), node.expression ? ["return", body] : body];
  }

  function normalize(value: unknown, scope: Scope): unknown {
    if (Array.isArray(value)) return value.map((item) => normalize(item, scope));
    if (!isNode(value)) return value;
    const node = unwrapSequence(value);
    if (isFunctionNode(node)) return normalizeCallable(node, scope);
    const [name, ...members] = getMemberChain(node) ?? [];
    if (name !== undefined) {
      return scope.has(name)
        ? ["local", scope.get(name), ...members]
        : resolveReference({ names: [name, ...members], isMutated: mutatedNames.has(name) });
    }
    switch (node.type) {
      case "Literal":
        return node.regex ? ["regexp", node.regex.pattern, node.regex.flags] : node.value;
      case "TemplateLiteral": {
        const texts = node.quasis.map((quasi) => quasi.value.cooked ?? quasi.value.raw);
        return texts.length === 1 ? texts[0] : ["template", texts, normalize(node.expressions, scope)];
      }
      case "BlockStatement": {
        const statements = node.body.filter(({ type }) => type !== "EmptyStatement");
        return normalize(statements.length === 1 ? statements[0] : statements, scope);
      }
      case "ReturnStatement":
        return ["return", normalize(node.argument, scope)];
      case "VariableDeclaration":
        return normalize(node.declarations, scope);
      case "MemberExpression":
      case "Property": {
        const [key, operand] = node.type === "Property" ? [node.key, node.value] : [node.property, node.object];
        return [node.type, getStaticKey(key, node.computed) ?? [normalize(key, scope)], normalize(operand, scope)];
      }
      case "CallExpression": {
        const isIssue = /\.(addIssue|issues\.push)$/.test(getMemberChain(node.callee)?.join(".") ?? "");
        const values = isIssue ? node.arguments.flatMap(omitIssueMessage) : node.arguments;
        return ["call", normalize(node.callee, scope), normalize(values, scope)];
      }
      default:
        return Object.fromEntries(
          Object.entries(node)
            .filter(([key]) => !IGNORED_KEYS.has(key))
            .map(([key, child]) => [key, normalize(child, scope)]),
        );
    }
  }

  return normalize(root, new Map());
}
