// Peggy writes out the code for a word, and for its cache, afresh at each use. Sharing both halves
// the parser, which the student page has to carry, and spares each parse a thousand allocations.
// The shared cache also reports how deep the rules nest, so that no input can overflow the stack.
// The patterns fit the one version of peggy that package.json pins.

const WORD =
  /if \(input\.(?:substr|charCodeAt)\(peg\$currPos[^\n]*\{\s*(s\d+) = (peg\$c\d+);\s*peg\$currPos[^\n]*\s*\} else \{\s*s\d+ = peg\$FAILED;\s*if \(peg\$silentFails[^\n]*\s*\}/g;
const EXPECTATION = /^ *const peg\$e\d+ = .*\n/gm;
const FAILURE = /if \(peg\$silentFails === 0\) \{ peg\$fail\(peg\$e\d+\); \}/g;
const LOOKAHEAD = /peg\$silentFails(\+\+|--);/g;
const START = 'peg$result = peg$startRuleFunction();';

// Of failures, only the furthest point outside a lookahead is kept:
// the messages are written elsewhere.
const SHARED = `
  function peg$stuck() {
    if (peg$currPos > peg$maxFailPos) peg$maxFailPos = peg$currPos;
    return peg$FAILED;
  }
  function peg$word(word) {
    if (!input.startsWith(word, peg$currPos)) return peg$stuck();
    peg$currPos += word.length;
    return word;
  }
  const peg$beforeLooking = [];
  const peg$look = () => peg$beforeLooking.push(peg$maxFailPos);
  const peg$looked = () => (peg$maxFailPos = peg$beforeLooking.pop());
  const peg$seen = [];
  let peg$depth = 0;
  function peg$cached(id, rule) {
    return () => {
      const furthest = peg$maxFailPos;
      const here = (peg$seen[peg$currPos] ??= new Map());
      let known = here.get(id);
      if (!known) {
        options.onDepth(++peg$depth);
        peg$maxFailPos = 0;
        here.set(id, (known = { result: rule(), end: peg$currPos, stuck: peg$maxFailPos }));
        peg$depth--;
      }
      peg$currPos = known.end;
      peg$maxFailPos = Math.max(furthest, known.stuck);
      return known.result;
    };
  }
`;

export function compactParser(source) {
  const rules = source.match(/(?<=function )peg\$parse[A-Z]\w*/g);
  const caches = rules.map((rule, id) => `${rule} = peg$cached(${id}, ${rule});\n`).join('');
  return source
    .replace(WORD, (_, result, word) => `${result} = peg$word(${word});`)
    .replace(FAILURE, () => 'peg$stuck();')
    .replace(EXPECTATION, '')
    .replace(LOOKAHEAD, (_, step) => (step === '++' ? 'peg$look();' : 'peg$looked();'))
    .replace(START, () => SHARED + caches + START);
}
