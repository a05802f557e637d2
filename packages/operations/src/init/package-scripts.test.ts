import { describe, expect, it } from "vitest";
import { addScripts } from "./package-scripts.ts";

describe("package.json keeps its formatting", () => {
  it.each([
    [
      '\uFEFF{\r\n\t"files": ["a"],\r\n\t"scripts": {\r\n\t\t"a": "b"\r\n\t}\r\n}',
      '\uFEFF{\r\n\t"files": ["a"],\r\n\t"scripts": {\r\n\t\t"a": "b",\r\n\t\t"x": "y"\r\n\t}\r\n}',
    ],
    [
      '{\n    "n": 1.0,\n    "files": ["a"]\n}\n',
      '{\n    "n": 1.0,\n    "files": ["a"],\n    "scripts": {\n        "x": "y"\n    }\n}\n',
    ],
    ['{"name":"a","scripts":{"a":"b"}}', '{"name":"a","scripts":{"a":"b","x":"y"}}'],
    ['{\n  "scripts": {},\n  "n": [1]\n}\n', '{\n  "scripts": {\n    "x": "y"\n  },\n  "n": [1]\n}\n'],
  ])("%j", (before, after) => {
    expect(addScripts(before, { x: "y" }, false).text).toBe(after);
  });
});
