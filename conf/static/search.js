// Search the index that conf/ext/search.py writes, ignoring spacing, case and Korean particles.

/** @typedef {{anchor: string, title: string, text: string}} Section */
/** @typedef {{names: string[], link: string}} Term */
/** @typedef {{pattern: RegExp, term?: Term}} Word */

const PARTICLE = /(?:에서는?|으로는?|이란|이[가다]|인가|[은는이가을를과와의에로도란])$/;
const FILLERS = /^(?:a|an|the|is|are|of|in|my|do|does|did|what|why|how|왜|무엇.*|뭐.*)$/;

/** @param {string} text */
const squeeze = (text) => text.normalize("NFKC").toLowerCase().replace(/[\s?,'’"^–-]/g, "");

/** Any of these names, however it is spaced. @param {string[]} names */
function anyOf(names) {
  const spaced = names.map(squeeze).sort((a, b) => b.length - a.length).map((name) => {
    const letters = [...name].map((letter) => letter.replace(/[\\$.*+()[\]{}|/]/, "\\$&"));
    const start = /^[a-z]/.test(name) ? "\\b" : "";
    const end = /^[a-z]{1,3}$/.test(name) ? "s?\\b" : ""; // or OLS would find olsgeo
    return start + letters.join("[\\s'’–-]?").replaceAll("2", "[2²]") + end;
  });
  return new RegExp(spaced.join("|"), "gi");
}

/** Cut a query into words, taking the longest runs that the glossary knows as one word.
 * @param {string} query @param {Term[]} terms @returns {Word[]} */
function wordsOf(query, terms) {
  const all = query.split(/\s+/).map(squeeze).filter(Boolean);
  const words = [];
  for (let start = 0, end; start < all.length; start = end) {
    for (end = all.length;; end--) {
      const typed = all.slice(start, end).join("");
      const stem = typed.replace(/[가-힣]$/.test(typed) ? PARTICLE : /(?<=...)s$/, "") || typed;
      /** @param {string} form */
      const named = (form) => terms.find(({ names }) => names.map(squeeze).includes(form));
      const term = named(typed) ?? named(stem);
      if (!term && end > start + 1) continue;
      if (term || all.length === 1 || !FILLERS.test(typed)) {
        words.push({ pattern: anyOf(term?.names ?? [stem]), term });
      }
      break;
    }
  }
  return words;
}

/** Sections with more of the words come first; a heading, or the place where the glossary says
 * that a term is taught, counts for more than any number of mentions.
 * @param {string} page @param {Section} section @param {Word[]} words */
function score(page, { anchor, title, text }, words) {
  const scores = words.map(({ pattern, term }) => {
    const mentions = Math.min(text.match(pattern)?.length ?? 0, 8);
    const taught = term?.link === `${page}#${anchor}` ? 30 / words.length ** 2 : 0;
    const points = mentions / words.length + (title.match(pattern) ? 10 : 0) + taught;
    return points && 40 + points + (page.match(pattern) ? 15 : 0);
  });
  if (scores.filter(Boolean).length <= words.length / 2) return 0;
  const isBackMatter = /^(?:glossary|teachers|api|gallery)/.test(page);
  return scores.reduce((sum, each) => sum + each) - (isBackMatter ? 12 : 0);
}

/** @param {string} tag @param {(Node | string)[]} children */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** @param {string} text @param {Word[]} words */
function excerpt(text, words) {
  const any = new RegExp(`(${words.map(({ pattern }) => pattern.source).join("|")})`, "i");
  const start = text.lastIndexOf(" ", text.search(any) - 50) + 1;
  const end = `${text} `.indexOf(" ", Math.min(start + 160, text.length));
  const shown = (start ? "… " : "") + text.slice(start, end) + (end < text.length ? " …" : "");
  return element("p", ...shown.split(any).map((part, i) => i % 2 ? element("mark", part) : part));
}

/** @param {{pages: Record<string, Section[]>, terms: Term[]}} index */
function showResults({ pages, terms }) {
  const query = (new URLSearchParams(location.search).get("q") ?? "").slice(0, 200);
  document.querySelector(".search-again input")?.setAttribute("value", query);
  const words = wordsOf(query, terms);
  const results = Object.entries(pages).flatMap(([page, sections]) =>
    sections
      .map((section) => ({ page, section, top: sections[0], points: score(page, section, words) }))
      .filter(({ points }) => points > 0)
      .sort((a, b) => b.points - a.points)
      .slice(0, 1)
  ).sort((a, b) => b.points - a.points);
  for (const { page, section, top } of results) {
    const link = element("a", section === top ? top.title : `${top.title} › ${section.title}`);
    link.setAttribute("href", `${page}#${section.anchor}`);
    const item = element("li", link, excerpt(section.text, words));
    document.getElementById("search-results")?.append(item);
  }
  const status = document.getElementById("search-status");
  if (status && query.trim()) {
    const { found = "", none = "" } = status.dataset;
    status.textContent = results.length ? found.replace("{}", `${results.length}`) : none;
  }
}

Object.assign(globalThis, { showResults });
