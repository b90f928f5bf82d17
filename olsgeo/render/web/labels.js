import { add, combine, dot, list, minus, norm, unit } from "./vector.js";

/** @import { Vector } from "./vector.js" */
/** @import { Part } from "./parts.js" */

/**
 * Python gives each label its first place. From there it travels with its part, and moves aside
 * only for a clearly better place, so that labels do not flicker as the picture turns.
 * @typedef {object} Label
 * @property {Vector} half Half its width and height.
 * @property {Vector} [home] Where Python put it.
 * @property {Vector} [offset] From its anchor to its centre.
 */

const COMPASS = list(16, (i) => [Math.cos(i * Math.PI / 8), Math.sin(i * Math.PI / 8)]);
const RELUCTANCE = 5;

/** Where a label attaches to a part, and the direction that it prefers from there.
 * @type {(part: Part, run: Vector[]) => Vector[]} */
const anchorOf = ({ kind, beside }, run) => {
  const [first, last] = [run[0], run[run.length - 1]];
  const middle = combine(0.5, first, 0.5, last);
  if (kind == "Arc") return [run[12], unit(minus(run[12], middle))];
  return beside || kind == "Line" ? [middle, [0, 0]] : [last, unit(minus(last, first))];
};

/** Points along a run, a few pixels apart: what a label should not hide.
 * @type {(run: Vector[]) => Vector[]} */
export const inkOf = (run) =>
  run.flatMap((point, i) => {
    const step = minus(run[i + 1] ?? point, point);
    const count = Math.min(150, 1 + Math.floor(norm(step) / 6));
    return list(count, (k) => add(point, step, k / count));
  });

/** @type {(centre: Vector, radius: number) => Vector[]} */
export const ringOf = (centre, radius) => COMPASS.map((way) => add(centre, way, radius));

/** Choose a label's centre. `taken` holds the centre and half-size of each label before it.
 * @type {(label: Label, part: Part, run: Vector[], ink: Vector[], taken: number[][], size: Vector) => Vector} */
export const placeLabel = (label, part, run, ink, taken, size) => {
  // A line that runs off the edge keeps its label on the stretch that shows.
  /** @type {(point: Vector) => boolean} */
  const shows = (point) => point.every((at, k) => at > 0 && at < size[k]);
  const stretch = part.kind != "Line" || run.every(shows) ? run : inkOf(run).filter(shows);
  const [anchor, preferred] = anchorOf(part, stretch.length ? stretch : run);
  const [w, h] = label.half;
  if (label.home && !label.offset) {
    label.offset = minus(label.home, anchor);
    return label.home;
  }
  const near = ink.filter(([x, y]) => Math.hypot(x - anchor[0], y - anchor[1]) < 2 * w + 50);
  /** @type {(offset: Vector) => number} */
  const cost = (offset) => {
    const [x, y] = add(anchor, offset);
    let sum = Math.hypot(...offset.map((d, k) => Math.max(0, Math.abs(d) - label.half[k]))) / 4;
    sum += 2 * Math.max(0, w - x, x + w - size[0], h - y, y + h - size[1]);
    for (const [a, b] of near) if (Math.abs(a - x) < w + 2 && Math.abs(b - y) < h + 1) sum += 3;
    for (const [a, b, c, d] of taken) {
      sum += 5 * Math.max(0, Math.min(w + c + 3 - Math.abs(a - x), h + d + 1 - Math.abs(b - y)));
    }
    return sum - 2 * dot(unit(offset), preferred);
  };
  let lowest = label.offset ? cost(label.offset) - RELUCTANCE : Infinity;
  // No place costs less than -2, so a label that sits well needs no search.
  for (const gap of lowest > -2 ? [6, 16, 28] : []) {
    for (const [x, y] of COMPASS) {
      const reach = gap + Math.min(w / Math.abs(x), h / Math.abs(y));
      const price = cost([reach * x, reach * y]);
      if (price < lowest) [lowest, label.offset] = [price, [reach * x, reach * y]];
    }
  }
  return add(anchor, label.offset ?? [0, 0]);
};
