import { wrap } from "./camera.js";
import { all } from "./panel.js";
import { gripOf } from "./parts.js";
import { clamp } from "./vector.js";

/** @import { Moved } from "./figure.js" */
/** @import { State } from "./link.js" */
/** @import { Panel } from "./panel.js" */
/** @import { Parts } from "./parts.js" */
/** @import { Vector } from "./vector.js" */

/** @type {(value: number | Vector, digits: number) => string} */
const format = (value, digits) => {
  if (Array.isArray(value)) return `(${value.map((one) => format(one, digits)).join(", ")})`;
  if (!isFinite(value)) return value > 0 ? "∞" : "—";
  // A large number gives up decimals, so that it stays in its box.
  const whole = `${Math.trunc(value)}`.length;
  return (+value.toFixed(9)).toFixed(clamp(digits + 2 - whole, 0, digits)).replace(
    /^-(?=[0.]*$)/,
    "",
  ).replace("-", "−");
};

/** Everything outside the SVG that shows a figure's state: handles, numbers, notes and buttons.
 * @param {HTMLElement} root
 * @param {Panel[]} panels */
export const dialsOf = (root, panels) => {
  const [[turner], [status], outputs, notes, choices] = [
    ".og-turn",
    "[role=status]",
    "[data-number]",
    "[data-note]",
    "[aria-pressed]",
  ]
    .map((selector) => all(root, selector));

  /** @type {(state: State, view: Vector, moved: Moved & {parts: Parts}) => void} */
  const show = ({ values, view: named }, view, moved) => {
    for (const { handles, project, spec } of panels) {
      for (const { element, part, keys } of handles) {
        const [left, top] = project(gripOf(moved.parts[part])).map((at, k) =>
          `${100 * at / spec.size[k]}%`
        );
        Object.assign(element.style, { left, top });
        element.ariaValueNow = `${values[keys[keys.length - 1]]}`;
        element.ariaValueText = keys.map((key) => `${key} = ${values[key]}`).join(", ");
      }
    }
    const [turn, tilt] = view.map((degrees) => Math.round(wrap(degrees)));
    Object.assign(turner, { ariaValueNow: turn, ariaValueText: `${turn}°, ${tilt}°` });
    for (const output of outputs) {
      const { number = "", digits } = output.dataset;
      const value = moved.numbers?.[number] ?? values[number];
      if (value === undefined || output.dataset.value == `${value}`) continue;
      output.textContent = format(value, Number(digits));
      output.dataset.value = `${value}`;
    }
    for (const note of notes) {
      note.classList.toggle("og-hidden", note.dataset.note != (moved.note || "hint"));
    }
    for (const slider of root.querySelectorAll("input")) slider.value = `${values[slider.name]}`;
    for (const button of choices) {
      const { sets = "" } = button.dataset;
      const [key, word] = sets.split(/[:,]/);
      const turned = sets.startsWith(`turn:${turn},tilt:${tilt},`);
      button.ariaPressed = `${turned || word == `${values[key] ?? named}`}`;
    }
  };

  /** Tell a screen reader what has happened, and the numbers. */
  const announce = () => {
    const said = all(root, "[data-note]:not(.og-hidden, [data-note=hint]), .og-numbers > *");
    const text = said.map((node) => node.textContent).join("; ");
    if (status.textContent != text) status.textContent = text;
  };

  return { show, announce };
};
