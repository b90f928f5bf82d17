import { MOVES } from "../../olsgeo/render/web/figure.js";
import {
  coefficients,
  combine,
  DEGREE,
  minus,
  norm,
  scale,
} from "../../olsgeo/render/web/vector.js";
import { triangle } from "./parts.js";

MOVES.steps = ({ step }, shown) => ({
  parts: Object.fromEntries(
    Object.entries(shown).map(([name, steps]) => [name, { hidden: !steps[step - 1] }]),
  ),
  note: step > 1 && `step-${step}`,
});

MOVES.collinear = ({ theta }, { sigma: [sigma] }, start) => {
  const [x1, y] = [start.x1.tip, start.response.tip];
  const [cos, sin] = [Math.cos(theta * DEGREE), Math.sin(theta * DEGREE)];
  const x2 = scale([cos, sin, 0], norm(start.x2.tip));
  const [b1, b2] = coefficients(y, x1, x2);
  const [first, fitted] = [scale(x1, b1), combine(b1, x1, b2, x2)];
  const hidden = !theta;
  const [beta1, beta2] = hidden ? [NaN, NaN] : [b1, b2];
  const [se1, se2] = [x1, x2].map((x) => sigma / (norm(x) * sin));
  return {
    parts: {
      ...triangle(y, fitted, start["right-angle"]),
      x2: { tip: x2 },
      angle: { v: x2, hidden },
      first: { points: [[0, 0, 0], first], hidden },
      second: { points: [first, fitted], hidden },
      plane: hidden ? { v: [0, 0, 0] } : { ruling: [x1, x2] },
    },
    numbers: { beta1, beta2, se1, se2, vif: 1 / sin ** 2, rss: norm(minus(y, fitted)) ** 2 },
    note: hidden && "collapsed",
  };
};
