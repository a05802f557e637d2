import { coerceToString, isHostedId, type LocatedCall, type Slot } from "@callpact/core/provider";
import { type Attributes, findAttribute, readSlot } from "./attributes.ts";

/** The calls of a model turn that was flattened into attributes. Core visits it in a list, like a message. */
export class IndexedCallList {
  readonly calls: LocatedCall[];

  constructor(calls: LocatedCall[]) {
    this.calls = calls;
  }
}

/** Splits off the attributes whose names match, by the index in the pattern's first group. */
export function groupByIndex(attributes: Attributes, pattern: RegExp): Attributes[] {
  const groups = new Map<number, Attributes>();
  for (const [name, slot] of attributes) {
    const match = pattern.exec(name);
    if (!match) continue;
    const index = Number(match[1] ?? 0);
    groups.getOrInsert(index, new Map()).set(name.slice(match[0].length), slot);
  }
  return [...groups].sort(([left], [right]) => left - right).map(([, group]) => group);
}

// The GenAI conventions' older form, as OpenLLMetry writes it, and OpenInference's.
export const INDEXED_INPUT_PATTERN = /^(?:gen_ai\.prompt|llm\.prompts|llm\.input_messages)\.(\d+)\.(?:message\.)?/;
export const INDEXED_OUTPUT_PATTERN =
  /^(?:gen_ai\.completion|llm\.completions|llm\.output_messages)\.(\d+)\.(?:message\.)?/;

/** In order of precedence: in one message, later forms duplicate the first that is present. */
const CALL_KEY_PATTERNS = [
  /^tool_calls\.(\d+)\.(?:tool_call\.)?(?:function\.)?/,
  /^contents\.(\d+)\.tool_call\.(?:function\.)?/,
  /^function_call[._]/,
];

/** OpenInference lists what OpenAI ran itself as a call, named by its type. */
const HOSTED_TOOL_NAME_PATTERN = /^(?:web_search|file_search|code_interpreter|image_generation)_call$/;

function readIndexedCalls(message: Attributes, cutOff: boolean): LocatedCall[] {
  const forms = CALL_KEY_PATTERNS.map((form) => groupByIndex(message, form)).filter((form) => form.length > 0);
  return forms.flatMap((form, formIndex) =>
    form.flatMap((fields): LocatedCall[] => {
      const name = readSlot(fields.get("name"));
      const id = readSlot(fields.get("id"));
      const slot = findAttribute(fields, ["arguments", "arguments_json"]);
      if (isHostedId(id) || HOSTED_TOOL_NAME_PATTERN.test(coerceToString(name))) return [];
      // A nameless entry is the remainder of a hosted call, or of a call of unknown type.
      const copy = formIndex > 0 || (name === undefined && !(id && slot));
      return [{ name, id, ...(slot && { arguments: slot }), copy, cutOff: cutOff && fields === form.at(-1) }];
    }),
  );
}

/** Returns a span's input or output messages as a list for core to visit. `parse` parses JSON text. */
export function readIndexedMessages(
  attributes: Attributes,
  messagePattern: RegExp,
  parse: (slot: Slot | undefined) => unknown,
): unknown[] {
  const isOutput = messagePattern === INDEXED_OUTPUT_PATTERN;
  const spanEnd = isOutput ? readSlot(attributes.get("llm.finish_reason")) : undefined;
  return groupByIndex(attributes, messagePattern).map((message) => {
    const end = readSlot(message.get("finish_reason")) ?? spanEnd;
    const calls = readIndexedCalls(message, end === "length" || end === "max_tokens");
    if (calls.length > 0) return new IndexedCallList(calls);
    const role = readSlot(message.get("role")) ?? (isOutput ? "assistant" : "user");
    const content = message.get("content");
    if (role !== "assistant" && role !== "model") return { role: "user", content: readSlot(content) ?? "" };
    // Some instrumentations write a turn's blocks, or its calls, as JSON text. Other JSON is the model's answer.
    const blocks = /"(?:tool_?use|function_?call)"/i.test(coerceToString(readSlot(content))) ? parse(content) : "";
    return { role, content: blocks, tool_calls: parse(message.get("tool_calls")) };
  });
}
