import { mount } from "./figure.js";
import { readAddress, writeAddress } from "./link.js";
import { all } from "./panel.js";

/** Bring to life each figure that is still waiting, and tie them to the address. */
export const start = () => {
  const roots = all(document.body, ".og-live:not(.og-ready)");
  const figures = roots.map((root) => mount(root, () => linked.length && remember()));
  // In a notebook the address is the notebook's own.
  const linked = figures.filter(({ root }) => root.matches(".og-linked"));
  const remember = () => writeAddress(new Map(linked.map(({ name, write }) => [name, write()])));

  /** @type {(scroll: boolean) => void} */
  const recall = (scroll) => {
    if (!location.hash.includes("=")) return;
    const states = readAddress();
    for (const { name, read } of linked) read(states.get(name) ?? "");
    const first = linked.find(({ name }) => states.has(name));
    if (scroll) first?.root.scrollIntoView({ block: "center", behavior: "instant" });
  };
  // After a reload or Back, the browser restores the reader's own place.
  const [visit] =
    /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  recall(visit?.type == "navigate");
  addEventListener("hashchange", () => recall(true));

  for (const { root, name, write } of linked) {
    for (const link of root.querySelectorAll("a")) {
      const { hash } = link;
      link.onclick = () => void (link.hash = write() ? `${name}=${write()}` : hash);
    }
  }
};
