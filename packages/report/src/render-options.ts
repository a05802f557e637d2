export interface RenderOptions {
  color?: boolean;
  /** The project's directory, relative to the repository root. GitHub annotations need repository paths. */
  pathPrefix?: string;
}
