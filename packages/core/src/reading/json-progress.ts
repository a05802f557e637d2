/** Scans JSON text incrementally, to detect the end of its root object without reparsing. */
export class JsonProgress {
  #unread = "";
  #depth = 0;
  #opened = false;
  #inString = false;
  #escaped = false;

  append(text: string): void {
    this.#unread += text;
  }

  get isClosed(): boolean {
    for (const char of this.#unread) {
      if (this.#escaped) this.#escaped = false;
      else if (char === '"') this.#inString = !this.#inString;
      else if (this.#inString) this.#escaped = char === "\\";
      else if (char === "}") this.#depth--;
      else if (char === "{") {
        this.#depth++;
        this.#opened = true;
      }
    }
    this.#unread = "";
    return this.#opened && this.#depth === 0 && !this.#inString;
  }
}
