import type { Runtime, Session } from "node:inspector";

export interface FunctionContext {
  /** The variables that the function can read, by scope, innermost first. The global scope is omitted. */
  scopes: Record<string, unknown>[];
  /** It is built in, or defined under `node_modules`. */
  isLibrary: () => boolean;
}

interface TransferObject {
  target?: unknown;
  scopes?: { description: string; object: Record<string, unknown> }[];
}

const TRANSFER_KEY = "callpact.closure-inspector";
const LIBRARY_URL_PATTERN = /^node:|[\\/]node_modules[\\/]/;

/**
 * Reads a function's captured variables through an in-process inspector session, which opens no port. Source
 * text alone is not enough: Zod keeps the callback of `superRefine`, and Zod 3 that of `refine`, in a closure.
 */
export class ClosureInspector {
  readonly #session: Session;
  readonly #transfer: TransferObject = {};
  readonly #transferId: string | undefined;
  #scriptUrls: Map<string, string> | undefined;
  readonly #contexts = new WeakMap<object, FunctionContext>();

  constructor() {
    this.#session = new (process.getBuiltinModule("node:inspector").Session)();
    this.#session.connect();
    // The protocol can name an object only by an expression. No other code runs while this global exists.
    Reflect.set(globalThis, Symbol.for(TRANSFER_KEY), this.#transfer);
    const expression = `globalThis[Symbol.for("${TRANSFER_KEY}")]`;
    this.#transferId = this.#postMessage<Runtime.EvaluateReturnType>("Runtime.evaluate", {
      expression,
    }).result.objectId;
    Reflect.deleteProperty(globalThis, Symbol.for(TRANSFER_KEY));
  }

  inspectFunction(target: object): FunctionContext {
    return this.#contexts.getOrInsertComputed(target, () => {
      Object.assign(this.#transfer, { target, scopes: [] });
      const { objectId } = this.#callOnTransfer("function () { return this.target; }");
      const parameters = { objectId, ownProperties: true };
      const reply = this.#postMessage<Runtime.GetPropertiesReturnType>("Runtime.getProperties", parameters);
      const getInternalSlot = (name: string): Runtime.RemoteObject | undefined =>
        reply.internalProperties?.find((property) => property.name === name)?.value;
      const boundTarget = getInternalSlot("[[TargetFunction]]");
      if (boundTarget) {
        const source = `function (target, self, values) {
          this.scopes = [{ description: "Bound", object: { bound: [target, self, values] } }];
        }`;
        this.#callOnTransfer(source, boundTarget, ...["[[BoundThis]]", "[[BoundArgs]]"].map(getInternalSlot));
      } else {
        const source = "function (scopes = []) { this.scopes = scopes; }";
        this.#callOnTransfer(source, getInternalSlot("[[Scopes]]"));
      }
      const location = getInternalSlot("[[FunctionLocation]]")?.value as { scriptId: string } | undefined;
      return {
        scopes: Array.from(this.#transfer.scopes ?? [])
          .filter(({ description }) => description !== "Global")
          .map(({ object }) => object),
        isLibrary: () => (location ? LIBRARY_URL_PATTERN.test(this.#getScriptUrl(location.scriptId)) : !boundTarget),
      };
    });
  }

  close(): void {
    this.#session.disconnect();
  }

  #getScriptUrl(scriptId: string): string {
    if (!this.#scriptUrls) {
      const scriptUrls = (this.#scriptUrls = new Map<string, string>());
      this.#session.on("Debugger.scriptParsed", ({ params }) => scriptUrls.set(params.scriptId, params.url));
      // Enabling the debugger lists the loaded scripts.
      this.#postMessage("Debugger.enable");
      this.#postMessage("Debugger.disable");
    }
    return this.#scriptUrls.get(scriptId) ?? "";
  }

  #callOnTransfer(functionDeclaration: string, ...values: (Runtime.RemoteObject | undefined)[]): Runtime.RemoteObject {
    return this.#postMessage<Runtime.CallFunctionOnReturnType>("Runtime.callFunctionOn", {
      objectId: this.#transferId,
      functionDeclaration,
      arguments: values.map((remote) => (remote?.objectId ? { objectId: remote.objectId } : { value: remote?.value })),
    }).result;
  }

  /** An in-process session replies synchronously. */
  #postMessage<Result>(method: string, parameters: object = {}): Result {
    const reply: { error?: Error | null; result?: object } = {};
    this.#session.post(method, parameters, (error, result) => Object.assign(reply, { error, result }));
    if (reply.error) throw reply.error;
    return reply.result as Result;
  }
}

/** The variables that `target` closes over. It is empty outside Node. */
export function readCapturedVariables(target: object): Record<string, unknown> {
  if (!globalThis.process?.features?.inspector) return {};
  const inspector = new ClosureInspector();
  try {
    const { scopes } = inspector.inspectFunction(target);
    return Object.assign({}, ...scopes.toReversed()) as Record<string, unknown>;
  } finally {
    inspector.close();
  }
}
