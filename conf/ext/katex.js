// Typeset formulas for katex.py: one JSON list of [latex, display] in, one list of results out.
import katex from "katex";
import { createInterface } from "node:readline";
import process from "node:process";

/** @type {(role: string, symbol: string) => string} */
const coloured = (role, symbol) => `{\\htmlClass{role-${role}}{${symbol}}}`;

const macros = {
  "\\vy": coloured("response", "\\mathbf{y}"),
  "\\vyhat": coloured("fitted", "\\hat{\\mathbf{y}}"),
  "\\ve": coloured("residual", "\\mathbf{e}"),
  "\\vx": coloured("predictor", "\\mathbf{x}"),
  "\\vone": coloured("predictor", "\\mathbf{1}"),
  "\\vb": "\\mathbf{b}",
  "\\vbeta": "\\boldsymbol{\\beta}",
  "\\vbetahat": "\\hat{\\boldsymbol{\\beta}}",
  "\\veps": "\\boldsymbol{\\varepsilon}",
  "\\vzero": "\\mathbf{0}",
  "\\T": "{\\top}",
  ...Object.fromEntries(
    ["E", "cov", "var", "tr", "col", "rank"].map((op) => [`\\${op}`, `\\operatorname{${op}}`]),
  ),
};

/** @param {[string, boolean]} formula */
function typeset([latex, displayMode]) {
  try {
    const html = katex.renderToString(latex, {
      displayMode,
      macros: { ...macros },
      trust: ({ command }) => command === "\\htmlClass",
      strict: (code) => (code === "htmlExtension" ? "ignore" : "error"),
    });
    return { html };
  } catch (error) {
    return { error: String(error) };
  }
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(JSON.parse(line).map(typeset)));
}
