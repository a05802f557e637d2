import { defineToolContract, type Provider } from "@callpact/core";
import type { ModelConnector, TraceFormat } from "@callpact/core/provider";
import { z } from "zod";

export const DUMMY_KEY = "dummy-key-for-tests";

export const createCall = (name: string, args: object = {}) => ({ name, arguments: args });

export const shopContracts = [
  defineToolContract({
    name: "refund",
    description: "Refund an order.",
    input: z.object({ cents: z.int(), reason: z.string().optional(), email: z.string().optional() }),
  }),
  defineToolContract({ name: "cancel", description: "Cancel an order.", input: z.object({}) }),
];

export const refundScenario = {
  version: 1,
  id: "refund",
  messages: [{ role: "user", content: "Refund $5" }],
  expect: { calls: [createCall("refund", { cents: 500 })] },
} as const;

/** A reply in the scripted provider's format. `finish` is an end reason, such as "token-limit". */
export const createReply = (calls: object[], finish = "complete", text = "Done.") => ({
  object: "scripted.reply",
  choices: [{ index: 0, finish, text, calls }],
});

export const errorBody = { object: "scripted.error", message: "Overloaded" };

const format: TraceFormat = {
  name: "scripted",
  reportsEnds: true,
  recognise: ({ object }) => (object === "scripted.reply" || object === "scripted.error") && "sure",
  locate(node, sink) {
    if (node.object === "scripted.error") return sink.progress("error");
    for (const { index, finish, calls } of node.choices as any[]) {
      sink.choice(index);
      for (const call of calls) sink.call({ name: call.name, arguments: { holder: call, key: "arguments" } });
      sink.end({ reason: finish });
    }
  },
};

/** Its `client` is the function that answers each request, so it needs no network. */
const connector: ModelConnector = {
  name: "scripted",
  target: "scripted",
  capabilities: () => ({ strictTools: false, temperature: true }),
  isFloatingAlias: ({ model }) => model === "latest",
  buildRequest: ({ model, system, messages, tools, temperature }) => ({ model, system, messages, tools, temperature }),
  continueRequest: (request, reply, results) => ({
    ...request,
    messages: [...(request.messages as unknown[]), reply, ...results.map(({ content }) => ({ role: "tool", content }))],
  }),
  describeReply: (reply: any) => ({
    text: reply.choices?.[0].text,
    usage: { inputTokens: 10, outputTokens: 3 },
    servedModel: "served-1",
  }),
  connect: async ({ client }) => client as never,
};

export const providers: Provider[] = [
  {
    specificationVersion: 1,
    name: "scripted",
    formats: [format],
    connectors: [connector],
    targets: [{ name: "scripted", limits: {}, define: ({ name, inputSchema }) => ({ name, inputSchema }) }],
  },
];

/** A provider model that replies with `script(request, requestIndex)`, and the requests that it has received. */
export function createScriptedModel(script: (request: any, requestIndex: number) => unknown, name = "m") {
  const requests: any[] = [];
  const client = async (request: object) => script(request, requests.push(request) - 1);
  return { model: { provider: "scripted", model: name, client }, requests };
}

/** An in-memory `DocumentStore`. */
export const createMemoryStore = (documents = new Map()) => ({
  documents,
  read: (name: string) => documents.get(name),
  write: async (name: string, document: object) => void documents.set(name, JSON.parse(JSON.stringify(document))),
});
