/** The entries of a list, each with the modulus that it has or shares. */
import { range } from '../evaluate/integers.js';
import { constantOf, keyOf, modulusOf } from '../shapes.js';
import { freeVariables } from '../variables.js';
import { isTuple, type Context, type Subject } from './context.js';
import { refuse, twoMeanings } from './parse.js';
import { isFixed, isGroup, isMod, lettersIn } from './syntax.js';
import type { Expression, Item, Values } from './syntax.js';
import { meanTerm, regroup, wholeNumber } from './terms.js';

export interface Entry extends Item {
  readonly modulus?: Expression;
}

const MOST_ENTRIES = 2000;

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

export function entriesOf(node: Values, subject: Subject, context: Context): Entry[] {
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
  // In "n mod 9 = 2 or 5, and 0" the 0 may be a pile.
  const modulus = subject && modulusOf(subject[0]);
  const added = entries.find(
    ({ by, value }, i) =>
      by === 'and' &&
      (entries[i - 1]?.by === 'or' || (value.kind === 'number' && +value.digits > modulus!)),
  );
  if (modulus && added)
    twoMeanings(added.value, 'one more remainder', 'one more pile (write "or n = ...")');
  return fillRuns(entries, context);
}
