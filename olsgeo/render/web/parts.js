import {
  add,
  angle,
  coefficients,
  combine,
  cross,
  list,
  norm,
  reject,
  TINY,
  unit,
} from "./vector.js";

/** @import { Vector } from "./vector.js" */

/**
 * A part of olsgeo.scene, with the fields that its kind has there.
 * @typedef {object} Part
 * @property {string} kind
 * @property {Vector} tip
 * @property {Vector} tail
 * @property {boolean} beside
 * @property {Vector} at
 * @property {Vector[]} points
 * @property {Vector} corner
 * @property {Vector} u
 * @property {Vector} v
 * @property {number} size
 * @property {Vector} u_range
 * @property {Vector} v_range
 * @property {Vector[]} ruling None, or two vectors that rule a plane in place of u and v.
 * @property {boolean} [hidden]
 */

/** @typedef {Record<string, Part>} Parts */

/** The most grid lines to draw in one direction; beyond it they are thinned by tens. */
const MOST_LINES = 45;

/** The point of a part that its handle sits on.
 * @type {(part: Part) => Vector} */
export const gripOf = (part) => part.at ?? part.tip;

/** The runs of points that draw a part.
 * @type {(part: Part) => Vector[][]} */
export const lines = (part) => {
  const { kind, corner, u, v, size } = part;
  if (kind == "Plane") return sheet(part);
  if (kind == "Dot") return [[part.at]];
  if (part.points) return [part.points];
  if (part.tip) return [[part.tail, part.tip]];
  if (norm(u) < TINY || norm(v) < TINY) return [];
  /** @type {(a: number, b: number) => Vector} */
  const at = (a, b) => add(corner, combine(a, unit(u), b, unit(reject(v, u))), size);
  if (kind == "RightAngle") return [[at(1, 0), at(1, 1), at(0, 1)]];
  const step = angle(u, v) / 24;
  return [list(25, (i) => at(Math.cos(i * step), Math.sin(i * step)))];
};

/** @type {(plane: Part) => Vector[]} */
export const outlineOf = ({ u, v, u_range: [a0, a1], v_range: [b0, b1] }) =>
  [[a0, b0], [a1, b0], [a1, b1], [a0, b1], [a0, b0]].map(([a, b]) => combine(a, u, b, v));

/** A plane's outline, and then its grid, cut off at the outline.
 * @type {(plane: Part) => Vector[][]} */
const sheet = (plane) => {
  const [{ u, v }, outline] = [plane, outlineOf(plane)];
  const [p = u, q = v] = plane.ruling;
  if (norm(cross(unit(u), unit(v))) < TINY) return [outline];
  const corners = outline.map((point) => coefficients(point, p, q));
  const grid = [0, 1].flatMap((k) => {
    const levels = corners.map((corner) => corner[k]);
    const [low, high] = [Math.min(...levels), Math.max(...levels)];
    const step = 10 ** Math.max(0, Math.ceil(Math.log10((high - low) / MOST_LINES)));
    const first = Math.ceil(low / step);
    return list(Math.floor(high / step) - first + 1, (i) =>
      list(4, (side) => {
        const t = ((first + i) * step - levels[side]) / (levels[side + 1] - levels[side]);
        return t >= 0 && t <= 1 ? [combine(1 - t, outline[side], t, outline[side + 1])] : [];
      }).flat());
  });
  return [outline, ...grid];
};
