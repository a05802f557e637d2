import { coerceToString } from "@callpact/core/provider";
import { isArray, isObject, type JsonObject } from "@callpact/utils";

/** Headers are a list of `{name, value}`, names and values in turn, or a map to a value or a list of values. */
export function findHeaderSlot(message: JsonObject, name: string): { holder: JsonObject; key: string } | undefined {
  const headers = message.headers ?? message.header ?? message.rawHeaders;
  if (isArray(headers)) {
    const nameIndex = headers.findIndex(
      (item, index) => index % 2 === 0 && typeof item === "string" && item.toLowerCase() === name,
    );
    if (nameIndex !== -1) return { holder: headers as unknown as JsonObject, key: String(nameIndex + 1) };
    const holder = headers.find((header) => isObject(header) && coerceToString(header.name).toLowerCase() === name);
    return isObject(holder) ? { holder, key: "value" } : undefined;
  }
  if (!isObject(headers)) return undefined;
  const key = Object.keys(headers).find((header) => header.toLowerCase() === name);
  if (key === undefined) return undefined;
  return isArray(headers[key]) ? { holder: headers[key] as unknown as JsonObject, key: "0" } : { holder: headers, key };
}
