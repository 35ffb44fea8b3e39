/** What statements and descriptions mean. */
import {
  among,
  and,
  chain,
  compare,
  FALSE,
  not,
  number,
  operation,
  or,
  TRUE,
  variable,
} from '../formula.js';
import type { Comparison, Formula, Term } from '../formula.js';
import type { Outcome } from '../meanings.js';
import { congruence, constantOf, isNatural, isTotal, keyOf } from '../shapes.js';
import { freeVariables, freshName } from '../variables.js';
import { coordinates, parametersOf, withEntries, type Context, type Piece } from './context.js';
import { meanJoined } from './joins.js';
import { close, isInteger, quantify } from './parameters.js';
import { refuse, twoMeanings } from './parse.js';
import { periodOf } from './patterns.js';
import { isGroup, ungroup } from './syntax.js';
import type {
  Expression,
  Multiple,
  Noun,
  Phrase,
  Property,
  Repeating,
  Statement,
} from './syntax.js';
import {
  argumentOf,
  caretChain,
  meanTerm,
  modulusTerm,
  regroup,
  subjectOf,
  wholeNumber,
} from './terms.js';
import { congruent, equals, meanValues } from './values.js';

/** What a description is said of: one term, or a tuple's. Absent where the text names nothing. */
export type Subject = readonly Term[] | undefined;

const condition = (formula: Formula): Piece => ({ formula, role: 'condition' });

function hasProperty(term: Term, name: Exclude<Property, 'anything' | 'true' | 'false'>): Formula {
  if (name === 'even' || name === 'odd') return congruence(term, 2n, [name === 'odd' ? 1n : 0n]);
  if (name === 'positive') return compare(term, '>', number(0));
  if (name === 'nonzero') return not(among(term, [0n]));
  if (name === 'integer') return isInteger(term);
  if (name !== 'nonnegative') return { kind: 'is', term, sequence: name };
  return and(compare(term, '>=', number(0)), isNatural(term) ? TRUE : isInteger(term));
}

const MIRROR = { '=': '=', '!=': '!=', '<': '>', '<=': '>=', '>': '<', '>=': '<=' } as const;

/** Puts a number on the right, where later steps look for it. */
function relate(left: Term, op: Comparison, right: Term): Formula {
  if (op === '=') return equals(left, right);
  if (op === '!=') return not(equals(left, right));
  return left.kind === 'number' ? compare(right, MIRROR[op], left) : compare(left, op, right);
}

/** `term op log2(x)` is `2^term op x`, which is exact for a whole term. */
function relateTo(left: Term, op: Comparison, right: Expression, context: Context): Formula {
  const logged = argumentOf(right, 'log2');
  if (!logged || !isNatural(left)) return relate(left, op, meanTerm(right, context));
  return relate(operation(number(2), '^', left), op, meanTerm(logged, context));
}

function meanMultiple(
  node: Multiple,
  term: Term,
  parity: Property | undefined,
  context: Context,
): Formula {
  const each = node.of.map(({ value }) => {
    const divisor = modulusTerm(value, context);
    if (parity) {
      const doubled =
        constantOf(divisor) === undefined
          ? operation(number(2), '*', divisor)
          : number(2n * constantOf(divisor)!);
      return congruent(term, parity === 'odd' ? divisor : number(0), doubled);
    }
    const offsets = node.offsets?.map((item) => wholeNumber(item.value, context)) ?? [0n];
    const signed = offsets.map((offset) => number(node.sign === '-' ? -offset : offset));
    if (node.of.length > 1 && constantOf(divisor) === 0n) return among(term, [0n]);
    return or(...signed.map((offset) => congruent(term, offset, divisor)));
  });
  const isZero = (formula: Formula) => formula.kind === 'in' && keyOf(formula.term) === keyOf(term);
  const last = node.of[node.of.length - 1];
  if (each.length === 1 || last.by === 'or' || each.some(isZero)) return or(...each);
  return last.by === 'and' && node.isCondition
    ? and(...each)
    : twoMeanings(
        last.value,
        'a multiple of either (write "or")',
        'of both (write "divisible by")',
      );
}

function meanNoun(node: Noun, subject: Subject, context: Context): Piece {
  const { head, adjectives, modifiers } = node;
  // In "odd multiples of 6" it is the multiplier that is odd.
  const parity = adjectives.find((a) => a.kind === 'property' && /^(even|odd)$/.test(a.name));
  if (parity && head.kind === 'power') {
    twoMeanings(parity, 'the number is even or odd', 'its exponent is (write 2^(2k), say)');
  }
  const ofMultiplier = parity?.kind === 'property' && head.kind === 'multiple' && !head.offsets;
  const others = [...adjectives, ...modifiers].filter(
    (phrase) => !ofMultiplier || phrase !== parity,
  );
  const first = ofMultiplier
    ? condition(
        each(node, subject, context, (term) => meanMultiple(head, term, parity.name, context)),
      )
    : meanPhrase(head, subject, context);
  const pieces = [first, ...others.map((phrase) => meanPhrase(phrase, subject, context))];
  const said = pieces.filter(({ role }) => role !== 'name');
  const formula = and(...pieces.map((piece) => piece.formula));
  if (said.length === 0 && !node.isAll) return { formula, role: 'name' };
  return { ...(said.length === 1 && said[0]), formula, role: node.plural ? 'set' : 'condition' };
}

function each(place: Phrase, subject: Subject, context: Context, say: (term: Term) => Formula) {
  return and(...(subject ?? [subjectOf(place, context)]).map(say));
}

function alike(terms: readonly Term[], parity: boolean, place: Phrase): Formula {
  if (terms.length < 2) refuse(place, 'Say what it is equal to.');
  const same = (a: Term, b: Term) =>
    parity ? congruence(operation(a, '+', b), 2n, [0n]) : compare(a, '=', b);
  return and(...terms.slice(1).map((term, i) => same(terms[i], term)));
}

/** "a ^ b ^ c = 0" is a nim-sum: nobody sets a tower of all the piles equal to something. */
function caretSum(node: Statement, context: Context): Formula | undefined {
  const unequal = node.predicate.kind === 'unequal';
  const values = node.predicate.kind === 'unequal' ? node.predicate.phrase : node.predicate;
  if (node.subjects?.length !== 1 || values.kind !== 'values' || values.items.length !== 1) return;
  const sides = [node.subjects[0], values.items[0].value].map((side) =>
    side.kind === 'number' && side.digits === '0' ? [] : caretChain(side, context),
  );
  const [left, right] = sides;
  if (!left || !right || Math.max(left.length, right.length) < 2 || values.modulus) return;
  const named = new Set([...left, ...right].map(keyOf));
  const { piles } = context.scope;
  if (piles.length < 2 || !piles.every((pile) => named.has(keyOf(variable(pile))))) return;
  const sum = (terms: Term[]) => (terms.length > 0 ? chain('xor', terms) : number(0));
  return relate(sum(left), unequal ? '!=' : '=', sum(right));
}

function meanStatement(node: Statement, context: Context): Piece {
  const { predicate, quantity } = node;
  const special = caretSum(node, context);
  if (special) return condition(special);
  const [first] = node.subjects ?? [];
  if (
    first &&
    argumentOf(first, 'log2') &&
    predicate.kind === 'comparison' &&
    predicate.links.length === 1
  ) {
    const [[op, right]] = predicate.links;
    return condition(relateTo(meanTerm(right, context), MIRROR[op], first, context));
  }
  const subjects =
    node.subjects?.map((subject) =>
      subject.kind === 'bracket' && !isGroup(subject)
        ? subject.items.map(({ value }) => meanTerm(value, context))
        : [meanTerm(regroup(subject, true), context)],
    ) ?? context.scope.piles.map((pile) => [variable(pile)]);
  const bare = predicate.kind === 'not' ? predicate.phrase : predicate;
  if (bare.kind === 'alike' && quantity === 'all')
    return meanPhrase(predicate, subjects.flat(), context);
  const pieces = subjects.map((subject) => meanPhrase(predicate, subject, context));
  const formulas = pieces.map(({ formula }) => formula);
  if (quantity !== 'all')
    return condition(quantity === 'some' ? or(...formulas) : not(or(...formulas)));
  if (pieces.length > 1) return condition(and(...formulas));
  const [piece] = pieces;
  const isPosition =
    subjects[0].map(keyOf).join() ===
    (coordinates(subjects[0].length, context.scope) ?? (context.subject ? [context.subject] : []))
      .map(keyOf)
      .join();
  if (piece.role === 'name' && parametersOf(subjects[0][0], context).length > 0) {
    return condition(hasProperty(subjects[0][0], 'nonnegative'));
  }
  return {
    ...piece,
    role: piece.role === 'name' ? 'name' : 'condition',
    listed: isPosition ? piece.listed : undefined,
  };
}

/** One round of a repeating pattern, and the pile at which it starts. */
export function roundOf<T>(
  node: Repeating<T>,
  context: Context,
): { round: readonly T[]; from: bigint } {
  const { entries, dots } = node;
  const stated = node.period ? Number(wholeNumber(node.period, context)) : undefined;
  const period = stated ?? (dots ? periodOf(entries, entries.length, 2) : entries.length);
  const fits =
    period &&
    period <= entries.length &&
    entries.every((entry, i) => entry === entries[i % period]);
  if (!fits) refuse(node, 'It is not clear what repeats. Write one round and then "repeating".');
  return {
    round: entries.slice(0, period),
    from: node.from ? wholeNumber(node.from, context) : 0n,
  };
}

function meanWord(node: Repeating<Outcome>, term: Term, context: Context): Formula {
  const { round, from } = roundOf(node, context);
  const residues = round.flatMap((label, i) => (label === 'P' ? [from + BigInt(i)] : []));
  return and(congruence(term, BigInt(round.length), residues), compare(term, '>=', number(from)));
}

function meanBuilder(
  node: Phrase & { kind: 'builder' },
  subject: Subject,
  context: Context,
): Piece {
  const [term] = subject ?? (context.subject ? [context.subject] : []);
  const entries = node.head.items.map(({ value }) => value);
  const [only] = entries.map(ungroup);
  let inner = withEntries(entries, { ...context, subject: term });
  const isName = entries.length === 1 && only.kind === 'letter';
  if (isName)
    inner = { ...inner, names: new Map(inner.names).set(only.name, subjectOf(node, inner)) };
  const head = { by: ',', phrase: node.head } as const;
  const [first, ...rest] = node.rule.clauses;
  const whole = { ...node.rule, clauses: [head, { ...first, by: 'where' } as const, ...rest] };
  return { formula: close(meanJoined(whole, undefined, inner).formula, node, inner), role: 'set' };
}

function meanExists(node: Phrase & { kind: 'exists' }, context: Context): Piece {
  const [names, known] = [new Map(context.names), new Set(context.known)];
  const bound = node.letters.map(({ name }) => {
    const fresh = freshName(name, known);
    names.set(name, variable(fresh));
    known.add(fresh);
    return fresh;
  });
  const inner = { ...context, names, known };
  const body = meanJoined(node.body, undefined, inner).formula;
  const closed = parametersOf(body, inner).length > 0 ? close(body, node, inner) : body;
  return condition(quantify(bound, closed, inner));
}

function meanWitness(
  node: Phrase & { kind: 'witness' },
  subject: Subject,
  context: Context,
): Piece {
  const name = freshName('d', context.known);
  const inner = { ...context, known: new Set([...context.known, name]) };
  const { formula } = meanPhrase(node.noun, [variable(name)], inner);
  const divides = node.isDivisor
    ? each(node, subject, context, (term) => congruent(term, number(0), variable(name)))
    : TRUE;
  if (!node.isDivisor && freeVariables(formula).size < 2)
    refuse(node, 'Say what this has to do with the position.');
  return condition(quantify([name], and(formula, divides), inner));
}

/** "(odd, 1)" describes each coordinate in turn. */
function meanTuple(
  node: Phrase & { kind: 'group' },
  subject: Subject,
  context: Context,
): Piece | undefined {
  const { clauses } = node.phrase;
  const terms = subject ?? coordinates(clauses.length, context.scope);
  const describes = clauses.every(
    ({ by, phrase }) => by === ',' && /^(property|values|noun)$/.test(phrase.kind),
  );
  if (!node.mayBeTuple || !describes || clauses.length < 2 || terms?.length !== clauses.length)
    return undefined;
  const pieces = clauses.map(({ phrase }, i) => meanPhrase(phrase, [terms[i]], context));
  return { formula: and(...pieces.map(({ formula }) => formula)), role: 'set' };
}

export function meanPhrase(node: Phrase, subject: Subject, context: Context): Piece {
  const ofEach = (say: (term: Term) => Formula) => condition(each(node, subject, context, say));
  switch (node.kind) {
    case 'joined':
      return meanJoined(node, subject, context);
    case 'group':
      return meanTuple(node, subject, context) ?? meanPhrase(node.phrase, subject, context);
    case 'witness':
      return meanWitness(node, subject, context);
    case 'verb':
      return meanPhrase(node.phrase, subject, context);
    case 'statement':
      return meanStatement(node, context);
    case 'values':
      return meanValues(node, subject, context);
    case 'noun':
      return meanNoun(node, subject, context);
    case 'builder':
      return meanBuilder(node, subject, context);
    case 'exists':
      return meanExists(node, context);
    case 'property': {
      const { name } = node;
      if (name === 'anything') return { formula: TRUE, role: 'name' };
      if (name === 'true' || name === 'false') return condition(name === 'true' ? TRUE : FALSE);
      return ofEach((term) => hasProperty(term, name));
    }
    case 'comparison':
      return ofEach((term) =>
        and(
          ...node.links.map(([op, right], i) =>
            relateTo(i === 0 ? term : meanTerm(node.links[i - 1][1], context), op, right, context),
          ),
        ),
      );
    case 'multiple':
      return ofEach((term) => meanMultiple(node, term, undefined, context));
    case 'divisor':
      return ofEach((term) => {
        const multiple = meanTerm(node.of, context);
        if (!subject && keyOf(multiple) === keyOf(term)) refuse(node, 'Say what divides it.');
        return congruent(multiple, number(0), term);
      });
    case 'power': {
      const base = wholeNumber(node.base, context);
      if (base < 2n) refuse(node.base, 'The base of powers must be 2 or more.');
      return ofEach((term) => ({ kind: 'power', term, base }));
    }
    case 'repeating':
      return { ...ofEach((term) => meanWord(node, term, context)), role: 'set' };
    case 'alike':
      return condition(alike(subject ?? context.scope.piles.map(variable), node.parity, node));
    case 'not':
    case 'unequal': {
      const { formula, ranged } = meanPhrase(node.phrase, subject, context);
      return {
        formula: node.kind === 'not' ? not(formula) : unequal(formula, context),
        role: 'condition',
        ranged,
      };
    }
    case 'sets': {
      const [left, right] = [node.left, node.right].map(
        (side) => meanPhrase(side, subject, context).formula,
      );
      const formula =
        node.op === '∪' ? or(left, right) : and(left, node.op === '∩' ? right : not(right));
      return { formula, role: 'set' };
    }
  }
}

/** Like every comparison, ≠ is false of a term that has no value. */
function unequal(equation: Formula, context: Context): Formula {
  const [left, right] =
    equation.kind === 'compare' && equation.op === '='
      ? [equation.left, equation.right]
      : equation.kind === 'in' && equation.values.length === 1
        ? [equation.term, number(equation.values[0])]
        : [];
  const isPlain = !left || !right || (isTotal(left) && isTotal(right));
  return isPlain || parametersOf(equation, context).length > 0
    ? not(equation)
    : compare(left, '!=', right);
}
