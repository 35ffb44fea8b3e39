/** TeX between $, $$, \( or \[ becomes MathML, which needs no fonts and no network. */
import type MarkdownIt from 'markdown-it';
import type { StateInline } from 'markdown-it';
import temml from 'temml';

// The bound keeps the search for a closing delimiter short, however many are left open.
const FORMULA =
  /\$\$([^]{1,2000}?)\$\$|\\\[([^]{1,2000}?)\\\]|\\\(([^]{1,2000}?)\\\)|\$((?:\\[^]|[^\\$]){1,2000})\$(?!\d)/y;

/** The characters of MathML that one text may produce. Later formulas are shown as typed. */
const MATHML_BUDGET = 500_000;

const MAX_REMEMBERED = 5000;

/** Empty for TeX that can't be set. */
function toMathMl(tex: string, displayMode: boolean): string {
  try {
    return temml.renderToString(tex, {
      displayMode,
      throwOnError: true,
      wrap: 'tex',
      maxSize: [10, 100],
      maxExpand: 500,
    });
  } catch {
    return '';
  }
}

function findFormula(state: StateInline, silent: boolean): boolean {
  FORMULA.lastIndex = state.pos;
  const match = FORMULA.exec(state.src);
  if (!match || FORMULA.lastIndex > state.posMax) return false;
  const stop = /[.,;:?]/.exec(state.src.charAt(FORMULA.lastIndex))?.[0] ?? '';
  if (!silent) {
    const token = state.push('formula', '', 0);
    token.markup = match[0];
    token.info = stop;
    token.content = match[1] ?? match[2] ?? match[3] ?? match[4];
  }
  state.pos += match[0].length + stop.length;
  return true;
}

export function maths(markdown: MarkdownIt, maySet: (tex: string) => boolean): void {
  const remembered = new Map<string, string>();
  markdown.inline.ruler.before('escape', 'formula', findFormula);
  markdown.renderer.rules.formula = (tokens, index, _, text: { spent?: number }) => {
    const { markup, content, info: stop } = tokens[index];
    const display = /^(\$\$|\\\[)/.test(markup);
    let mathMl = '';
    if ((text.spent ??= 0) < MATHML_BUDGET) {
      // A class writes the same few formulas again and again.
      if (remembered.size >= MAX_REMEMBERED) remembered.clear();
      mathMl = remembered.get(markup) ?? (maySet(content) ? toMathMl(content, display) : '');
      if (mathMl.length < 5000) remembered.set(markup, mathMl);
      // A formula that fails has cost time too.
      text.spent += mathMl.length || 50 * markup.length;
    }
    if (!mathMl) return `<code>${markdown.utils.escapeHtml(markup)}</code>${stop}`;
    if (display) return `<span class="scroll" tabindex="0">${mathMl}${stop}</span>`;
    // Left to itself, a browser may start a line with the full stop that follows a formula.
    return stop ? `<span class="whole">${mathMl}${stop}</span>` : mathMl;
  };
}
