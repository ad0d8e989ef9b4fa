import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, ZoomTransform } from 'd3-zoom';
import type { RefObject } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { animate } from '../motion';
import { between, type Camera, correction, fitting, frameOf, lookingAt, middleOf, type Viewport } from './camera';
import { encloses, type Extent } from './geometry';

/** How much is drawn beyond each edge of the viewport, as a share of its size. */
export const overscan = 0.25;
const restMs = 110;
const mostBlur = 2.2;
const leastRedrawGapMs = 200;
/** In pixels. */
const leastPan = 0.05;

export interface CameraLimits {
  /** All that there is to see. */
  paper: Extent;
  /** The most pixels to a unit. */
  closest: number;
  /** Whether a press or a turn of the wheel is meant for something on the map, and so must not move it. */
  isTaken?: (event: Event) => boolean;
}

/**
 * Pans and zooms by sliding the last drawing about, which costs nothing, and asks for a new drawing only when the
 * motion rests or the old one runs out.
 */
export class CameraRig {
  live: Camera = { k: 1, x: 0, y: 0 };
  /** When the player last moved the chart. */
  touchedAt = -Infinity;
  private viewport: Viewport | null = null;
  private drawn = this.live;
  private askedAt = 0;
  private rest: number | undefined;
  private stopFlight: (() => void) | undefined;
  private readonly behaviour = zoom<HTMLElement, unknown>().clickDistance(5);

  constructor(
    private readonly surface: RefObject<HTMLElement>,
    private readonly drawing: RefObject<HTMLElement>,
    private readonly limits: CameraLimits,
    private readonly redraw: (camera: Camera) => void,
  ) {
    const isGesture = this.behaviour.filter();
    this.behaviour.filter(function (event: Event, datum) {
      return isGesture.call(this, event, datum) && !limits.isTaken?.(event);
    });
    this.behaviour.on('zoom', ({ transform: { k, x, y }, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      if (sourceEvent) this.touch();
      this.move({ k, x, y });
    });
  }

  resize(viewport: Viewport): void {
    const { paper, closest } = this.limits;
    const { west, south, east, north } = paper;
    const whole = fitting(paper, viewport, closest);
    const before = this.viewport;
    this.viewport = viewport;
    this.behaviour
      .extent([
        [0, 0],
        [viewport.width, viewport.height],
      ])
      .scaleExtent([whole.k, closest])
      .translateExtent([
        [west, -north],
        [east, -south],
      ]);
    if (!this.surface.current) return;
    select(this.surface.current).call(this.behaviour).on('dblclick.zoom', null);
    const wasWhole = !before || this.live.k <= fitting(paper, before, closest).k * 1.01;
    this.flyTo(wasWhole ? whole : lookingAt(middleOf(this.live, before), this.live.k, viewport), 0);
  }

  flyTo(wanted: Camera, durationMs: number): void {
    this.stopFlight?.();
    const from = this.live;
    const to = this.allowed(wanted);
    this.stopFlight = animate(durationMs, (share) => {
      const { k, x, y } = share === 1 ? to : between(from, to, share);
      if (this.surface.current) this.behaviour.transform(select(this.surface.current), new ZoomTransform(k, x, y));
      if (share === 1) this.ask();
    });
  }

  /** A move that the player asked for by key or button. */
  steer(change: { zoom?: number; across?: number; down?: number }): void {
    if (!this.viewport) return;
    this.touch();
    const { k } = this.live;
    const [east, north] = middleOf(this.live, this.viewport);
    const { zoom: factor = 1, across = 0, down = 0 } = change;
    this.flyTo(
      lookingAt([east + across / k, north - down / k], k * factor, this.viewport),
      change.zoom === undefined ? 0 : 200,
    );
  }

  /** Slides the view by so many pixels, as a drag would. Says whether there was room to. */
  pan(across: number, down: number): boolean {
    const { k, x, y } = this.live;
    const to = this.constrained({ k, x: x - across, y: y - down });
    if (!this.surface.current || Math.hypot(to.x - x, to.y - y) < leastPan) return false;
    this.touch();
    this.behaviour.transform(select(this.surface.current), new ZoomTransform(k, to.x, to.y));
    return true;
  }

  /** Call once the drawing for `camera` is in the page. */
  shown(camera: Camera): void {
    this.drawn = camera;
    this.slide();
  }

  stop(): void {
    this.stopFlight?.();
    clearTimeout(this.rest);
  }

  private touch(): void {
    this.touchedAt = performance.now();
    this.stopFlight?.();
  }

  private allowed(camera: Camera): Camera {
    if (!this.viewport) return camera;
    const [widest, closest] = this.behaviour.scaleExtent();
    const scale = Math.min(closest, Math.max(widest, camera.k));
    return this.constrained(lookingAt(middleOf(camera, this.viewport), scale, this.viewport));
  }

  private constrained({ k, x, y }: Camera): Camera {
    if (!this.surface.current) return { k, x, y };
    const extent = this.behaviour.extent().call(this.surface.current, undefined);
    return this.behaviour.constrain()(new ZoomTransform(k, x, y), extent, this.behaviour.translateExtent());
  }

  private move(camera: Camera): void {
    this.live = camera;
    this.slide();
    clearTimeout(this.rest);
    if (this.drawingRanOut() && performance.now() - this.askedAt > leastRedrawGapMs) this.ask();
    else this.rest = window.setTimeout(() => this.ask(), restMs);
  }

  private drawingRanOut(): boolean {
    if (!this.viewport) return true;
    const { k, x, y } = correction(this.drawn, this.live);
    const { left, top, right, bottom } = frameOf(this.viewport, overscan);
    const covered = { left: left * k + x, top: top * k + y, right: right * k + x, bottom: bottom * k + y };
    return k > mostBlur || !encloses(covered, frameOf(this.viewport));
  }

  private ask(): void {
    clearTimeout(this.rest);
    this.askedAt = performance.now();
    this.redraw(this.live);
  }

  private slide(): void {
    const { k, x, y } = correction(this.drawn, this.live);
    this.drawing.current?.style.setProperty('transform', `translate(${x}px, ${y}px) scale(${k})`);
  }
}

export function useCamera(
  surface: RefObject<HTMLElement>,
  drawing: RefObject<HTMLElement>,
  limits: CameraLimits,
  viewport: Viewport | null,
): [Camera | null, CameraRig] {
  const [camera, setCamera] = useState<Camera | null>(null);
  const rig = useMemo(() => new CameraRig(surface, drawing, limits, setCamera), []);
  useLayoutEffect(() => {
    if (viewport) rig.resize(viewport);
    return () => rig.stop();
  }, [viewport]);
  useLayoutEffect(() => {
    if (camera) rig.shown(camera);
  }, [camera]);
  return [camera, rig];
}
