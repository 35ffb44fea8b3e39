/**
 * What the words between clauses mean. "And" unites in "9k and 9k + 1" but narrows in "odd and
 * above 9", and a comma may do either, so each is settled by what stands beside it.
 */
import {
  and,
  compare,
  conjuncts,
  not,
  number,
  or,
  TRUE,
  variable,
  type Formula,
} from '../formula.js';
import { asCongruence, keyOf } from '../shapes.js';
import { freeVariables, substitute, substitution } from '../variables.js';
import { parametersOf, termFor, type Context, type Piece } from './context.js';
import { close, hasForm, restrict } from './parameters.js';
import { refuse, Refusal, twoMeanings } from './parse.js';
import { meanPhrase, type Subject } from './phrases.js';
import { restated } from './restatement.js';
import { mentions, simplify } from './simplify.js';
import { isTrue } from './tidy.js';
import {
  isFixed,
  isMod,
  lettersIn,
  type Expression,
  type Joined,
  type Joiner,
  type Phrase,
} from './syntax.js';
import { meanTerm } from './terms.js';

interface Clause extends Piece {
  readonly by: Joiner;
  readonly phrase: Phrase;
}

const valuesOf = (phrase: Phrase) => {
  const inner = phrase.kind === 'statement' ? phrase.predicate : phrase;
  return inner.kind === 'values' ? inner : undefined;
};

function modulusIn(phrase: Phrase): Expression | undefined {
  const values = valuesOf(phrase);
  const last = values?.items[values.items.length - 1].value;
  return values?.modulus ?? (last && isMod(last) ? last.right : undefined);
}

/** The one modulus among the clauses, which "n ≡ 1 or n ≡ 2 (mod 5)" shares. */
function sharedModulus({ clauses }: Joined): Expression | undefined {
  const having = clauses.filter(({ phrase }) => modulusIn(phrase));
  if (having.length !== 1) return undefined;
  const [{ phrase, by }] = having;
  const before = clauses[clauses.indexOf(having[0]) - 1]?.phrase;
  const isOneEquation = (other: Phrase | undefined) =>
    other?.kind === 'statement' &&
    other.subjects?.[0].kind === 'letter' &&
    valuesOf(other)?.sense === 'equal' &&
    valuesOf(other)?.items.length === 1 &&
    isFixed(valuesOf(other)!.items[0].value);
  if (/^(,|or)$/.test(by) && isOneEquation(phrase) && isOneEquation(before)) {
    twoMeanings(before, 'this number alone', 'its class (write ≡ for each congruence)');
  }
  return modulusIn(phrase);
}

/** In "n is odd or above 9" the second clause borrows its subject. */
function inherited(phrase: Phrase, earlier: Phrase | undefined, context: Context): Subject {
  const subjects = earlier?.kind === 'statement' ? earlier.subjects : undefined;
  const isSet = phrase.kind === 'noun' ? phrase.plural : phrase.kind === 'values' && !phrase.sense;
  if (
    subjects?.length !== 1 ||
    isSet ||
    /^(statement|joined|group|sets|builder|exists)$/.test(phrase.kind)
  )
    return undefined;
  const [subject] = subjects;
  if (
    isFixed(subject) ||
    (phrase.kind === 'not' && /^(statement|group|exists)$/.test(phrase.phrase.kind))
  )
    return undefined;
  if (subject.kind !== 'letter' && phrase.kind !== 'verb' && phrase.kind !== 'values') {
    if (phrase.kind !== 'property' || !/^(true|false)$/.test(phrase.name))
      refuse(phrase, 'Say what this part is about, as in "n > 5".');
  }
  return [meanTerm(subject, context)];
}

/** The letters of "for some k" or "for any m", which says nothing but that they are numbers. */
function declared(by: Joiner, phrase: Phrase, context: Context): Piece | undefined {
  if (!/^(for all|for some|where)$/.test(by) || phrase.kind !== 'values' || phrase.sense)
    return undefined;
  if (!phrase.items.every(({ value }) => value.kind === 'letter')) return undefined;
  const bounds = lettersIn(phrase).map(({ name }) =>
    compare(termFor(name, context), '>=', number(0)),
  );
  return { formula: and(...bounds), role: 'condition' };
}

function meanClauses(node: Joined, subject: Subject, outer: Context): Clause[] {
  const context = { ...outer, modulus: sharedModulus(node) ?? outer.modulus };
  let statement: Phrase | undefined;
  return node.clauses.map(({ by, phrase }) => {
    const carriesOn = /^(,|and|or|nor|where)$/.test(by) || phrase.kind === 'verb';
    const about = subject ?? (carriesOn ? inherited(phrase, statement, context) : undefined);
    if (phrase.kind === 'statement' || !carriesOn) statement = phrase;
    const isFixedStatement =
      phrase.kind === 'statement' &&
      phrase.subjects?.every(isFixed) &&
      lettersIn(phrase).length === 0;
    const piece = declared(by, phrase, context) ?? meanPhrase(phrase, about, context);
    if (isFixedStatement && node.clauses.length > 1 && freeVariables(piece.formula).size === 0) {
      refuse(
        phrase,
        'This part says nothing of the position. Put brackets round the list that it ends.',
      );
    }
    return { ...piece, by, phrase };
  });
}

/** Takes out the clauses that speak of parameters alone, and applies each to those that use them. */
function applyRanges(all: readonly Clause[], context: Context): Clause[] {
  const isRange = ({ formula }: Clause) => {
    const names = [...freeVariables(formula)];
    return names.length > 0 && names.every((name) => !context.known.has(name));
  };
  if (all.every(isRange)) return [...all];
  const clauses: (Clause | undefined)[] = [...all];
  for (let start = 0; start < all.length; start++) {
    if (!isRange(all[start])) continue;
    let end = start + 1;
    while (end < all.length && isRange(all[end])) end++;
    const run = all.slice(start, end);
    const [{ by, phrase }] = run;
    const { formula } = combine([{ ...run[0], by: ',' }, ...run.slice(1)], context);
    const range = by === 'except' ? not(formula) : formula;
    const names = parametersOf(range, context);
    const isOpen = (clause: Clause | undefined) =>
      clause &&
      !isRange(clause) &&
      names.some((k) => mentions(clause.formula, k) && !clause.ranged?.has(k));
    const open = clauses.flatMap((clause, i) => (isOpen(clause) ? [i] : []));
    const users = open[0] < start ? open.filter((i) => i < start) : open;
    if (users.length > 0) {
      if (/^(or|nor|also)$/.test(by))
        refuse(phrase, 'Give the range with "where", as in "5k where k ≥ 1".');
      for (const i of users) {
        const clause = clauses[i]!;
        if (by === 'for all' && !names.some((k) => hasForm(clause.formula, k))) {
          refuse(
            phrase,
            '"For all" can only give the range of a form. Write "there is no k with ...".',
          );
        }
        const ranged = new Set([...(clause.ranged ?? []), ...names]);
        clauses[i] = { ...clause, formula: restrict(clause.formula, names, range), ranged };
      }
      clauses.fill(undefined, start, end);
    }
    start = end;
  }
  return clauses.filter((clause) => clause !== undefined);
}

/** A clause's formula on its own, or `undefined` if it leans on another to explain a letter. */
function alone({ formula, phrase }: Clause, context: Context): Formula | undefined {
  try {
    return close(formula, phrase, context);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** The values or residues to which a clause pins one variable, as "n = 9k + 1" does. */
function pinOf(clause: Clause, context: Context) {
  const formula = alone(clause, context);
  if (!formula || freeVariables(formula).size !== 1) return undefined;
  const [pin] = conjuncts(formula.kind === 'or' ? (formula.operands[0] ?? TRUE) : formula);
  if (pin?.kind !== 'in') return undefined;
  const term = asCongruence(pin)?.term ?? pin.term;
  return { of: keyOf(term), modulus: asCongruence(pin)?.modulus, values: pin.values };
}

/** Whether both clauses pin one variable in ways that can only be alternatives. */
function areRivals(one: Clause, other: Clause, context: Context): boolean {
  const [a, b] = [pinOf(one, context), pinOf(other, context)];
  if (!a || !b || a.of !== b.of) return false;
  if (a.modulus === undefined || b.modulus === undefined) return true;
  return a.modulus === b.modulus && !a.values.some((value) => b.values.includes(value));
}

/** Whether the clause only trims: "n > 0", "n ≠ 4", "n is an integer". */
function isBound(clause: Clause, context: Context): boolean {
  const formula = alone(clause, context) ?? clause.formula;
  return (
    clause.role !== 'set' &&
    conjuncts(formula).every(
      (part) => part.kind === 'not' || (part.kind === 'compare' && part.op !== '='),
    )
  );
}

const areApart = (one: Clause, other: Clause, { known }: Context): boolean =>
  ![...freeVariables(one.formula)].some((name) => known.has(name) && mentions(other.formula, name));

/** Turns "and", a comma or a full stop into the connective that it stands for. */
function settle(clauses: readonly Clause[], i: number, context: Context): Joiner {
  const [before, clause] = [clauses[i - 1], clauses[i]];
  const { by, phrase } = clause;
  const unclear = () =>
    twoMeanings(phrase, 'this is another case (write "or")', 'it must hold as well (write "∧")');
  if (by === 'aside')
    return isBound(clause, context) || areApart(before, clause, context) ? 'where' : 'ie';
  if (by !== 'and' && by !== ',' && by !== ';') return by;
  const isWide = clause.role === 'set' || before.role === 'set';
  if (clause.role === 'set' && before.role === 'set') return by === ';' ? 'also' : 'or';
  const rivals = areRivals(before, clause, context);
  if (by === 'and') {
    if (rivals && (isWide || before.by === 'except')) return 'or';
    if (clause.role === 'set' && !isBound(before, context))
      return pinOf(before, context) ? 'or' : unclear();
    return rivals || clause.role === 'set' ? unclear() : '∧';
  }
  if (rivals) return by === ';' ? 'also' : 'or';
  if (isBound(clause, context) && !isBound(before, context)) return 'where';
  const closing = clauses.slice(i + 1).find((later) => later.by !== ',');
  const isLastOr =
    closing?.by === 'or' && closing === clauses.findLast((later) => /^(,|or)$/.test(later.by));
  if (by === ',' && isLastOr && isBound(before, context) === isBound(clause, context)) return 'or';
  if (isBound(before, context) && clause.role !== 'set') return 'where';
  const isSeveral = freeVariables(and(before.formula, clause.formula)).size > 1 && !isWide;
  const hasOr = clauses.some((other) => other.by === 'or');
  const shareParameter = parametersOf(clause.formula, context).some((k) =>
    mentions(before.formula, k),
  );
  if (
    !hasOr &&
    (areApart(before, clause, context) ||
      (isSeveral && by === ',' && !(shareParameter && pinOf(clause, context))))
  )
    return 'where';
  return by === ',' && closing?.by === 'and' && !isWide ? '∧' : unclear();
}

/** Clauses joined by "and", "or" and "nor" alone, where "and" binds tighter. */
function connect(clauses: readonly Clause[]): Piece {
  if (clauses.length === 1) return clauses[0];
  const options: Formula[][] = [];
  for (const { by, formula } of clauses) {
    if (options.length === 0 || by === 'or') options.push([formula]);
    else options[options.length - 1].push(by === 'nor' ? not(formula) : formula);
  }
  const isList = options.length === clauses.length && clauses.every(({ listed }) => listed);
  return {
    formula: or(...options.map((parts) => and(...parts))),
    role: clauses.some(({ role }) => role === 'set') ? 'set' : 'condition',
    listed: isList ? clauses.flatMap(({ listed }) => listed!) : undefined,
  };
}

/** "... or the other way round", for two piles. */
function mirrored({ formula }: Piece, phrase: Phrase, { scope: { piles } }: Context): Piece {
  if (piles.length !== 2) refuse(phrase, 'Only two piles can change places.');
  const swap = substitution(piles, piles.toReversed().map(variable));
  return { formula: or(formula, substitute(formula, swap)), role: 'set' };
}

function combine(all: readonly Clause[], context: Context): Piece {
  const said = all.filter(({ role }) => role !== 'name');
  if (said.length === 0) return all[0];
  const isOption = (i: number) => all[i]?.by === 'or';
  const idle = all.find(({ role }, i) => role === 'name' && (isOption(i) || isOption(i + 1)));
  if (idle) refuse(idle.phrase, 'Say what must hold of this.');
  // "All numbers except ..." and "neither ... nor ..." need something to start from.
  const clauses =
    /^(except|nor)$/.test(said[0].by) && said[0] !== all[0]
      ? [{ ...all[0], role: 'set' as const }, ...said]
      : said;
  const segments: Clause[][] = [];
  clauses.forEach((clause, i) => {
    const by = i === 0 ? 'also' : settle(clauses, i, context);
    if (/^(∧|or|nor)$/.test(by)) segments[segments.length - 1].push({ ...clause, by });
    else segments.push([{ ...clause, by }]);
  });
  return segments.slice(1).reduce((whole: Piece, segment, i): Piece => {
    const [{ by, phrase }] = segment;
    const piece = connect(segment);
    const isLast = i === segments.length - 2;
    const spills =
      segment.some((c) => c.by === 'or') &&
      (by === 'except'
        ? segment[0].listed && !piece.listed
        : !isLast && segments[i + 2][0].by === by);
    if (spills)
      refuse(
        segment.find((c) => c.by === 'or')!.phrase,
        'It is not clear how far the condition before this reaches. Use brackets.',
      );
    if (by === 'mirrored') return mirrored(whole, phrase, context);
    if (by === 'ie' || by === 'eg') return restated(whole, piece, by, phrase, context);
    if (by === 'also')
      return connect([
        { ...whole, by, phrase },
        { ...piece, by: 'or', phrase },
      ]);
    return {
      formula: and(whole.formula, by === 'except' ? not(piece.formula) : piece.formula),
      role: whole.role,
    };
  }, connect(segments[0]));
}

/** In "n = 5m, where m is an integer", m is a variable of the game but is brought in like a parameter. */
function checkDeclarations(clauses: readonly Clause[], context: Context): void {
  for (const { phrase, formula } of clauses) {
    const [name, other] = freeVariables(formula);
    if (!name || other || !context.known.has(name) || context.scope.piles.includes(name)) continue;
    const saysNothing =
      context.scope.variables.includes(name) && isTrue(simplify(formula, context.budget));
    if (saysNothing && clauses.some((clause) => hasForm(clause.formula, name))) {
      twoMeanings(phrase, `the ${name} of the position`, 'any number (use another letter)');
    }
  }
}

export function meanJoined(node: Joined, subject: Subject, context: Context): Piece {
  const all = meanClauses(node, subject, context);
  checkDeclarations(all, context);
  const clauses = applyRanges(all, context);
  const ranged = new Set(clauses.flatMap((clause) => [...(clause.ranged ?? [])]));
  const { formula, role, listed } = combine(clauses, context);
  return { formula, role, listed, ranged };
}
