import { coerceToString, filterObjects } from "@callpact/core/provider";
import { getValueAtPath, isArray, isObject, type JsonObject } from "@callpact/utils";

/** The body of a recorded request or response, at `holder[key]`. */
export interface RecordedBody {
  part: "request" | "response";
  /** The request or response, which has the headers. */
  message: JsonObject;
  holder: JsonObject;
  key: string;
  /** The text, or list of texts, encodes bytes. */
  encoding: "base64" | "hex" | undefined;
  /** Set when further messages follow on the same connection, so a stream continues after this body. */
  isPartial?: boolean;
}

export interface Exchange {
  /** The response, if its status is 2xx. */
  successResponse: JsonObject | undefined;
  /** Whether the request is a POST to a model provider's endpoint. */
  isModelRequest: boolean;
  bodies: RecordedBody[];
}

type BodyPart = RecordedBody["part"];

function readBody(
  part: BodyPart,
  message: JsonObject,
  holder: JsonObject,
  key: string,
  encoding?: RecordedBody["encoding"],
): RecordedBody[] {
  return (holder[key] ?? "") === "" ? [] : [{ part, message, holder, key, encoding }];
}

function listBodies(message: unknown, part: BodyPart): RecordedBody[] {
  if (!isObject(message)) return [];
  const readField = (holder: JsonObject, key: string, base64 = false): RecordedBody[] =>
    readBody(part, message, holder, key, base64 ? "base64" : undefined);
  const { body } = message;
  const har = message.postData ?? message.content;
  if (isObject(har) && !(har instanceof Uint8Array))
    return readField(har, "text", har.encoding === "base64" || har._isBinary === true);
  if (isObject(body) && ("string" in body || "base64_string" in body))
    return [...readField(body, "string"), ...readField(body, "base64_string", true)];
  return [
    ...readField(message, "body", message.body_encoding === "base64"),
    ...readField(message, "base64Body", true),
    ...["parsed_body", "jsonBody", "content"].flatMap((key) => readField(message, key)),
    ...filterObjects(message.bodyPatterns).flatMap((pattern) => readField(pattern, "equalToJson")),
  ];
}

/** Chrome stores the messages of a WebSocket, or of an event stream without a body, next to the response. */
function listStreamMessages(entry: JsonObject, hasBody: boolean): RecordedBody[] {
  const messages = filterObjects(entry._webSocketMessages ?? (hasBody ? [] : entry._eventSourceMessages));
  return messages.flatMap((message, index) =>
    readBody(message.type === "send" ? "request" : "response", message, message, "data").map((body) => ({
      ...body,
      isPartial: index < messages.length - 1,
    })),
  );
}

function getSuccessResponse(response: unknown): JsonObject | undefined {
  if (!isObject(response)) return undefined;
  const status =
    getValueAtPath(response, ["status", "code"]) ?? response.code ?? response.status_code ?? response.status;
  return coerceToString(status).startsWith("2") ? response : undefined;
}

const MODEL_ENDPOINT_PATTERN =
  /(?:\/(?:chat\/completions|v1\/(?:responses|messages)|openai\/responses|(?:api|v[12])\/chat|converse(?:-stream)?|v1\w*\/interactions|model\/[^/]+\/invoke[\w-]*)|(?:generateContent|rawPredict))\/?(?:\?|$)/i;

function isModelRequest(request: unknown): boolean {
  if (!isObject(request) || coerceToString(request.method).toUpperCase() !== "POST") return false;
  return MODEL_ENDPOINT_PATTERN.test(coerceToString(request.url ?? request.uri ?? request.urlPath ?? request.path));
}

function parseExchange(entry: JsonObject): Exchange {
  const response = entry.response ?? entry.then;
  const responseBodies = listBodies(response, "response");
  return {
    successResponse: getSuccessResponse(response),
    isModelRequest: isModelRequest(entry.request ?? entry.when),
    bodies: [
      ...listBodies(entry.request ?? entry.when, "request"),
      ...responseBodies,
      ...listStreamMessages(entry, responseBodies.length > 0),
    ],
  };
}

/** nock has one flat object for both sides, and writes compressed or binary bodies in hex. */
function parseNockExchange(entry: JsonObject): Exchange {
  const isHex = (text: unknown): boolean => typeof text === "string" && /^[\da-f]+$/.test(text);
  const { response } = entry;
  const hex = isArray(response) ? response.length > 0 && response.every(isHex) : entry.responseIsBinary === true;
  return {
    successResponse: getSuccessResponse(entry),
    isModelRequest: isModelRequest(entry),
    bodies: [
      ...readBody("request", {}, entry, "body"),
      ...readBody("response", entry, entry, "response", hex ? "hex" : undefined),
    ],
  };
}

const isNockEntry = (item: unknown): boolean =>
  isObject(item) && typeof item.scope === "string" && item.path !== undefined && "response" in item;

const isHttpEntry = (item: unknown): boolean =>
  /^(?:post|get|put|patch|delete|options|head|any)$/i.test(coerceToString(getValueAtPath(item, ["request", "method"])));

function isWireMockStub({ request, response }: JsonObject): boolean {
  return (
    isObject(request) &&
    isObject(response) &&
    (request.bodyPatterns ?? response.base64Body ?? response.bodyFileName) !== undefined
  );
}

/** The exchanges of a HAR file or cassette (vcrpy, Ruby's VCR, go-vcr, httpmock, nock, WireMock), or undefined. */
export function findExchanges(root: unknown): Exchange[] | undefined {
  if (isArray(root)) return isNockEntry(root[0]) ? filterObjects(root).map(parseNockExchange) : undefined;
  if (!isObject(root)) return undefined;
  if ((isObject(root.when) && isObject(root.then)) || isWireMockStub(root)) return [parseExchange(root)];
  const list =
    root.interactions ?? root.http_interactions ?? root.mappings ?? (isObject(root.log) ? root.log.entries : undefined);
  return isArray(list) && list.some(isHttpEntry) ? filterObjects(list).map(parseExchange) : undefined;
}
