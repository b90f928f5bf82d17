// What a page does beyond its markup. Everything can be read without it.

/** The fragment for the twin page: a live figure's state, or else the section being read. */
function place() {
  const { hash } = location;
  const target = document.getElementById(hash.slice(1));
  if (hash && !target) return hash;
  const passed = [...document.querySelectorAll("article section section")].filter(
    (section) => section.getBoundingClientRect().top < innerHeight / 3,
  );
  const top = target?.getBoundingClientRect().top ?? -1;
  if ((top >= 0 && top < innerHeight) || !passed.length) return hash;
  return `#${passed.at(-1)?.id}`;
}

for (const link of document.querySelectorAll("a.language-switch")) {
  const page = link.getAttribute("href");
  for (const event of ["pointerdown", "focus", "click"]) {
    link.addEventListener(event, () => link.setAttribute("href", page + location.search + place()));
  }
}

/** A box that scrolls sideways shows it, and is within reach of the keyboard.
 * @param {Element} box */
function markScrolling(box) {
  const hidden = box.scrollWidth - box.clientWidth;
  box.classList.toggle("more", hidden - box.scrollLeft > 1);
  if (hidden > 0) box.setAttribute("tabindex", "0");
  else box.removeAttribute("tabindex");
}

const sizes = new ResizeObserver((all) => all.forEach(({ target }) => markScrolling(target)));
for (const box of document.querySelectorAll("pre, .formula, .table-wrapper, .text_html")) {
  sizes.observe(box);
  box.addEventListener("scroll", () => markScrolling(box));
}

requestAnimationFrame(() =>
  setTimeout(() => document.documentElement.classList.remove("first-screen"))
);

addEventListener("beforeprint", () => {
  for (const solution of document.querySelectorAll("details")) solution.open = true;
});
