export type PlaygroundMode = "export" | "validate" | "diff";

/** The page's message to its worker, which responds with HTML. */
export interface PlaygroundRequest {
  mode: PlaygroundMode;
  tools: string;
  trace: string;
  changed: string;
  nullAsAbsent: boolean;
}
