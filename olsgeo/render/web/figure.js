import { basisOf, floorOf, namedView, viewOf, wrap } from "./camera.js";
import { dialsOf } from "./dials.js";
import { gripPanel } from "./input.js";
import { readState, writeState } from "./link.js";
import { all, panelOf } from "./panel.js";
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

/** Bring a figure to life. `settled` is called when the reader has changed it and paused.
 * @param {HTMLElement} root
 * @param {() => void} settled */
export const mount = (root, settled) => {
  /** @type {Spec} */
  const spec = JSON.parse(root.dataset.spec ?? "");
  const { variables } = spec;
  const panels = all(root, ".og-panel").map((element, i) => panelOf(element, spec.panels[i]));
  const dials = dialsOf(root, panels);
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
  let frame = 0;
  /** @type {ReturnType<typeof setTimeout>} */
  let timer;

  /** @type {Figure["move"]} */
  const move = (values) => {
    const moved = MOVES[spec.name]?.(values, spec.given, start) ?? {};
    const parts = { ...start };
    for (const [name, fields] of Object.entries(moved.parts ?? {})) {
      parts[name] = { ...start[name], ...fields };
    }
    return { ...moved, parts };
  };

  /** @type {ReturnType<typeof move>} */
  let moved = { parts: start };
  let drawn = { values: {}, lit };

  const target = () => {
    if (Array.isArray(state.view)) return state.view;
    if (state.view == "start") return viewOf(floor, spec.basis);
    const { parts, across = parts.fitted?.tip ?? floor[0] } = moved;
    return namedView(state.view, floor, parts, across, spec.basis[0]);
  };

  /** @type {(t: number) => number} */
  const eased = (t) => t * t * (3 - 2 * t);

  const draw = () => {
    const changed = drawn.values != state.values;
    if (changed) moved = move(state.values);
    const t = Math.min(1, (performance.now() - glide.since) / GLIDE_MS);
    view = target().map((end, i) => end + (1 - eased(t)) * wrap(glide.from[i] - end));
    frame = t < 1 ? requestAnimationFrame(draw) : 0;
    for (const panel of panels) {
      // A chart does not turn.
      if (panel.spec.framing || changed || drawn.lit != lit) {
        panel.draw(moved.parts, basisOf(floor, view), lit);
      }
    }
    drawn = { values: state.values, lit };
    dials.show(state, view, moved);
  };

  const redraw = () => frame ||= requestAnimationFrame(draw);

  /** @type {Figure["set"]} */
  const set = (next) => {
    if (next.view) {
      const glides = !Array.isArray(next.view) && !matchMedia("(prefers-reduced-motion)").matches;
      glide = { from: view, since: glides ? performance.now() : -Infinity };
    }
    state = { ...state, ...next };
    redraw();
    clearTimeout(timer);
    timer = setTimeout(() => {
      dials.announce();
      settled();
    }, SETTLE_MS);
  };

  /** @type {(key: string, value: number) => void} */
  const change = (key, value) => set({ values: { ...state.values, [key]: value } });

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

  for (const panel of panels) gripPanel(panel, figure);
  for (const slider of root.querySelectorAll("input")) {
    slider.oninput = () => change(slider.name, Number(slider.value));
  }
  for (const button of root.querySelectorAll("button")) {
    const { sets, next } = button.dataset;
    button.onclick = () => {
      if (sets) set(readState(sets, state, variables) ?? {});
      else if (next) change(next, state.values[next] % variables[next].high + 1);
      else if (button.name == "save") save(root, spec.name);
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
