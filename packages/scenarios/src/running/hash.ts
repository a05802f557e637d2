import { createHash } from "node:crypto";
import { toCanonicalJson } from "@callpact/utils";

/** The first 128 bits of the SHA-256 of `value`'s canonical JSON. */
export function hashValue(value: unknown): string {
  return createHash("sha256")
    .update(toCanonicalJson([value]))
    .digest("hex")
    .slice(0, 32);
}

/** A file name that is valid and distinct on every file system. A name that is already safe is unchanged. */
export function toSafeFileName(name: string): string {
  const slug = name
    .toLowerCase()
    .replace(/[^a-z0-9._-]+/g, "-")
    .replace(/^[.-]+|\.+$/g, "")
    .slice(0, 80);
  // Windows reserves its device names.
  const isReserved = /^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/.test(slug);
  return slug === name && !isReserved ? name : `${isReserved ? "_" : ""}${slug}~${hashValue(name).slice(0, 8)}`;
}
