import { defineFindings } from "@callpact/core/provider";

export const createWriteFinding = defineFindings({
  "write.collision": {
    severity: "error",
    title: "Two outputs share a path",
    explanation: "Two files would be written to one path, or to paths that differ only in case. Nothing is written.",
  },
  "write.outside-root": {
    severity: "error",
    title: "Output outside the project",
    explanation:
      "An output, or a link on the way to it, leaves the directory that it must stay in. Nothing is written.",
  },
  "write.is-input": {
    severity: "error",
    title: "Output is an input",
    explanation: "Writing would replace a file that the command reads. Nothing is written.",
  },
  "write.not-ours": {
    severity: "error",
    title: "File not written by callpact",
    explanation: "Writing would replace a file that callpact did not write. Move it, or choose another path.",
  },
  "write.changed": {
    severity: "error",
    title: "File changed since it was read",
    explanation:
      "Another program changed a file after callpact read it, and writing would lose that change. Nothing is written.",
  },
  "write.in-use": {
    severity: "error",
    title: "File in use",
    explanation:
      "A file to rewrite in place is open for writing, has a second hard link, or belongs to another user. Nothing is written.",
  },
  "write.failed": {
    severity: "error",
    title: "Write failed",
    explanation: "A system call failed, for example on a full disk. Each file has its complete old or new content.",
    preventsRun: true,
  },
});

export type WriteFindingId = keyof typeof createWriteFinding.kinds;
/** The problems that a command may report under a command-specific id. A conflict has one id in every command. */
export type WriteProblem = Exclude<WriteFindingId, "write.changed" | "write.in-use">;
