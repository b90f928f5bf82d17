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

// Whatever scrolls sideways must be within reach of the keyboard.
const reach = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
    else target.removeAttribute("tabindex");
  }
});
for (const box of document.querySelectorAll("pre, .formula, .table-wrapper, .text_html")) {
  reach.observe(box);
}

addEventListener("beforeprint", () => {
  for (const solution of document.querySelectorAll("details")) solution.open = true;
});
