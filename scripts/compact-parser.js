// Peggy writes out the code for a word afresh at each use, and rebuilds every rule for each parse.
// This keeps its rules and gives them a smaller, quicker frame, since the student page carries the
// parser and a class has tens of thousands of answers. The patterns fit the one version of peggy
// that package.json pins.
import { firstWords } from './first-words.js';

const WORD =
  /if \(input\.(?:substr|charCodeAt)\(peg\$currPos[^\n]*\{\s*(s\d+) = (peg\$c\d+);\s*peg\$currPos[^\n]*\s*\} else \{\s*s\d+ = peg\$FAILED;\s*if \(peg\$silentFails[^\n]*\s*\}/g;
const EXPECTATION = /^ *const peg\$e\d+ = .*\n/gm;
const FAILURE = /if \(peg\$silentFails === 0\) \{ peg\$fail\(peg\$e\d+\); \}/g;
const LOOKAHEAD = /peg\$silentFails(\+\+|--);/g;

// Of failures, only the furthest point outside a lookahead is kept: messages are written elsewhere.
// The cache reports how deep the rules nest, so that no input can overflow the stack.
const FRAME = `
let parses = 0;
let depth = 0;
let beforeLooking = [];
let mayStart = [];

function peg$stuck() {
  if (peg$currPos > peg$maxFailPos) peg$maxFailPos = peg$currPos;
  return peg$FAILED;
}

function peg$word(word) {
  if (input[peg$currPos] === word[0] && input.startsWith(word, peg$currPos)) {
    peg$currPos += word.length;
    return word;
  }
  if (peg$currPos > peg$maxFailPos) peg$maxFailPos = peg$currPos;
  return peg$FAILED;
}

const peg$look = () => beforeLooking.push(peg$maxFailPos);
const peg$looked = () => (peg$maxFailPos = beforeLooking.pop());

// Inside a word there is no row, and any rule may start.
const peg$cannotStart = (place) => mayStart[peg$currPos]?.[place] === '0';

function peg$rowsFor(text) {
  const rows = new Array(text.length + 1).fill(undefined);
  for (let at = 0, end; (end = text.indexOf(' ', at) + 1) > 0; at = end) {
    rows[at] = FIRST_WORDS.get(text.slice(at, end)) ?? FIRST_WORDS.get(text[at]) ?? NO_RULE;
  }
  rows[text.length] = NO_RULE;
  return rows;
}

function peg$cached(rule, place) {
  const seen = [];
  return () => {
    if (place >= 0 && peg$cannotStart(place)) return peg$stuck();
    const furthest = peg$maxFailPos;
    const known = (seen[peg$currPos] ??= { parse: 0, result: null, end: 0, stuck: 0 });
    if (known.parse !== parses) {
      options.onDepth(++depth);
      peg$maxFailPos = 0;
      known.result = rule();
      known.end = peg$currPos;
      known.stuck = peg$maxFailPos;
      known.parse = parses;
      depth--;
    }
    peg$currPos = known.end;
    peg$maxFailPos = furthest > known.stuck ? furthest : known.stuck;
    return known.result;
  };
}

export function parse(text, given) {
  input = text;
  options = given;
  peg$currPos = peg$maxFailPos = depth = 0;
  beforeLooking = [];
  mayStart = peg$rowsFor(text);
  parses++;
  const tree = peg$startRuleFunctions[options.startRule]();
  return tree === peg$FAILED ? { stuckAt: peg$maxFailPos } : { tree };
}
`;

/** A rule that only one other calls, or that calls none, gains nothing from a cache. */
function worthCaching(body) {
  return [...body.matchAll(/^ {2}function (peg\$parse\w+)\(\) \{([^]*?)^ {2}\}/gm)]
    .filter(([, rule, code]) => code.includes('peg$parse') && body.split(`= ${rule}()`).length > 2)
    .map(([, rule]) => rule);
}

export function compactParser(source, grammar) {
  const { guarded, table } = firstWords(grammar);
  const placeOf = (rule) => guarded.indexOf(rule.slice('peg$parse'.length));
  const body = source
    .slice(source.indexOf('const peg$FAILED'), source.indexOf('peg$result = peg$startRule'))
    .replace(WORD, (_, result, word) => `${result} = peg$word(${word});`)
    .replace(FAILURE, () => 'peg$stuck();')
    .replace(EXPECTATION, '')
    .replace(LOOKAHEAD, (_, step) => (step === '++' ? 'peg$look();' : 'peg$looked();'));
  const cached = worthCaching(body);
  const guard = (opening, rule) =>
    placeOf(rule) < 0 || cached.includes(rule)
      ? opening
      : `${opening} if (peg$cannotStart(${placeOf(rule)})) return peg$stuck();`;
  return [
    "let input = '';",
    'let options = {};',
    `const FIRST_WORDS = new Map(${JSON.stringify(table)});`,
    `const NO_RULE = '0'.repeat(${guarded.length});`,
    body.replace(/^ {2}function (peg\$parse\w+)\(\) \{/gm, guard),
    FRAME,
    ...cached.map((rule) => `${rule} = peg$cached(${rule}, ${placeOf(rule)});`),
  ].join('\n');
}
