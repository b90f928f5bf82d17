/** @typedef {number[]} Vector Three numbers in a scene, two on the screen. */

export const DEGREE = Math.PI / 180;

/** Lengths below this are rounding error. */
export const TINY = 1e-9;

/** @type {(u: Vector, v: Vector, times?: number) => Vector} */
export const add = (u, v, times = 1) => u.map((value, i) => value + times * v[i]);

/** @type {(u: Vector, v: Vector) => Vector} */
export const minus = (u, v) => add(u, v, -1);

/** @type {(u: Vector, times: number) => Vector} */
export const scale = (u, times) => u.map((value) => times * value);

/** @type {(a: number, u: Vector, b: number, v: Vector) => Vector} */
export const combine = (a, u, b, v) => add(scale(u, a), v, b);

/** @type {(u: Vector, v: Vector) => number} */
export const dot = (u, v) => u.reduce((sum, value, i) => sum + value * v[i], 0);

/** @type {(u: Vector, v: Vector) => Vector} */
export const cross = ([a, b, c], [x, y, z]) => [b * z - c * y, c * x - a * z, a * y - b * x];

/** @type {(u: Vector) => number} */
export const norm = (u) => Math.hypot(...u);

/** @type {(u: Vector) => Vector} */
export const unit = (u) => scale(u, norm(u) > TINY ? 1 / norm(u) : 0);

/** What is left of u once its part along v is removed.
 * @type {(u: Vector, v: Vector) => Vector} */
export const reject = (u, v) => add(u, unit(v), -dot(u, unit(v)));

/** @type {(u: Vector, v: Vector) => number} */
export const angle = (u, v) => Math.atan2(norm(cross(u, v)), dot(u, v));

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** @type {<T>(length: number, make: (index: number) => T) => T[]} */
export const list = (length, make) => Array.from({ length }, (_, index) => make(index));

/** The a and b that bring a u + b v closest to y. If v adds no direction to u, b is 0.
 * @type {(y: Vector, u: Vector, v: Vector) => Vector} */
export const coefficients = (y, u, v) => {
  /** @type {(y: Vector, u: Vector) => number} */
  const along = (y, u) => norm(u) > TINY ? dot(y, u) / dot(u, u) : 0;
  const b = along(y, reject(v, u));
  return [along(add(y, v, -b), u), b];
};
