import type { Spot } from '../../../api/battle';
import type { Viewport } from '../../../ui/map/camera';
import type { CameraRig } from '../../../ui/map/useCamera';
import { clamp } from '../plane';

/** In pixels, and pixels to a millisecond. */
const margin = 30;
const fastest = 0.6;
const longestFrameMs = 50;

/** From -1 to 1 on each axis: how hard a drag leans on the edges. Only one that is heading for an edge leans on it. */
export function leanOf(from: Spot, to: Spot, { width, height }: Viewport): Spot {
  const along = (start: number, end: number, length: number) =>
    end < start ? clamp(end / margin - 1, -1, 0) : clamp(1 - (length - end) / margin, 0, end > start ? 1 : 0);
  return [along(from[0], to[0], width), along(from[1], to[1], height)];
}

/** Scrolls the table for as long as a drag leans on its edge. */
export class EdgeScroll {
  private frame = 0;

  constructor(private readonly rig: CameraRig) {}

  /** `scrolled` is called whenever the table has slid under the pointer. */
  lean([across, down]: Spot, scrolled: () => void): void {
    this.stop();
    if (across === 0 && down === 0) return;
    const next = (last: number) => {
      this.frame = requestAnimationFrame(() => {
        const now = performance.now();
        const pixels = fastest * Math.min(now - last, longestFrameMs);
        if (this.rig.pan(across * pixels, down * pixels)) scrolled();
        next(now);
      });
    };
    next(performance.now());
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
  }
}
