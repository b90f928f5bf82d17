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
  scale,
  TINY,
  unit,
} from "../../olsgeo/render/web/vector.js";
import { holding, lineOf, ONE, regress, scatter, triangle } from "./parts.js";

MOVES.linked = ({ x1, x2, x3, y1, y2, y3 }, _, start) => {
  const [x, y] = [[x1, x2, x3], [y1, y2, y3]];
  const { coef, fitted, e, rss, r2, note } = regress(x, y);
  const spread = unit(reject(x, ONE));
  const collapsed = !norm(spread);
  // The sheet keeps its shape and swings about 1, however x shears the grid on it.
  const width = reject(start.plane.v, ONE);
  const side = collapsed ? spread : add(minus(start.plane.v, width), spread, norm(width));
  const stairs = list(4, (k) => fitted.map((value, i) => i < k ? y[i] : value));
  return {
    parts: {
      ...scatter(x, y, coef),
      ...triangle(y, fitted, start["right-angle"]),
      ...Object.fromEntries(
        list(3, (i) => [`component-${i + 1}`, { points: stairs.slice(i, i + 2) }]),
      ),
      plane: { ...holding(start.plane, side, x, fitted), ruling: [ONE, x] },
      x2: { tip: x },
    },
    numbers: { beta0: coef[0], beta1: collapsed ? NaN : coef[1], e, rss, r2 },
    note: collapsed ? "collapsed" : note,
  };
};

MOVES.beat = ({ b0, b1 }, { x, y }, start) => {
  const { fitted, rss } = regress(x, y);
  const guess = combine(b0, ONE, b1, x);
  const [miss, excess] = [minus(y, guess), norm(minus(guess, fitted)) ** 2];
  const lever = start.lever.at[0];
  const squares = x.map((a, i) => {
    const b = a + Math.abs(miss[i]) * (a > dot(x, ONE) / 3 ? -1 : 1);
    const corners = [[a, y[i]], [a, guess[i]], [b, guess[i]], [b, y[i]], [a, y[i]]];
    return [`square-${i + 1}`, { points: corners.map((corner) => [...corner, 0]) }];
  });
  return {
    parts: {
      ...Object.fromEntries(squares),
      line: lineOf([b0, b1]),
      height: { at: [0, b0, 0] },
      lever: { at: [lever, b0 + lever * b1, 0] },
      candidate: { at: guess },
      miss: { tail: guess },
      shortfall: { points: [guess, fitted] },
    },
    numbers: { q: dot(miss, miss), rss, excess },
    note: excess < TINY && "found",
  };
};

MOVES["r-squared"] = ({ y1, y2, y3 }, { x }, start) => {
  const y = [y1, y2, y3];
  const { coef, fitted, e, rss, tss, r2, note } = regress(x, y);
  const [total, explained] = [reject(y, ONE), reject(fitted, ONE)];
  const level = norm(explained) < TINY;
  const theta = note == "flat" ? NaN : Math.atan2(norm(e), norm(explained)) / DEGREE;
  return {
    parts: {
      ...scatter(x, y, coef),
      ...triangle(total, explained, start["right-angle"]),
      mean: lineOf([dot(y, ONE) / 3, 0]),
      angle: { u: level ? start.plane.v : explained, v: total },
      plane: holding(start.plane, start.plane.v, explained),
    },
    numbers: { theta, r2, tss, regss: dot(explained, explained), rss },
    note: note || level && "level",
    across: start.plane.v,
  };
};

MOVES.leverage = ({ x1, y1 }, given, start) => {
  const [x, y] = [given.x.with(0, x1), given.y.with(0, y1)];
  const { coef, e } = regress(x, y);
  const axes = list(3, (i) => scale(ONE, 0).with(i, 1));
  const shadows = axes.map((axis) => regress(x, axis).fitted);
  const h = shadows.map((shadow) => dot(shadow, shadow));
  const { fitted, "right-angle": mark } = triangle(axes[0], shadows[0], start["right-angle"]);
  return {
    parts: {
      ...scatter(x, y, coef),
      fitted,
      "right-angle": mark,
      drop: { points: [shadows[0], axes[0]] },
      plane: holding(start.plane, unit(reject(x, ONE)), shadows[0]),
    },
    numbers: { h1: h[0], h2: h[1], h3: h[2], trace: dot(h, ONE), e1: e[0] },
    note: h[0] - 1 / 3 < TINY && "least",
  };
};
