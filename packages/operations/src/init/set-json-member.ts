import { findValueEnd, scanMembers } from "@callpact/utils";

/** Sets a string at a path of objects in valid JSON text. Editing libraries reflow the neighbouring line. */
export function setJsonMember(json: string, path: readonly string[], value: string): string {
  const isOneLine = json.includes(":") && !json.trim().includes("\n");
  const indentUnit = /^[ \t]+(?=")/m.exec(json)?.[0] ?? "  ";
  const getLineStart = (depth: number): string =>
    isOneLine ? "" : (json.includes("\r\n") ? "\r\n" : "\n") + indentUnit.repeat(depth);

  const setMember = (text: string, start: number, depth: number): string => {
    if (depth === path.length)
      return text.slice(0, start) + JSON.stringify(value) + text.slice(findValueEnd(text, start));
    let valueOffset: number | undefined;
    let lastEnd: number | undefined;
    const end = scanMembers(text, start, (key, offset) => {
      if (key === path[depth]) valueOffset = offset;
      return (lastEnd = findValueEnd(text, offset));
    });
    if (valueOffset !== undefined) return setMember(text, valueOffset, depth + 1);
    const member = `${getLineStart(depth + 1)}${JSON.stringify(path[depth])}:${isOneLine ? "" : " "}{}`;
    const extendedText =
      lastEnd === undefined
        ? `${text.slice(0, start)}{${member}${getLineStart(depth)}}${text.slice(end)}`
        : `${text.slice(0, lastEnd)},${member}${text.slice(lastEnd)}`;
    return setMember(extendedText, start, depth);
  };
  return setMember(json, json.indexOf("{"), 0);
}
