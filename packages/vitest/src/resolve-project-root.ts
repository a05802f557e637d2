import { dirname, resolve } from "node:path";
import { expect } from "vitest";

export interface ProjectLocation {
  /** The project's directory, relative to the test file. The default is Vitest's working directory. */
  root?: string;
  /** The config file, relative to `root`. */
  config?: string;
}

export const resolveProjectRoot = (root: string | undefined): string =>
  root === undefined ? process.cwd() : resolve(dirname(expect.getState().testPath ?? "."), root);
