// Works out from the grammar which words each rule can start with. Most rules that the parser tries
// fail at their first word, but only after trying all the rules beneath them.

/** Ends a beginning of which no more is known. One that ends in a space is a whole word. */
const OPEN = '\0';

const isSettled = (beginning) => beginning.endsWith(' ') || beginning.endsWith(OPEN);

const opened = (beginning) => (isSettled(beginning) ? beginning : beginning + OPEN);

function charactersOf([first, last = first]) {
  const [from, to] = [first.charCodeAt(0), last.charCodeAt(0)];
  return Array.from({ length: to - from + 1 }, (_, i) => String.fromCharCode(from + i));
}

/** Each way that a match of the expression can begin, as far as its first space. */
function beginnings(node, rules) {
  const inner = (expression = node.expression) => beginnings(expression, rules);
  switch (node.type) {
    case 'literal':
      return [/^[^ ]* ?/.exec(node.value)[0]];
    case 'class':
      return node.inverted ? [OPEN] : node.parts.flatMap(charactersOf);
    case 'any':
      return [OPEN];
    case 'rule_ref':
      return rules(node.name);
    case 'choice':
      return node.alternatives.flatMap((each) => inner(each));
    case 'sequence':
      return node.elements.reduce(
        (found, next) =>
          found.flatMap((start) => (isSettled(start) ? start : inner(next).map((b) => start + b))),
        [''],
      );
    case 'optional':
      return ['', ...inner()];
    case 'zero_or_more':
    case 'one_or_more':
    case 'repeated': {
      // Peggy gives an exact count as a maximum alone.
      const least = node.type === 'repeated' ? (node.min ?? node.max).value : 0;
      const mayBeNone = node.type !== 'one_or_more' && !least;
      return [...(mayBeNone ? [''] : []), ...inner().map(opened)];
    }
    case 'simple_and':
    case 'simple_not':
    case 'semantic_and':
    case 'semantic_not':
      return [''];
    default:
      return inner();
  }
}

/**
 * `guarded` are the rules that must match something. For each word, and each first character of any
 * other word, `table` has a text with a 1 in the place of each such rule that may start there.
 */
export function firstWords(grammar) {
  const known = new Map();
  const rules = (name) => {
    const { expression } = grammar.rules.find((rule) => rule.name === name);
    if (!known.has(name)) known.set(name, [...new Set(beginnings(expression, rules))]);
    return known.get(name);
  };
  const keysOf = (name) => rules(name).map((each) => (each.endsWith(' ') ? each : each[0]));
  const guarded = grammar.rules
    .map(({ name }) => name)
    .filter((name) => keysOf(name).every((key) => key && key !== OPEN));
  const keys = guarded.map((name) => new Set(keysOf(name)));
  const row = (key) => keys.map((own) => Number(own.has(key) || own.has(key[0]))).join('');
  const everyKey = new Set(keys.flatMap((own) => [...own]));
  return { guarded, table: [...everyKey].map((key) => [key, row(key)]) };
}
