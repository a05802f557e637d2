import { rmSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { createTemporaryPath, removeOrphanedFiles } from "./temporary-files.ts";

const MAX_BACKOFF_MS = 50;

/**
 * Resolves once no other writer holds any of `directories`. Each contender creates a separate lock file and
 * backs off if it sees another, so there is no shared file to take over from a killed process.
 */
export async function lockDirectories(directories: Iterable<string>): Promise<Disposable> {
  const uniqueDirectories = [...new Set(directories)];
  for (;;) {
    using locks = new DisposableStack();
    const isContended = uniqueDirectories.some((directory) => {
      const path = createTemporaryPath(directory, "lock");
      writeFileSync(path, "", { flag: "wx" });
      locks.defer(() => rmSync(path, { force: true }));
      return removeOrphanedFiles(directory).some((other) => other !== path && other.endsWith(".lock"));
    });
    if (!isContended) return locks.move();
    locks.dispose();
    await setTimeout(Math.random() * MAX_BACKOFF_MS);
  }
}
