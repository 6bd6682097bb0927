/** Zooming and panning the board, and finding which part of it lies under a pixel. */
import type { Square } from "$generated/scrabble";
import { preference } from "$lib/preferences.svelte";
import * as cameras from "../board/camera";
import { CLOSE_SCALE, WHOLE, type Camera, type Spot } from "../board/camera";
import { centreOf, SIDE, type Point } from "../board/grid";
import type { Fingers, Motion } from "./pointer";

export const zoomsOnFirstTile = preference<boolean>("scrabble_zooms_on_first_tile", true);

/** Squares narrower than this, in pixels, are hard to hit with a thumb. */
const NARROW_SQUARE = 32;
/** A pinch that ends this near the whole board means the whole board. */
const LEAST_SCALE = 1.12;

export class Lens {
  element = $state<HTMLElement>();
  camera = $state.raw<Camera>(WHOLE);
  isHeld = $state(false);

  get isZoomed(): boolean {
    return cameras.isZoomed(this.camera);
  }

  /** The side of a square on the screen. */
  get squareSize(): number {
    return (this.#box.width * this.camera.scale) / SIDE;
  }

  get #box(): DOMRect {
    return this.element?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
  }

  spotAt({ x, y }: Point): Spot {
    const box = this.#box;
    return { x: (x - box.x) / box.width, y: (y - box.y) / box.height };
  }

  pointAt(pixel: Point): Point {
    return cameras.pointAt(this.camera, this.spotAt(pixel));
  }

  zoomOut(): void {
    this.camera = WHOLE;
  }

  toggle(pixel: Point): void {
    const close = cameras.holding(this.pointAt(pixel), this.spotAt(pixel), CLOSE_SCALE);
    this.camera = this.isZoomed ? WHOLE : close;
  }

  /** Closes in on a first tile, which stays about where the finger left it. */
  approach(square: Square): void {
    if (!zoomsOnFirstTile.value || this.isZoomed || this.squareSize >= NARROW_SQUARE) return;
    const { x, y } = centreOf(square);
    this.camera = cameras.holding({ x, y }, { x: x / SIDE, y: y / SIDE }, CLOSE_SCALE);
  }

  /** Keeps a square in sight, and that many others around it. */
  follow(square: Square, around: number): void {
    if (this.isZoomed) this.camera = cameras.showing(this.camera, centreOf(square), around + 0.5);
  }

  nudge(by: Point): void {
    this.camera = cameras.panned(this.camera, by);
  }

  pan(from: Point): Motion<Point> {
    const pinch = this.pinch({ centre: from, distance: 1 });
    return { ...pinch, move: (centre) => pinch.move({ centre, distance: 1 }) };
  }

  pinch(start: Fingers): Motion<Fingers> {
    const [held, { scale }] = [this.pointAt(start.centre), this.camera];
    const end = () => {
      this.isHeld = false;
      if (this.camera.scale < LEAST_SCALE) this.zoomOut();
    };
    const move = ({ centre, distance }: Fingers) => {
      this.isHeld = true;
      this.camera = cameras.holding(held, this.spotAt(centre), (scale * distance) / start.distance);
    };
    return { move, end, cancel: end };
  }
}
