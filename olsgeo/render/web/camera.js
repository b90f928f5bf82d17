import { add, combine, cross, DEGREE, dot, norm, reject, scale, TINY, unit } from "./vector.js";

/** @import { Vector } from "./vector.js" */
/** @import { Parts } from "./parts.js" */

/**
 * A view is a turn, a tilt and a roll, in degrees, over a floor: the scene's plane as it starts.
 * The floor is three orthonormal vectors: along the first predictor, towards the reader, and up.
 * @typedef {Vector[]} Floor
 */

/** The first of some vectors that has a direction, as a unit vector.
 * @type {(...vectors: Vector[]) => Vector} */
const direction = (...vectors) => unit(vectors.find((v) => norm(v) > TINY) ?? vectors[0]);

/** @type {(vector: Vector, side: Vector) => Vector} */
const facing = (vector, side) => dot(vector, side) < 0 ? scale(vector, -1) : vector;

/** The normal of the scene's plane, on the side of `up`. A plane may be a line, or missing.
 * @type {(parts: Parts, up: Vector) => Vector} */
const normalOf = ({ plane, residual }, up) => {
  const across = plane ? cross(unit(plane.u), unit(plane.v)) : [0];
  return facing(direction(across, residual ? add(residual.tip, residual.tail, -1) : up, up), up);
};

/** @type {(parts: Parts, basis: Vector[]) => Floor} */
export const floorOf = (parts, [right, up, eye]) => {
  const normal = normalOf(parts, add(up, eye, 0.01));
  const along = [parts.x1?.tip ?? parts.plane?.u ?? right, right, up].map((v) => reject(v, normal));
  const front = direction(...along);
  return [front, cross(front, normal), normal];
};

/** The screen's right and up, in the scene.
 * @type {(floor: Floor, view: Vector) => Vector[]} */
export const basisOf = ([front, near, normal], view) => {
  const [[c1, s1], [c2, s2], [c3, s3]] = view.map((a) =>
    [Math.cos, Math.sin].map((f) => f(a * DEGREE))
  );
  const right = combine(c1, front, -s1, near);
  const up = combine(c2, normal, -s2, combine(c1, near, s1, front));
  return [combine(c3, right, s3, up), combine(c3, up, -s3, right)];
};

/** The inverse of basisOf.
 * @type {(floor: Floor, basis: Vector[]) => Vector} */
export const viewOf = (floor, [right, up]) => {
  const [x, y, z] = floor.map((axis) => dot(axis, cross(right, up)));
  const level = Math.hypot(x, y);
  const turn = level > 1e-6
    ? Math.atan2(x, y)
    : Math.atan2(-dot(right, floor[1]), dot(right, floor[0]));
  const view = [turn / DEGREE, Math.atan2(z, level) / DEGREE];
  const [flat, upright] = basisOf(floor, [...view, 0]);
  return [...view, Math.atan2(dot(right, upright), dot(right, flat)) / DEGREE];
};

/** The view along the plane ("edge") or straight at it ("face"), with `across` level on screen.
 * @type {(name: string, floor: Floor, parts: Parts, across: Vector, right: Vector) => Vector} */
export const namedView = (name, floor, parts, across, right) => {
  const normal = normalOf(parts, floor[2]);
  const level = facing(direction(...[across, ...floor].map((v) => reject(v, normal))), right);
  return viewOf(floor, [level, name == "edge" ? normal : cross(normal, level)]);
};

/** The same angle, between -180 and 180 degrees.
 * @type {(degrees: number) => number} */
export const wrap = (degrees) => degrees - 360 * Math.round(degrees / 360);
