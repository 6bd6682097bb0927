/** The part of the board that is in sight. */
import { SIDE, type Point } from "./grid";

/** `x` and `y` are the board's point at the top left of the window, in squares. */
export interface Camera extends Point {
  scale: number;
}

/** A place in the window, from 0 to 1 on each side. */
export type Spot = Point;

export const WHOLE: Camera = { scale: 1, x: 0, y: 0 };
/** Nine squares across: a seven-tile word with a square to spare at each end. */
export const CLOSE_SCALE = SIDE / 9;
const MAX_SCALE = 3;

const clamp = (value: number, least: number, most: number) =>
  Math.min(most, Math.max(least, value));
const span = (scale: number) => SIDE / scale;

export const isZoomed = (camera: Camera) => camera.scale > 1;

export function pointAt(camera: Camera, spot: Spot): Point {
  return { x: camera.x + spot.x * span(camera.scale), y: camera.y + spot.y * span(camera.scale) };
}

/** The camera that shows `point` at `spot`, or as near as the edges of the board allow. */
export function holding(point: Point, spot: Spot, wanted: number): Camera {
  const scale = clamp(wanted, 1, MAX_SCALE);
  const origin = (at: number, share: number) =>
    clamp(at - share * span(scale), 0, SIDE - span(scale));
  return { scale, x: origin(point.x, spot.x), y: origin(point.y, spot.y) };
}

export function panned(camera: Camera, by: Point): Camera {
  return holding({ x: camera.x + by.x, y: camera.y + by.y }, { x: 0, y: 0 }, camera.scale);
}

/** The least move that leaves `margin` squares in sight around a point. */
export function showing(camera: Camera, point: Point, margin: number): Camera {
  const shift = (at: number, origin: number) =>
    clamp(origin, at + margin - span(camera.scale), at - margin) - origin;
  return panned(camera, { x: shift(point.x, camera.x), y: shift(point.y, camera.y) });
}
