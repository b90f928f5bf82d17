import { basisOf, floorOf, namedView, viewOf, wrap } from "./camera.js";
import { dragWith, gripOf, pointWith, turnWith } from "./input.js";
import { readState, writeState } from "./link.js";
import { panelOf } from "./panel.js";
import { save } from "./save.js";

/** @import { State, Values, Variable } from "./link.js" */
/** @import { PanelSpec } from "./panel.js" */
/** @import { Part, Parts } from "./parts.js" */
/** @import { Vector } from "./vector.js" */

/**
 * What Python says about a figure.
 * @typedef {object} Spec
 * @property {string} name
 * @property {Record<string, Variable>} variables
 * @property {Record<string, Vector>} given Data that the reader cannot change.
 * @property {string[][]} groups Parts that light up together.
 * @property {Vector[]} basis The starting camera.
 * @property {PanelSpec[]} panels
 */

/**
 * What a figure's function gives for some values of its variables.
 * @typedef {object} Moved
 * @property {Record<string, Partial<Part>>} [parts] The fields that change, by the part's name.
 * @property {Record<string, number | Vector>} [numbers] NaN stands for "not defined".
 * @property {string | false} [note] The line to show in place of the hint.
 * @property {Vector} [across] What the edge-on view shows at full length, if not "fitted".
 */

/** @typedef {(values: Values, given: Spec["given"], start: Parts) => Moved} Move */

/**
 * What the mouse, a finger and the keyboard can do to a figure.
 * @typedef {object} Figure
 * @property {Spec} spec
 * @property {(values: Values) => Moved & {parts: Parts}} move
 * @property {() => Values} values
 * @property {() => Vector} view
 * @property {(change: Partial<State>) => void} set
 * @property {(names?: string[]) => void} light
 */

/** Each figure's function, by its name. A figure without one only turns.
 * @type {Record<string, Move>} */
export const MOVES = {};

const GLIDE_MS = 550;
const SETTLE_MS = 250;

/** @type {(value: number | Vector, digits: number) => string} */
const format = (value, digits) => {
  if (Array.isArray(value)) return `(${value.map((one) => format(one, digits)).join(", ")})`;
  if (!isFinite(value)) return value > 0 ? "∞" : "—";
  return (+value.toFixed(9)).toFixed(digits).replace(/^-(?=[0.]*$)/, "").replace("-", "−");
};

/** Bring a figure to life. `settled` is called when the reader has changed it and paused.
 * @param {HTMLElement} root
 * @param {() => void} settled */
export const mount = (root, settled) => {
  /** @type {(selector: string) => HTMLInputElement[]} */
  const all = (
    selector,
  ) => [.../** @type {NodeListOf<HTMLInputElement>} */ (root.querySelectorAll(selector))];
  /** @type {Spec} */
  const spec = JSON.parse(root.dataset.spec ?? "");
  const { variables } = spec;
  const panels = all(".og-panel").map((element, i) => panelOf(element, spec.panels[i]));
  /** @type {Parts} */
  const start = Object.assign({}, ...spec.panels.map((panel) => panel.parts));
  const floor = floorOf(start, spec.basis);
  /** @type {State} */
  const initial = {
    values: Object.fromEntries(Object.entries(variables).map(([key, { value }]) => [key, value])),
    view: "start",
  };
  let state = initial;
  let view = viewOf(floor, spec.basis);
  let glide = { from: view, since: -Infinity };
  /** @type {string[]} */
  let lit = [];
  let [frame, timer] = [0, 0];

  /** @type {Figure["move"]} */
  const move = (values) => {
    const moved = MOVES[spec.name]?.(values, spec.given, start) ?? {};
    const parts = { ...start };
    for (const [name, fields] of Object.entries(moved.parts ?? {})) {
      parts[name] = { ...start[name], ...fields };
    }
    return { ...moved, parts };
  };

  /** @type {(moved: ReturnType<typeof move>) => Vector} */
  const target = ({ parts, across = parts.fitted?.tip ?? floor[0] }) =>
    Array.isArray(state.view)
      ? state.view
      : state.view == "start"
      ? viewOf(floor, spec.basis)
      : namedView(state.view, floor, parts, across, spec.basis[0]);

  /** @type {(keys: string[]) => string} */
  const spoken = (keys) => keys.map((key) => `${key} = ${state.values[key]}`).join(", ");

  const draw = () => {
    const moved = move(state.values);
    const t = Math.min(1, (performance.now() - glide.since) / GLIDE_MS);
    const left = 1 - t * t * (3 - 2 * t);
    view = target(moved).map((end, i) => end + left * wrap(glide.from[i] - end));
    frame = t < 1 ? requestAnimationFrame(draw) : 0;
    for (const panel of panels) {
      const own = Object.keys(panel.spec.parts).map((name) => [name, moved.parts[name]]);
      panel.draw(Object.fromEntries(own), basisOf(floor, view), lit);
      for (const handle of handles.filter((handle) => handle.parentNode == panel.element)) {
        const [x, y] = panel.project(gripOf(moved.parts[handle.dataset.handle ?? ""]));
        const [width, height] = panel.spec.size;
        Object.assign(handle.style, { left: `${100 * x / width}%`, top: `${100 * y / height}%` });
        const keys = (handle.dataset.keys ?? "").split(" ");
        handle.ariaValueNow = `${state.values[keys[keys.length - 1]]}`;
        handle.ariaValueText = spoken(keys);
      }
    }
    turner.ariaValueNow = `${Math.round(wrap(view[0]))}`;
    turner.ariaValueText = `${Math.round(wrap(view[0]))}°, ${Math.round(view[1])}°`;
    const numbers = { ...state.values, ...moved.numbers };
    for (const output of outputs) {
      const value = numbers[output.dataset.number ?? ""];
      const text = value === undefined ? "" : format(value, Number(output.dataset.digits));
      if (text) [output.textContent, output.dataset.value] = [text, `${value}`];
    }
    for (const note of notes) {
      note.classList.toggle("og-hidden", note.dataset.note != (moved.note || "hint"));
    }
    for (const slider of sliders) slider.value = `${state.values[slider.name]}`;
    for (const button of choices) {
      const [key, word] = (button.dataset.sets ?? "").split(/[:,]/);
      button.ariaPressed = `${word == `${key == "view" ? state.view : state.values[key]}`}`;
    }
  };

  const redraw = () => frame ||= requestAnimationFrame(draw);

  /** @type {Figure["set"]} */
  const set = (change) => {
    if (change.view) {
      const glides = !Array.isArray(change.view) && !matchMedia("(prefers-reduced-motion)").matches;
      glide = { from: view, since: glides ? performance.now() : -Infinity };
    }
    state = { ...state, ...change };
    redraw();
    clearTimeout(timer);
    timer = setTimeout(() => {
      const said = all("[data-note]:not(.og-hidden, [data-note=hint]), .og-numbers > *");
      const text = said.map((node) => node.textContent).join("; ");
      if (status.textContent != text) status.textContent = text;
      settled();
    }, SETTLE_MS);
  };

  /** @type {Figure} */
  const figure = {
    spec,
    move,
    set,
    values: () => state.values,
    view: () => Array.isArray(state.view) ? state.view : view,
    light: (names = []) => {
      if (names[0] != lit[0]) redraw();
      lit = names;
    },
  };

  const [handles, outputs, notes, sliders, choices, [turner], [status]] = [
    "[data-handle]",
    "[data-number]",
    "[data-note]",
    "input",
    "[aria-pressed]",
    ".og-turn",
    "[role=status]",
  ].map(all);
  for (const panel of panels) {
    for (const handle of handles) {
      if (handle.parentNode == panel.element) dragWith(handle, panel, figure);
    }
    if (turner.parentNode == panel.element) turnWith(turner, panel, figure);
    if (spec.groups.length) pointWith(panel, figure);
  }
  for (const slider of sliders) {
    slider.oninput = () =>
      set({ values: { ...state.values, [slider.name]: Number(slider.value) } });
  }
  for (const button of all("button")) {
    const { sets, next } = button.dataset;
    button.onclick = () => {
      if (sets) set(readState(sets, state, variables) ?? {});
      else if (next) {
        set({ values: { ...state.values, [next]: state.values[next] % variables[next].high + 1 } });
      } else if (button.name == "save") save(root, spec.name);
      else set(initial);
    };
  }
  // The first draw ties each label to its part, at the place that Python chose.
  draw();
  root.classList.add("og-ready");

  return {
    root,
    name: spec.name,
    /** The state for the address: nothing while the figure is as it started. */
    write: () => writeState(state) == writeState(initial) ? "" : writeState(state),
    /** @type {(text: string) => void} */
    read: (text) => {
      state = readState(text, initial, variables) ?? initial;
      glide.since = -Infinity;
      cancelAnimationFrame(frame);
      draw();
    },
  };
};
