import { spawnSync } from "node:child_process";
import { constants, lstatSync, readdirSync, readlinkSync, statSync } from "node:fs";

/** The result of `read`, or undefined when the process has exited or belongs to another user. */
function readProcessEntry<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** Maps `device:inode` to a process that has that file open for writing. */
function listLinuxWriters(): Map<string, string> {
  const writers = new Map<string, string>();
  for (const pid of readdirSync("/proc").filter((name) => /^\d+$/.test(name))) {
    for (const descriptor of readProcessEntry(() => readdirSync(`/proc/${pid}/fd`)) ?? []) {
      const link = `/proc/${pid}/fd/${descriptor}`;
      readProcessEntry(() => {
        // The link's own permission bits are the descriptor's access mode.
        if (!(lstatSync(link).mode & constants.S_IWUSR) || !readlinkSync(link).startsWith("/")) return;
        writers.set(getFileIdentity(link), pid);
      });
    }
  }
  return writers;
}

function getFileIdentity(path: string): string {
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev}:${ino}`;
}

function findWriterWithLsof(path: string): string | undefined {
  const { stdout } = spawnSync("lsof", ["-F", "pa", "--", path], { encoding: "utf8" });
  return /^p(\d+)\n(?:[^p].*\n)*?a[wu]$/m.exec(stdout ?? "")?.[1];
}

/**
 * Returns a function that says why replacing a file by a rename would lose data or leave its old content
 * reachable. Windows needs no search for writers, because it refuses to rename over an open file.
 */
export function createSharedAccessFinder(): (path: string) => string | undefined {
  let linuxWriters: Map<string, string> | undefined;
  const findWriter = (path: string): string | undefined => {
    if (process.platform === "linux") return (linuxWriters ??= listLinuxWriters()).get(getFileIdentity(path));
    return process.platform === "win32" ? undefined : findWriterWithLsof(path);
  };
  return (path) => {
    const { nlink, uid } = statSync(path);
    if (nlink > 1) return `has ${nlink} hard links, and the others would keep the old content`;
    // Only root can list another user's open files, or create a file that they own.
    const userId = process.geteuid?.() ?? 0;
    if (userId !== 0 && userId !== uid) return `belongs to user ${uid}, whose process may still write to it`;
    const pid = findWriter(path);
    return pid && `is open for writing in process ${pid}, whose later output would be lost`;
  };
}
