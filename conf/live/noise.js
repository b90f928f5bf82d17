import { MOVES } from "../../olsgeo/render/web/figure.js";
import {
  add,
  combine,
  DEGREE,
  dot,
  list,
  minus,
  norm,
  reject,
  unit,
} from "../../olsgeo/render/web/vector.js";
import { holding, lineOf, ONE, regress, scatter } from "./parts.js";

/** @import { Vector } from "../../olsgeo/render/web/vector.js" */

/** The same errors as normal_errors in noise.py.
 * @type {(seed: number, count: number) => Vector[]} */
const normalErrors = (seed, count) => {
  let counter = 65536 * seed;
  const uniform = () => {
    let bits = counter++;
    bits = Math.imul(bits ^ bits >>> 16, 0x85ebca6b);
    bits = Math.imul(bits ^ bits >>> 13, 0xc2b2ae35);
    return (((bits ^ bits >>> 16) >>> 0) + 0.5) / 2 ** 32;
  };
  const normal = () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
  return list(count, () => [normal(), normal(), normal()]);
};

/** @type {(values: number[]) => number} */
const average = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** The two rows of the matrix of a linear estimator.
 * @type {(estimate: (y: Vector) => Vector) => Vector[]} */
const rowsOf = (estimate) => list(2, (j) => list(3, (i) => estimate([0, 0, 0].with(i, 1))[j]));

/** The least-squares coefficients as a point of a chart, by a matrix that is found only once.
 * @type {(x: Vector) => (y: Vector) => Vector} */
const estimator = (x) => {
  const [first, second] = rowsOf((y) => regress(x, y).coef);
  return (y) => [dot(first, y), dot(second, y), 0];
};

MOVES.cloud = ({ sigma, seed }, { x, mean }, start) => {
  const count = start.responses.points.length;
  const ys = normalErrors(seed, count).map((error) => add(mean, error, sigma));
  const coefs = ys.map(estimator(x));
  const shadows = coefs.map(([b0, b1]) => combine(b0, ONE, b1, x));
  const [y, fitted] = [ys[0], shadows[0]];
  const slope = average(coefs.map((coef) => coef[1]));
  const lines = coefs.flatMap((coef, i) => start[`line-${i}`] ? [[`line-${i}`, lineOf(coef)]] : []);
  const [u, v] = [minus(mean, fitted), minus(y, fitted)];
  return {
    parts: {
      ...scatter(x, y, coefs[0]),
      ...Object.fromEntries(lines),
      responses: { points: ys },
      shadows: { points: shadows },
      response: { at: y },
      fitted: { at: fitted },
      residual: { tail: fitted, tip: y },
      "right-angle": { corner: fitted, u, v, size: Math.min(0.2, 0.4 * norm(v)) },
    },
    numbers: {
      sd: sigma / norm(reject(x, ONE)),
      "sample-sd": norm(coefs.map((coef) => coef[1] - slope)) / Math.sqrt(count - 1),
      variance: sigma ** 2,
      "mean-variance": average(ys.map((y, i) => norm(minus(y, shadows[i])) ** 2)),
    },
    note: !sigma && "still",
    across: u,
  };
};

MOVES.oblique = ({ one, x: towards, seed }, { x, y }, start) => {
  const { fitted, e, coef } = regress(x, y);
  const normal = unit(e);
  const tilt = combine(
    Math.tan(one * DEGREE),
    start.plane.u,
    Math.tan(towards * DEGREE),
    start.plane.v,
  );
  /** @type {(y: Vector) => Vector} */
  const slide = (y) => add(y, add(normal, tilt), -dot(normal, y));
  const ys = normalErrors(seed, start.images.points.length).map((error) => add(fitted, error));
  const [least, images] = [estimator(x), ys.map(slide)];
  const [[a0, a1], [c0, c1]] = [rowsOf((y) => least(slide(y))), rowsOf(least)];
  // The columns of the Cholesky factor of the covariance carry a circle to the ellipse.
  const [p, q] = [[norm(a0), dot(a1, unit(a0)), 0], [0, norm(reject(a1, a0)), 0]];
  const ellipse = list(
    49,
    (i) =>
      add([...coef, 0], combine(Math.cos(i * Math.PI / 24), p, Math.sin(i * Math.PI / 24), q), 2),
  );
  return {
    parts: {
      plane: holding(start.plane, start.plane.v, slide(y)),
      images: { points: images },
      shadows: { points: ys.map((y) => reject(y, normal)) },
      image: { at: slide(y) },
      slant: { tip: slide(y) },
      "tilde-cloud": { points: images.map(least) },
      "hat-cloud": { points: ys.map(least) },
      "tilde-ellipse": { points: ellipse },
    },
    numbers: { tilde: [dot(a0, a0), dot(a1, a1)], hat: [dot(c0, c0), dot(c1, c1)] },
    note: !one && !towards && "upright",
    across: norm(tilt) ? tilt : start.plane.v,
  };
};
