const PAINT = `fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap
stroke-linejoin opacity paint-order font-family font-size font-style font-weight text-anchor`;

/** Download a figure's panels, side by side, as one SVG file that needs no style sheet.
 * @type {(root: HTMLElement, name: string) => void} */
export const save = (root, name) => {
  const file = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const paper = getComputedStyle(root).getPropertyValue("--role-paper");
  file.innerHTML = `<rect width="100%" height="100%" fill="${paper}"/>`;
  let [left, tallest] = [0, 0];
  for (const panel of root.querySelectorAll(".og-panel > svg")) {
    const copy = /** @type {SVGSVGElement} */ (panel.cloneNode(true));
    const copies = copy.querySelectorAll("*");
    panel.querySelectorAll("*").forEach((node, i) => {
      const style = getComputedStyle(node);
      if (style.visibility == "hidden") copies[i].remove();
      for (const key of PAINT.split(/\s/)) copies[i].setAttribute(key, style.getPropertyValue(key));
    });
    const { width, height } = copy.viewBox.baseVal;
    for (const [key, value] of Object.entries({ x: left, width, height })) {
      copy.setAttribute(key, `${value}`);
    }
    file.append(copy);
    [left, tallest] = [left + width, Math.max(tallest, height)];
  }
  file.setAttribute("viewBox", `0 0 ${left} ${tallest}`);
  const text = encodeURIComponent(new XMLSerializer().serializeToString(file));
  const link = document.createElement("a");
  Object.assign(link, { href: `data:image/svg+xml,${text}`, download: `${name}.svg` }).click();
};
