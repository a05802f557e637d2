import { basename } from "node:path";

const PROJECT_FILE_PATTERN = /\.[cm]?[jt]sx?$|^(?:package(?:-lock)?|[jt]sconfig.*)\.json$/i;

/** Whether `path` may be overwritten by a capture or a report. Source code and project manifests may not. */
export const isDataFile = (path: string): boolean => !PROJECT_FILE_PATTERN.test(basename(path));
