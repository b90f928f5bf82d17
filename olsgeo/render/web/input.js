import { wrap } from "./camera.js";
import { inkOf } from "./labels.js";
import { all } from "./panel.js";
import { gripOf, lines } from "./parts.js";
import { clamp, coefficients, DEGREE, minus, norm } from "./vector.js";

/** @import { Figure } from "./figure.js" */
/** @import { Values, Variable } from "./link.js" */
/** @import { Panel } from "./panel.js" */
/** @import { Vector } from "./vector.js" */

/** @type {Record<string, Vector>} */
const KEYS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  PageUp: [0, 10],
  PageDown: [0, -10],
};
const DEGREES_A_PIXEL = 0.5;
const DEGREES_A_KEY = 5;
const POINTING_DISTANCE = 12;
/** A finger hides what it drags, so a value this close to a whole number lands on it. */
const FINGER_PULL = 0.14;

/** Call `begin` when a drag starts, and the function that it returns at each move.
 * @type {(element: HTMLElement, panel: Panel, begin: (finger: boolean) => (moved: Vector) => void) => void} */
const onDrag = (element, panel, begin) => {
  element.onpointerdown = (down) => {
    if (down.button || !down.isPrimary) return;
    const from = panel.locate(down);
    const finger = down.pointerType == "touch";
    const move = begin(finger);
    // A finger that sets off up or down may be scrolling, which the browser is about to say.
    let slack = finger && element.matches(".og-turn") ? 16 : 0;
    element.setPointerCapture(down.pointerId);
    element.onpointermove = (event) => {
      const moved = minus(panel.locate(event), from);
      if (event.pointerId != down.pointerId || Math.abs(moved[0]) < slack) return;
      slack = 0;
      move(moved);
    };
    element.onlostpointercapture = () => element.onpointermove = null;
  };
};

/** @type {(element: HTMLElement, press: (steps: Vector) => void) => void} */
const onArrows = (element, press) => {
  element.onkeydown = (event) => {
    if (!KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    press(KEYS[event.key].map((steps) => event.shiftKey ? 10 * steps : steps));
  };
};

/** @type {(value: number, variable: Variable) => number} */
const snap = (value, { low, high, step }) =>
  clamp(+(Math.round(value / step) * step).toFixed(9), low, high);

/** @type {(element: HTMLElement, panel: Panel, figure: Figure) => void} */
const turnWith = (element, panel, figure) => {
  /** @type {(view: Vector, moved: Vector) => void} */
  const turn = ([around, tilt, roll], [x, y]) => {
    const [c, s] = [Math.cos(roll * DEGREE), Math.sin(roll * DEGREE)];
    figure.set({
      view: [wrap(around - c * x - s * y), clamp(tilt + c * y - s * x, -90, 90), roll],
    });
  };
  onDrag(element, panel, () => {
    const view = figure.view();
    return (moved) => turn(view, moved.map((pixels) => DEGREES_A_PIXEL * pixels));
  });
  onArrows(element, ([x, y]) => turn(figure.view(), [DEGREES_A_KEY * x, -DEGREES_A_KEY * y]));
};

/** Let a handle change one or two variables. Newton's method finds the values that put its part
 * under the pointer, so a figure need not say how.
 * @type {(handle: Panel["handles"][0], panel: Panel, figure: Figure) => void} */
const dragWith = ({ element, part, keys }, panel, figure) => {
  const { variables } = figure.spec;
  /** @type {(values: Values) => Vector} */
  const place = (values) => panel.project(gripOf(figure.move(values).parts[part]));
  onDrag(element, panel, (finger) => {
    const from = place(figure.values());
    return ([x, y]) => {
      const values = { ...figure.values() };
      for (let round = 0; round < 3; round++) {
        const here = place(values);
        const [u, v = [0, 0]] = keys.map((key) => {
          const slope = minus(place({ ...values, [key]: values[key] + variables[key].step }), here);
          // Seen end-on, a variable cannot be steered.
          return norm(slope) < 0.02 ? [0, 0] : slope;
        });
        const steps = coefficients(minus([from[0] + x, from[1] + y], here), u, v);
        keys.forEach((key, i) => {
          const { low, high, step } = variables[key];
          values[key] = clamp(values[key] + steps[i] * step, low, high);
        });
      }
      const pulled = { ...values };
      for (const key of keys) {
        pulled[key] = variables[key].magnet ?? NaN;
        const whole = Math.round(values[key]);
        const sticks = finger && isNaN(pulled[key]) && Math.abs(values[key] - whole) < FINGER_PULL;
        values[key] = snap(sticks ? whole : values[key], variables[key]);
      }
      const caught = keys.every((key) => !isNaN(pulled[key])) &&
        norm(minus(place(pulled), place(values))) < 6;
      figure.set({ values: caught ? pulled : values });
    };
  });
  onArrows(element, ([x, y]) => {
    const values = { ...figure.values() };
    const key = keys[x ? 0 : keys.length - 1];
    values[key] = snap(values[key] + (x + y) * variables[key].step, variables[key]);
    figure.set({ values });
  });
};

/** Light up the group of parts that the pointer or the focus is on.
 * @type {(panel: Panel, figure: Figure) => void} */
const pointWith = (panel, figure) => {
  const { element } = panel;
  /** @type {(name?: string) => void} */
  const light = (name = "") => figure.light(figure.spec.groups.find((g) => g.includes(name)));
  /** @type {(event: Event) => string | undefined} */
  const handle = ({ target }) => /** @type {HTMLElement} */ (target).dataset.handle;
  /** @type {(point: Vector) => string | undefined} */
  const nearest = (point) => {
    const { parts } = figure.move(figure.values());
    let [found, least] = ["", POINTING_DISTANCE];
    for (const name of figure.spec.groups.flat().filter((name) => name in panel.spec.parts)) {
      for (const ink of inkOf(lines(parts[name])[0].map(panel.project))) {
        const distance = norm(minus(ink, point));
        if (distance < least) [found, least] = [name, distance];
      }
    }
    return found;
  };
  element.onpointerdown = (event) => light(handle(event) ?? nearest(panel.locate(event)));
  element.onpointermove = (event) => event.buttons || element.onpointerdown?.(event);
  element.onpointerleave = (event) => event.pointerType == "touch" || light();
  element.addEventListener("focusin", (event) => handle(event) && light(handle(event)));
  element.addEventListener("focusout", (event) => handle(event) && light());
};

/** Connect a panel to the mouse, a finger and the keyboard.
 * @type {(panel: Panel, figure: Figure) => void} */
export const gripPanel = (panel, figure) => {
  for (const element of all(panel.element, ".og-turn")) turnWith(element, panel, figure);
  for (const handle of panel.handles) dragWith(handle, panel, figure);
  if (figure.spec.groups.length) pointWith(panel, figure);
};
