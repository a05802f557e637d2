import type { CallpactConfig } from "@callpact/project/config";

/** A raw suite is unredacted, and is validated through its fixtures. The other suites are committed to git. */
export function classifySuites({ captures = {}, normalization }: CallpactConfig): {
  raw: string[];
  committed: string[];
} {
  const raw = Object.keys(normalization?.outputs ?? {});
  return { raw, committed: Object.keys(captures).filter((suite) => !raw.includes(suite)) };
}
