/** Lists of values: numbers, residues, forms such as 5k + 1, and positions. */
import { range } from '../evaluate/integers.js';
import { among, and, compare, number, operation, or, TRUE, variable } from '../formula.js';
import type { Formula, Term } from '../formula.js';
import { congruence, constantOf, keyOf, modulusOf, sorted } from '../shapes.js';
import { freeVariables } from '../variables.js';
import { coordinates, isTuple, parametersOf, type Context, type Piece } from './context.js';
import { refuse, twoMeanings } from './parse.js';
import { continued } from './patterns.js';
import { isFixed, isGroup, isMod, lettersIn, ungroup, walk } from './syntax.js';
import type { Expression, Item, Values } from './syntax.js';
import { meanTerm, modulusTerm, regroup, subjectOf, wholeNumber } from './terms.js';

interface Entry extends Item {
  readonly modulus?: Expression;
}

/** What the list gives values to. Absent where the text names no subject. */
type Subject = readonly Term[] | undefined;

const MOST_ENTRIES = 2000;

/** A student who writes "n mod 5 = -1" or "= 5" means the class, since no remainder is either. */
export function equals(term: Term, value: Term): Formula {
  const [constant, modulus] = [constantOf(value), modulusOf(term)];
  if (constant === undefined) {
    return term.kind === 'number' ? equals(value, term) : compare(term, '=', value);
  }
  return modulus && term.kind === 'operation'
    ? congruence(term.left, modulus, [constant])
    : among(term, [constant]);
}

export function congruent(term: Term, value: Term, modulus: Term): Formula {
  const [residue, size] = [constantOf(value), constantOf(modulus)];
  if (size !== undefined && size > 0n) {
    if (residue !== undefined) return congruence(term, size, [residue]);
    return congruence(operation(term, '-', value), size, [0n]);
  }
  const difference = residue === 0n ? term : operation(term, '-', value);
  return { kind: 'divides', divisor: modulus, term: difference };
}

/** Each value of "9k ± 1" or "9k + {1, 2}". */
function spread(expression: Expression, context: Context): Expression[] {
  context.budget.spend(10);
  if (expression.kind === 'bracket' && expression.items.length > 1) {
    return expression.items.flatMap(({ value }) => spread(value, context));
  }
  if (expression.kind !== 'operation' || !/^[-+±]$/.test(expression.op)) return [expression];
  const ops = expression.op === '±' ? (['+', '-'] as const) : [expression.op];
  return spread(expression.left, context).flatMap((left) =>
    ops.flatMap((op) =>
      spread(expression.right, context).map((right) => ({ ...expression, op, left, right })),
    ),
  );
}

/** In a list, "1-4" may be a run and "1/4" a choice. */
function checkSeparators(value: Expression): void {
  const inner = isMod(value) ? value.left : value;
  if (inner.kind !== 'operation' || !isFixed(inner) || inner.right.kind !== 'number') return;
  if (inner.op === '/') twoMeanings(inner, 'a fraction', 'a list such as "1, 4"');
  if (
    inner.op === '-' &&
    inner.left.kind === 'number' &&
    +inner.left.digits < +inner.right.digits
  ) {
    twoMeanings(inner, 'a difference', 'a run of numbers such as "1, ..., 4"');
  }
}

/** Parts "x mod m" into a residue and its modulus, unless it is a remainder to be worked out. */
function classify(item: Item, node: Values, subject: Subject, context: Context): Entry {
  const value = regroup(item.value, node.sense === 'congruent');
  checkSeparators(value);
  if (!isMod(value)) return { ...item, value };
  const residue = { ...item, value: value.left, modulus: value.right };
  if (value.op === '(mod)' || node.sense === 'congruent' || isFixed(value.left)) return residue;
  const isParameter = ({ name }: { name: string }) => !context.names.has(name);
  if (subject === undefined) {
    const speaksOfPile = lettersIn(value.left).some(({ name }) => context.known.has(name));
    return speaksOfPile
      ? refuse(value, 'Say what this remainder equals, as in "n mod 5 = 2".')
      : residue;
  }
  const [term] = subject;
  const isComputed = term.kind === 'operation' && term.op === 'mod';
  if (isComputed || [...freeVariables(term)].every((name) => !context.known.has(name))) {
    return { ...item, value };
  }
  return lettersIn(value.left).every(isParameter) && lettersIn(value.left).length > 0
    ? residue
    : twoMeanings(value, 'the congruence "x ≡ y (mod m)"', 'the remainder "x = (y mod m)"');
}

/** Gives the modulus of "1, 2 or 4 mod 9" to each number before it. */
function shareModulus(entries: Entry[], node: Values, context: Context): Entry[] {
  const key = (modulus: Expression) => keyOf(meanTerm(modulus, context));
  const moduli = entries.flatMap(({ modulus }) => (modulus ? [key(modulus)] : []));
  if (new Set(moduli).size > 1 && node.sense && entries.some(({ by }) => by === 'and')) {
    twoMeanings(node, 'either congruence holds (write "or")', 'both do (write each in full)');
  }
  let modulus = node.modulus ?? undefined;
  let laterBy: Item['by'] = ',';
  return entries
    .toReversed()
    .map((entry, i, reversed) => {
      const next = reversed[i - 1] as Entry | undefined;
      if (entry.modulus) [modulus, laterBy] = [entry.modulus, ','];
      else if (modulus && next) {
        const isRepeated = moduli.filter((other) => other === key(modulus!)).length > 1;
        const standsApart = next.by !== ',' && i > 1 && !next.modulus && next.by !== laterBy;
        if (isRepeated || standsApart) {
          twoMeanings(
            entry.value,
            'this number alone (write "n = ...")',
            'its whole class (give it a modulus)',
          );
        }
        laterBy = next.by;
      }
      return { ...entry, modulus };
    })
    .reverse();
}

/** "9k + 1 or 2" and "1, 2 + 9k" may leave the 9k to be understood. */
function checkSharedForm(entries: readonly Entry[], context: Context): void {
  const offset = (entry: Entry | undefined, side: 'left' | 'right') =>
    entry?.value.kind === 'operation' &&
    entry.value.op === '+' &&
    !isFixed(entry.value) &&
    isFixed(entry.value[side]);
  if (entries.filter(({ value }) => !isFixed(value)).length !== 1) return;
  entries.forEach(({ value }, i) => {
    if (!isFixed(value) || !(offset(entries[i - 1], 'right') || offset(entries[i + 1], 'left')))
      return;
    if (constantOf(meanTerm(value, context)) === 0n && i > 0 && i === entries.length - 1) return;
    twoMeanings(value, 'this number alone (write "n = ...")', 'a form such as "9k + 2"');
  });
}

/** Writes out "1, 3, ..., 9". */
function fillRuns(entries: readonly Entry[], context: Context): Entry[] {
  return entries.flatMap((entry, i) => {
    const next = entries[i + 1] as Entry | undefined;
    if (entry.value.kind !== 'dots' || !next || !isFixed(next.value)) return [entry];
    const terms = entries.slice(0, i).map(({ value }) => wholeNumber(value, context));
    const [from, to] = [terms[i - 1], wholeNumber(next.value, context)];
    const step = i > 1 ? from - terms[i - 2] : 1n;
    const isEven = terms.every((term, j) => j === 0 || term - terms[j - 1] === step);
    if (!isEven || step <= 0n || to <= from || (to - from) % step !== 0n) {
      refuse(entry.value, 'The numbers around these dots are not evenly spaced. Write them all.');
    }
    if ((to - from) / step > MOST_ENTRIES) refuse(entry.value, 'Write so long a run with ≤.');
    return [...range(1n, (to - from) / step - 1n)].map((steps) => ({
      ...entry,
      value: { kind: 'number', digits: String(from + steps * step), at: entry.value.at },
    }));
  });
}

function entriesOf(node: Values, subject: Subject, context: Context): Entry[] {
  const isPosition = (value: Expression) =>
    subject === undefined
      ? isTuple(value, context.scope)
      : subject.length > 1 && value.kind === 'bracket' && value.open !== '{';
  const open = (entry: Entry, isOutermost: boolean): Entry[] => {
    const { value } = entry;
    if (isPosition(value)) return [entry];
    if (value.kind !== 'bracket' || (isGroup(value) && value.open === '(')) {
      return spread(value, context).map((each) => ({ ...entry, value: each }));
    }
    const isInterval = value.open !== '{' && value.items.length === 2 && isOutermost;
    if (
      isInterval &&
      !entry.modulus &&
      !node.modulus &&
      !(subject && subject[0].kind === 'operation')
    ) {
      twoMeanings(value, 'two numbers, "{x, y}"', 'all between them, "x ≤ n ≤ y"');
    }
    return flatten(value.items, entry.modulus, false);
  };
  const flatten = (
    items: readonly Item[],
    modulus: Expression | undefined,
    isOutermost: boolean,
  ) => {
    const entries = items.map((item) => classify(item, node, subject, context));
    const shared = shareModulus(entries, { ...node, modulus: modulus ?? null }, context);
    return shared.flatMap((entry) => open(entry, isOutermost));
  };
  const entries = flatten(node.items, node.modulus ?? undefined, true);
  checkSharedForm(entries, context);
  return fillRuns(entries, context);
}

function checkEntry(value: Expression, subject: Subject, context: Context): void {
  const spoken = lettersIn(value).filter(({ name }) => context.names.has(name));
  if (subject === undefined && ungroup(value).kind !== 'letter') {
    let isForm = spoken.length === 0;
    walk(value, (part) => {
      if (['subject', 'pile', 'total'].includes(part.kind)) isForm = false;
      if (part.kind === 'call' && !/^(floor|ceil|sqrt|pow)$/.test(part.name)) isForm = false;
    });
    if (!isForm)
      refuse(
        value,
        'This is a number, not a statement. Compare it with something, using =, < or >.',
      );
  }
  const only = subject?.length === 1 && subject[0].kind === 'variable' ? subject[0].name : '';
  if (
    value.kind === 'operation' &&
    /^(adjacent|\+)$/.test(value.op) &&
    spoken.some(({ name }) => name === only)
  ) {
    refuse(
      value,
      `${only} stands on both sides. Use another letter for the multiplier, as in "${only} = 5j".`,
    );
  }
}

function meanEntry(entry: Entry, node: Values, subject: Subject, context: Context): Formula {
  const { value } = entry;
  const isPosition = value.kind === 'bracket' && !isGroup(value);
  const parts = isPosition ? value.items.map((item) => item.value) : [value];
  if (!isPosition) checkEntry(value, subject, context);
  const terms = subject ?? coordinates(parts.length, context.scope) ?? [subjectOf(value, context)];
  if (terms.length !== parts.length) refuse(value, `This should have ${terms.length} numbers.`);
  const isRemainder = terms[0].kind === 'operation' && terms[0].op === 'mod';
  let { modulus } = entry;
  if (
    !modulus &&
    node.sense === 'congruent' &&
    !isRemainder &&
    !node.items.some((item) => isMod(item.value))
  ) {
    modulus =
      context.modulus ?? refuse(value, 'A congruence needs its modulus, as in "n ≡ 2 (mod 5)".');
  }
  return and(
    ...parts.map((part, i) => {
      const term = meanTerm(part, context);
      if (modulus) return congruent(terms[i], term, modulusTerm(modulus, context));
      const isName = subject === undefined && keyOf(term) === keyOf(terms[i]);
      if (isName && (isPosition || node.items.length === 1)) return TRUE;
      if (
        subject === undefined &&
        !isPosition &&
        ungroup(part).kind === 'letter' &&
        parametersOf(term, context).length === 0
      ) {
        refuse(
          part,
          'This is a number, not a statement. Compare it with something, using =, < or >.',
        );
      }
      return equals(terms[i], term);
    }),
  );
}

/** The entries as whole numbers, if that is all that they are. */
function asListed(entries: readonly Entry[], context: Context): bigint[][] | undefined {
  if (!entries.every(({ value, modulus }) => !modulus && isFixed(value))) return undefined;
  const listed = entries.map(({ value }) =>
    (value.kind === 'bracket' ? value.items.map((item) => item.value) : [value]).map((part) =>
      constantOf(meanTerm(part, context)),
    ),
  );
  return listed.flat().includes(undefined) ? undefined : (listed as bigint[][]);
}

export function meanValues(node: Values, subject: Subject, context: Context): Piece {
  const all = entriesOf(node, subject, context);
  const dots = all.findIndex(({ value }) => value.kind === 'dots');
  const entries = dots < 0 ? all : all.slice(0, dots);
  const formula = or(...entries.map((entry) => meanEntry(entry, node, subject, context)));
  const listed = asListed(entries, context);
  const isWhole = subject === undefined || subject.every((term) => term.kind === 'variable');
  const role = formula.kind === 'and' && formula.operands.length === 0 ? 'name' : 'set';
  const piece: Piece = { formula, role, listed: isWhole ? listed : undefined };
  if (dots < 0) return piece;

  if (!listed) return refuse(all[dots].value, 'Dots can only follow a list of whole numbers.');
  const term = subject?.[0] ?? (listed[0].length === 1 ? subjectOf(node, context) : variable(''));
  const terms = listed.flat();
  const isCounter = parametersOf(term, context).length > 0 && listed[0].length === 1;
  // "k = 1, 2, ..." counts, though as a list of piles it would show no pattern.
  const counts = isCounter && terms.length === 2 && terms[1] === terms[0] + 1n;
  let pattern = listed[0].length === 1 ? continued(term, terms) : undefined;
  if (counts) pattern = compare(term, '>=', number(sorted(terms)[0]));
  const general = all.slice(dots + 1).filter(({ value }) => value.kind !== 'dots');
  if (general.length > 0) {
    const forms = or(...general.map((entry) => meanEntry(entry, node, subject, context)));
    return { formula: or(formula, forms), role: 'set' };
  }
  if (!pattern && (isCounter || context.isStrict)) {
    refuse(
      all[dots].value,
      'These numbers show no repeating pattern of gaps. Give a rule instead.',
    );
  }
  return { ...piece, formula: pattern ?? formula };
}
