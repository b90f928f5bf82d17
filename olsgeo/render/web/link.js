/**
 * A figure's state in the address: #linked=x1:3,y1:4.5,view:edge&beat=b0:1,turn:30,tilt:20,roll:0
 * Links are kept for years, so docs/manual/live-figures.md says what may never change.
 */

/** @typedef {{value: number, low: number, high: number, step: number, magnet: number?}} Variable */
/** @typedef {Record<string, number>} Values */
/** @typedef {string | number[]} View "start", "edge", "face", or a turn, a tilt and a roll. */
/** @typedef {{values: Values, view: View}} State */

const ANGLES = ["turn", "tilt", "roll"];

/** Apply "key:value,..." to a state. Unknown keys are skipped; one bad value gives null.
 * @type {(text: string, state: State, variables: Record<string, Variable>) => State?} */
export const readState = (text, state, variables) => {
  const values = { ...state.values };
  let { view } = state;
  for (const [key, word] of text.split(",").map((pair) => pair.split(":"))) {
    const number = /^-?\d{1,9}(\.\d{1,9})?$/.test(word) ? Number(word) : NaN;
    if (key == "view") {
      if (!["start", "edge", "face"].includes(word)) return null;
      view = word;
    } else if (ANGLES.includes(key)) {
      if (!(Math.abs(number) <= (key == "tilt" ? 90 : 180))) return null;
      view = (Array.isArray(view) ? view : [0, 0, 0]).with(ANGLES.indexOf(key), number);
    } else if (Object.hasOwn(variables, key)) {
      const { low, high, step } = variables[key];
      if (!(number >= low && number <= high) || (step == 1 && number % 1)) return null;
      values[key] = number;
    }
  }
  return { values, view };
};

/** @type {(state: State) => string} */
export const writeState = ({ values, view }) =>
  [
    ...Object.entries(values).map(([key, value]) => `${key}:${+value.toFixed(9)}`),
    ...Array.isArray(view)
      ? view.map((degrees, i) => `${ANGLES[i]}:${+degrees.toFixed(1)}`)
      : view == "start"
      ? []
      : [`view:${view}`],
  ].join();

/** The states in the address, by figure. A section's anchor holds none. */
export const readAddress = () => new URLSearchParams(location.hash.slice(1));

/** Replace the address, without adding to the history. An empty state is left out.
 * @type {(states: Map<string, string>) => void} */
export const writeAddress = (states) => {
  const pairs = [...states].filter(([, text]) => text).map((pair) => pair.join("="));
  if (!pairs.length && !location.hash.includes("=")) return;
  const url = new URL(location.href);
  url.hash = pairs.join("&");
  history.replaceState(history.state, "", url);
};
