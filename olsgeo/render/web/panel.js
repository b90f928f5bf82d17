import { inkOf, placeLabel, ringOf } from "./labels.js";
import { gripOf, lines, outlineOf } from "./parts.js";
import { add, clamp, dot, minus, norm, scale, unit } from "./vector.js";

/** @import { Label } from "./labels.js" */
/** @import { Parts } from "./parts.js" */
/** @import { Vector } from "./vector.js" */

/**
 * One picture of a figure, as Python drew it: the scene, or a chart beside it.
 * @typedef {object} PanelSpec
 * @property {Vector} size
 * @property {Parts} parts
 * @property {Record<string, Label>} labels
 * @property {Vector[]} matrix From (x, y, z, 1) to the panel's pixels.
 * @property {{zoom: number, margin: number, frame: Vector[]}} [framing]
 */

/** @type {(root: Element, selector: string) => HTMLElement[]} */
export const all = (root, selector) => Array.from(root.querySelectorAll(selector));

/** @type {(point: Vector) => string} */
const pixel = ([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`;

/** @type {(runs: Vector[][]) => string} */
const path = (runs) =>
  runs.map((run) => run.length ? `M${run.map(pixel).join("L")}h0` : "").join("");

/** The shaft and the head of an arrow.
 * @type {(run: Vector[]) => Vector[][][]} */
const arrow = ([tail, tip]) => {
  const [x, y] = unit(minus(tip, tail));
  const head = Math.min(12, 0.6 * norm(minus(tip, tail)));
  const neck = add(tip, [x, y], -head);
  return [[[tail, neck]], [[
    add(neck, [-y, x], 0.38 * head),
    tip,
    add(neck, [y, -x], 0.38 * head),
  ]]];
};

/** The points that must stay in view. Clouds and construction lines may run off the edge.
 * @type {(spec: PanelSpec, parts: Parts) => Vector[]} */
const heldOf = (spec, parts) =>
  Object.keys(spec.parts).map((name) => parts[name])
    .flatMap((part) =>
      part.kind == "Plane" ? outlineOf(part) : part.points ? [] : lines(part)[0] ?? []
    )
    .concat(spec.framing?.frame ?? []);

/** @type {(points: Vector[], axis: Vector) => Vector} */
const extent = (points, axis) => {
  const levels = points.map((point) => dot(point, axis));
  return [Math.min(...levels), Math.max(...levels)];
};

/** Keep the scale and the centre of the starting picture, and give way only as far as needed to
 * hold the parts as they are now.
 * @type {(spec: PanelSpec, start: Vector[], now: Vector[], basis: Vector[]) => Vector[]} */
const frameOf = ({ size, framing, matrix }, start, now, basis) => {
  if (!framing) return matrix;
  const room = size.map((length) => length / 2 - framing.margin);
  const bounds = basis.map((axis) => extent(now, axis));
  const zoom = Math.min(
    framing.zoom,
    ...bounds.map(([low, high], k) => 2 * room[k] / (high - low)),
  );
  return basis.map((axis, k) => {
    const [[low, high], [first, last]] = [bounds[k], extent(start, axis)];
    const centre = clamp((first + last) / 2, high - room[k] / zoom, low + room[k] / zoom);
    const factor = k ? -zoom : zoom;
    return [...scale(axis, factor), size[k] / 2 - factor * centre];
  });
};

/** Take over a panel that Python drew.
 * @param {HTMLElement} element
 * @param {PanelSpec} spec */
export const panelOf = (element, spec) => {
  /** @type {(attribute: string) => Record<string, Element>} */
  const named = (attribute) =>
    Object.fromEntries(
      all(element, `[${attribute}]`).map((e) => [e.getAttribute(attribute), e]),
    );
  const [shapes, texts] = [named("data-part"), named("data-label")];
  const handles = all(element, "[data-handle]").map((element) => {
    const { handle = "", keys = "" } = element.dataset;
    return { element, part: handle, keys: keys.split(" ") };
  });
  const start = heldOf(spec, spec.parts);
  let { matrix } = spec;

  /** @type {(point: Vector) => Vector} */
  const project = ([x, y, z = 0]) => matrix.map((m) => m[0] * x + m[1] * y + m[2] * z + m[3]);

  /** @type {(parts: Parts, basis: Vector[], lit: string[]) => void} */
  const draw = (parts, basis, lit) => {
    matrix = frameOf(spec, start, heldOf(spec, parts), basis);
    /** @type {Record<string, Vector[]>} */
    const shown = {};
    const ink = handles.flatMap(({ part }) => ringOf(project(gripOf(parts[part])), 15));
    for (const [name, shape] of Object.entries(shapes)) {
      const part = parts[name];
      const runs = lines(part).map((run) => run.map(project));
      const hidden = part.hidden || !runs.length;
      const isSpeck = part.kind == "Arrow" && norm(minus(runs[0][0], runs[0][1])) < 0.5;
      shape.classList.toggle("og-hidden", hidden);
      texts[name]?.classList.toggle("og-hidden", hidden || isSpeck);
      for (const node of [shape, texts[name]]) node?.classList.toggle("og-lit", lit.includes(name));
      const label = spec.labels[name];
      if (hidden && runs.length && label?.home && !label.offset) shown[name] = runs[0];
      if (hidden) continue;
      const paths = part.kind == "Arrow"
        ? arrow(runs[0])
        : part.kind == "Cloud"
        ? [runs[0].map((point) => [point])]
        : [runs.slice(0, 1), runs.slice(1)];
      [...shape.children].forEach((child, i) => child.setAttribute("d", path(paths[i])));
      if (shape.matches(".og-faint:not(.og-lit)")) continue;
      shown[name] = runs[0];
      if (part.kind != "Plane" && part.kind != "Cloud") ink.push(...inkOf(runs[0]));
    }
    /** @type {number[][]} */
    const taken = [];
    for (const [name, label] of Object.entries(spec.labels)) {
      if (!shown[name]) continue;
      const centre = texts[name].matches(".og-badge")
        ? shown[name][0]
        : placeLabel(label, parts[name], shown[name], ink, taken, spec.size);
      taken.push([...centre, ...label.half]);
      texts[name].setAttribute("transform", `translate(${pixel(centre)})`);
    }
  };

  /** Where a pointer is, in the panel's pixels.
   * @type {(event: PointerEvent) => Vector} */
  const locate = ({ clientX, clientY }) => {
    const { x, y, width } = element.getBoundingClientRect();
    return [clientX - x, clientY - y].map((offset) => offset * spec.size[0] / width);
  };

  return { element, spec, handles, project, draw, locate };
};

/** @typedef {ReturnType<typeof panelOf>} Panel */
