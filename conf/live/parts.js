import {
  add,
  coefficients,
  combine,
  dot,
  minus,
  norm,
  reject,
  TINY,
} from "../../olsgeo/render/web/vector.js";

/** @import { Part } from "../../olsgeo/render/web/parts.js" */
/** @import { Vector } from "../../olsgeo/render/web/vector.js" */
/** @typedef {Record<string, Partial<Part>>} Changes */

export const ONE = [1, 1, 1];

/** Beyond the edge of every chart. */
const FAR = 20;

/** The least-squares line through three points.
 * @param {Vector} x
 * @param {Vector} y */
export const regress = (x, y) => {
  const coef = coefficients(y, ONE, x);
  const fitted = combine(coef[0], ONE, coef[1], x);
  const [e, total] = [minus(y, fitted), reject(y, ONE)];
  const [rss, tss] = [dot(e, e), dot(total, total)];
  const note = norm(total) < TINY ? "flat" : norm(e) < TINY && "perfect";
  return { coef, fitted, e, rss, tss, r2: note == "flat" ? NaN : 1 - rss / tss, note };
};

/** @type {(coef: Vector) => Partial<Part>} */
export const lineOf = ([b0, b1]) => ({ points: [-FAR, FAR].map((x) => [x, b0 + b1 * x, 0]) });

/** The observations, their line, and the gaps between them.
 * @type {(x: Vector, y: Vector, coef: Vector) => Changes} */
export const scatter = (x, y, coef) => ({
  line: lineOf(coef),
  ...Object.fromEntries(x.flatMap((a, i) => [
    [`point-${i + 1}`, { at: [a, y[i], 0] }],
    [`gap-${i + 1}`, { points: [[a, y[i], 0], [a, coef[0] + coef[1] * a, 0]] }],
  ])),
});

/** A vector, its shadow, and the residual at a right angle between them.
 * @type {(y: Vector, fitted: Vector, mark: Part) => Changes} */
export const triangle = (y, fitted, mark) => {
  const e = minus(y, fitted);
  const size = Math.min(mark.size, 0.4 * norm(fitted), 0.4 * norm(e));
  return {
    response: { tip: y },
    fitted: { tip: fitted },
    residual: { tail: fitted, tip: y },
    "right-angle": { corner: fitted, u: add([0, 0, 0], fitted, -1), v: e, size },
  };
};

/** A plane with `v` as its second side, stretched if need be to hold some points.
 * @type {(plane: Part, v: Vector, ...points: Vector[]) => Partial<Part>} */
export const holding = (plane, v, ...points) => {
  const places = points.map((point) => coefficients(point, plane.u, v));
  const [u_range, v_range] = [plane.u_range, plane.v_range].map(([low, high], k) => {
    const margin = 0.04 * (high - low);
    const levels = places.map((place) => place[k]);
    return [
      Math.min(low, Math.min(...levels) - margin),
      Math.max(high, Math.max(...levels) + margin),
    ];
  });
  return { v, u_range, v_range };
};
