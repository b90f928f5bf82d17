import { mount } from "./figure.js";
import { readAddress, writeAddress } from "./link.js";
import { all } from "./panel.js";

/** Bring each figure to life as soon as its HTML has arrived, and tie it to the address. */
export const start = () => {
  /** @type {ReturnType<typeof mount>[]} */
  const linked = [];
  const remember = () => writeAddress(new Map(linked.map(({ name, write }) => [name, write()])));

  const mountWaiting = () => {
    for (const root of all(document.documentElement, ".og-live:not(.og-ready)")) {
      // The status line comes last in a figure.
      if (!root.lastElementChild?.matches("[role=status]")) continue;
      // In a notebook the address is the notebook's own.
      const isLinked = root.matches(".og-linked");
      const figure = mount(root, () => isLinked && remember());
      if (!isLinked) continue;
      linked.push(figure);
      const { name, read, write } = figure;
      if (readAddress().has(name)) read(readAddress().get(name) ?? "");
      for (const link of root.querySelectorAll("a")) {
        const { hash } = link;
        link.onclick = () => void (link.hash = write() ? `${name}=${write()}` : hash);
      }
    }
  };

  const scrollToNamed = () =>
    linked.find(({ name }) => readAddress().get(name))
      ?.root.scrollIntoView({ block: "center", behavior: "instant" });

  const arrivals = new MutationObserver(mountWaiting);
  const finish = () => {
    arrivals.disconnect();
    mountWaiting();
    // After a reload or Back, the browser restores the reader's own place.
    const [visit] = performance.getEntriesByType("navigation");
    if (/** @type {PerformanceNavigationTiming} */ (visit)?.type == "navigate") scrollToNamed();
  };
  if (document.readyState == "loading") {
    mountWaiting();
    arrivals.observe(document, { childList: true, subtree: true });
    addEventListener("DOMContentLoaded", finish);
  } else finish();

  addEventListener("hashchange", () => {
    if (!location.hash.includes("=")) return; // a section's anchor
    for (const { name, read } of linked) read(readAddress().get(name) ?? "");
    scrollToNamed();
  });
};
