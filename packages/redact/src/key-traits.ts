import { BoundedCache } from "@callpact/utils";
import { type CredentialKind, classifyCredentialName } from "./credentials/credential-names.ts";

/** The properties that a key implies for its value. */
export interface KeyTraits {
  name: string;
  credential: CredentialKind | undefined;
  /** Among HTTP headers, any value under it is a credential if `credential` is set. */
  isHeaderName: boolean;
  /** The value is a two-item list inside a list, so it may be a name and a value. */
  isPair: boolean;
  /** The value holds HTTP headers, cookies or credentials. */
  holdsHeaders: boolean;
  /** The key only wraps the value of its parent key. */
  isWrapper: boolean;
  /** Format detection depends on the value. */
  isStructural: boolean;
  /** The value may be a tool's name. */
  mayHoldToolName: boolean;
  /** The value is application data, in which no key is structural. */
  holdsData: boolean;
  /** A stream may send the value in fragments. */
  isStreamed: boolean;
  /** The value is a call that the provider could not parse. */
  holdsUnparsedCall: boolean;
  /** The key is a field name, not data that is used as a key. */
  isIdentifier: boolean;
  /** The text may coincide with a key, a role or a tool name, so it is not matched as a secret there. */
  isPlainWord: boolean;
  /** The key looks like a person's name or a handle, which few field names do. */
  isNameLike: boolean;
}

const STRUCTURAL_KEY_PATTERN =
  /^(?:role|type|object|event|event_type|kind|method|jsonrpc|source|fault|index|lc|encoding|providerExecuted|done|thought|invalid|json_?[pP]ath|will_?[cC]ontinue|format|required|\$ref|(?:finish|stop|done)_?[rR]eason)$/;
const TOOL_NAME_KEY_PATTERN = /(?:^|[._])(?:name|toolName|tool|function)$/;
const DATA_KEY_PATTERN =
  /^(?:meta_?data|structuredContent|json|artifact|user|customer|toolUseResult|function_?[rR]esponse)$/;
const STREAMED_KEY_PATTERN =
  /^(?:content|text|delta|text_?[dD]elta|thinking|reasoning(?:_content)?|summary|refusal|response|transcript|tool_plan|partial_json|arguments|input|code|token)$/;
const PLAIN_WORD_PATTERN = /^[A-Za-z_.-]{0,24}$/;

const keyTraitsCache = new BoundedCache<string, KeyTraits>(10_000);

export function getKeyTraits(key: string): KeyTraits {
  let traits = keyTraitsCache.get(key);
  if (traits) return traits;
  traits = {
    name: key,
    credential: classifyCredentialName(key),
    // Rate limit headers count tokens.
    isHeaderName: !/tokens$/i.test(key),
    isPair: false,
    holdsHeaders: /(?:headers?|cookies|credentials?)$|^auth$/i.test(key),
    isWrapper: /^(?:stringValue|arrayValue|values?|old|new|current|confirm|plain|plaintext|access|refresh)$/.test(key),
    isStructural: STRUCTURAL_KEY_PATTERN.test(key),
    mayHoldToolName: TOOL_NAME_KEY_PATTERN.test(key),
    holdsData: DATA_KEY_PATTERN.test(key),
    isStreamed: STREAMED_KEY_PATTERN.test(key),
    isPlainWord: PLAIN_WORD_PATTERN.test(key),
    isNameLike: /^[A-Z]|[.-]/.test(key),
    holdsUnparsedCall: key === "failed_generation" || key === "finishMessage",
    isIdentifier: /^[A-Za-z_$][A-Za-z_$.-]{0,23}\d{0,2}$/.test(key),
  };
  // Only identifiers are cached, so that the cache holds no secret.
  if (/^[A-Za-z_$.-]{0,60}\d{0,2}$/.test(key)) keyTraitsCache.set(key, traits);
  return traits;
}
