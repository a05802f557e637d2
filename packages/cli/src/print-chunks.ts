const FLUSH_THRESHOLD_LENGTH = 1 << 16;

function writeText(stream: NodeJS.WriteStream, text: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    stream.write(text, (error) => {
      if (!error) resolve(true);
      else if ((error as NodeJS.ErrnoException).code === "EPIPE") resolve(false);
      else reject(error);
    });
  });
}

/** Applies backpressure, so that memory use is constant. EPIPE, as after `head` exits, is not an error. */
export async function printChunks(stream: NodeJS.WriteStream, chunks: Iterable<string>): Promise<void> {
  // Each write's callback gets the error, and an unhandled `error` event would end the process.
  if (stream.listenerCount("error") === 0) stream.on("error", () => {});
  let text = "";
  for (const chunk of chunks) {
    text += chunk;
    if (text.length < FLUSH_THRESHOLD_LENGTH) continue;
    if (!(await writeText(stream, text))) return;
    text = "";
  }
  if (text !== "") await writeText(stream, text);
}
