import { formatNumber } from "@callpact/utils";

export interface ProgressBar {
  /** Without `totalCount`, it shows only `completedCount`. */
  update: (label: string, completedCount: number, totalCount?: number) => void;
  clear(): void;
}

const BAR_WIDTH = 24;
const REDRAW_INTERVAL_MS = 100;

/** Draws only on a TTY, and at most once in `REDRAW_INTERVAL_MS`, so a short run draws nothing. */
export function createProgressBar(stream: NodeJS.WriteStream): ProgressBar {
  let lastDrawTime = performance.now();
  let isVisible = false;
  return {
    update(label, completedCount, totalCount) {
      if (!stream.isTTY || performance.now() - lastDrawTime < REDRAW_INTERVAL_MS) return;
      lastDrawTime = performance.now();
      const fraction = totalCount ? Math.min(1, completedCount / totalCount) : undefined;
      const bar =
        fraction === undefined
          ? formatNumber(completedCount)
          : `${"█".repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, "░")} ${Math.floor(fraction * 100)}%`;
      stream.write(`\r\x1b[2K${`${label} ${bar}`.slice(0, (stream.columns || 80) - 1)}`);
      isVisible = true;
    },
    clear() {
      if (isVisible) stream.write("\r\x1b[2K");
      isVisible = false;
    },
  };
}
