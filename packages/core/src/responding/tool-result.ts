import { isArray, isObject } from "@callpact/utils";
import type { ToolCall } from "../reading/tool-call.ts";

export interface TextPart {
  type: "text";
  text: string;
}

export interface ImagePart {
  type: "image";
  /** Base64. */
  data: string;
  mediaType: string;
}

export type ToolResultPart = TextPart | ImagePart;

export interface ToolResult {
  call: ToolCall;
  content: readonly ToolResultPart[];
  /** The result as a JSON value, for providers that take one. */
  value?: unknown;
  isError: boolean;
}

/** Text and images that a handler returns. It is plain data, so it survives a stored conversation. */
export interface ToolContent {
  readonly kind: "tool-result-content";
  readonly content: readonly ToolResultPart[];
}

function isResultPart(part: unknown): boolean {
  if (!isObject(part)) return false;
  if (part.type === "text") return typeof part.text === "string";
  return part.type === "image" && typeof part.data === "string" && typeof part.mediaType === "string";
}

export function isToolContent(value: unknown): value is ToolContent {
  return (
    isObject(value) &&
    value.kind === "tool-result-content" &&
    isArray(value.content) &&
    value.content.every(isResultPart)
  );
}

/** The text of a result, with a placeholder for each image. */
export function toolResultContentToText(content: readonly ToolResultPart[] | ToolContent): string {
  const parts = "content" in content ? content.content : content;
  return parts.map((part) => (part.type === "text" ? part.text : `[image: ${part.mediaType}]`)).join("\n");
}

/** For providers whose results have no error flag, so that the text must mark an error. */
export function getResultText({ content, isError }: ToolResult): string {
  return `${isError ? "Error: " : ""}${toolResultContentToText(content)}`;
}

export const filterImageParts = ({ content }: ToolResult): ImagePart[] =>
  content.filter((part) => part.type === "image");

/** For providers that refuse an empty text block. */
export const filterNonEmptyParts = ({ content }: ToolResult): ToolResultPart[] =>
  content.filter((part) => part.type !== "text" || part.text.trim() !== "");

export const toDataUrl = ({ mediaType, data }: ImagePart): string => `data:${mediaType};base64,${data}`;
