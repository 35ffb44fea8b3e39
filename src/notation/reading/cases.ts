/** Strategies and rules for Grundy values: a list of cases, of which the first that holds applies. */
import { and, call, compare, conjuncts, number, operation, TRUE, variable } from '../formula.js';
import type { Formula, Term } from '../formula.js';
import { isList, isObject, type Json } from '../json.js';
import type { Case, PlannedMove, Scope } from '../meanings.js';
import { asCongruence, congruence, keyOf } from '../shapes.js';
import { Unreadable } from '../unreadable.js';
import { freshName, substituteInTerm } from '../variables.js';
import { capitalsAsLetters } from './capitals.js';
import { contextFor, parametersOf, type Context } from './context.js';
import { meanJoined } from './joins.js';
import { close } from './parameters.js';
import { checkLength, refuse, RULE_LENGTH, understand } from './parse.js';
import { meanPhrase, roundOf } from './phrases.js';
import { checked } from './rules.js';
import { asLine } from './simplify.js';
import {
  isFixed,
  isGroup,
  isMod,
  type Action,
  type Expression,
  type Line,
  type Phrase,
  type Repeating,
} from './syntax.js';
import { meanTerm, regroup, subjectOf } from './terms.js';
import { asText } from './texts.js';
import { tidyAnd, tidyNot } from './tidy.js';

/** Means a term of a case's action, where the condition may have given a parameter its value. */
type Amount = (expression: Expression) => Term;

function meanLine<T>(
  line: Line,
  scope: Scope,
  mean: (amount: Amount, context: Context) => T,
): Case<T> {
  const acted = 'amount' in line.action && line.action.amount !== 'all' ? [line.action.amount] : [];
  const statements: Phrase[] = acted.map((subject) => ({
    kind: 'statement',
    at: line.at,
    subjects: [subject],
    quantity: 'all',
    predicate: { kind: 'property', name: 'anything', at: line.at },
  }));
  const context = contextFor(
    [line.when, statements.filter(() => line.when !== null || acted.some((term) => isMod(term)))],
    scope,
  );
  const open = line.when ? meanJoined(line.when, undefined, context).formula : TRUE;
  const solved = new Map<string, Term>();
  const amount: Amount = (expression) => {
    const term = meanTerm(expression, context);
    for (const k of parametersOf(term, context)) {
      const found = conjuncts(open)
        .map((part) => asLine(part, k))
        .find(Boolean);
      if (!found) continue;
      const above =
        found.offset === 0n ? found.term : operation(found.term, '-', number(found.offset));
      solved.set(k, found.slope === 1n ? above : operation(above, '/', number(found.slope)));
    }
    return checked(substituteInTerm(term, solved), line, context);
  };
  const then = mean(amount, context);
  const bounds = [...solved.keys()].map((k) => compare(variable(k), '>=', number(0)));
  return { when: close(and(open, ...bounds), line, context), then };
}

/** "Leave a multiple of 5" takes the fewest chips that do so. */
function aim(target: Phrase, context: Context): PlannedMove {
  const pile = variable(context.scope.piles[0]);
  const name = freshName('target', context.known);
  const inner = { ...context, known: new Set([...context.known, name]) };
  const formula = close(meanPhrase(target, [variable(name)], inner).formula, target, inner);
  const below = (['<', '<='] as const).map((op) => keyOf(compare(variable(name), op, pile)));
  const parts = conjuncts(formula).filter((part) => !below.includes(keyOf(part)));
  const classes = parts.length === 1 ? asCongruence(parts[0]) : undefined;
  if (!classes || keyOf(classes.term) !== keyOf(variable(name)) || context.scope.piles.length > 1) {
    return refuse(target, 'Say how many chips to take, as in "take n mod 5".');
  }
  const distances = classes.residues.map((residue) =>
    operation(
      residue === 0n ? pile : operation(pile, '-', number(residue)),
      'mod',
      number(classes.modulus),
    ),
  );
  const distance = distances.length === 1 ? distances[0] : call('min', ...distances);
  return { kind: 'leave', pile: 0, amount: operation(pile, '-', distance) };
}

function plan(
  action: Action & { kind: 'take' | 'add' | 'leave' },
  amount: Amount,
  context: Context,
): PlannedMove {
  const piles = context.scope.piles.map(variable);
  const { kind } = action;
  const size = action.amount === 'all' ? 'all' : regroup(action.amount);
  if (size !== 'all' && isMod(size) && isFixed(size) && kind === 'leave') {
    return aim(
      {
        kind: 'values',
        at: size.at,
        items: [{ by: ',', value: size }],
        modulus: null,
        sense: 'congruent',
      },
      context,
    );
  }
  if (
    size !== 'all' &&
    size.kind === 'bracket' &&
    !isGroup(size) &&
    kind === 'leave' &&
    (!action.pile || piles.length === 1)
  ) {
    return { kind: 'reach', position: size.items.map(({ value }) => amount(value)) };
  }
  const of = (pile: Term) => (size === 'all' ? pile : amount(size));
  if (action.pile === 'both') {
    const after = (pile: Term) =>
      kind === 'leave' ? of(pile) : operation(pile, kind === 'add' ? '+' : '-', of(pile));
    return { kind: 'reach', position: piles.map(after) };
  }
  const named = action.pile ? keyOf(meanTerm(action.pile, context)) : undefined;
  const pile = piles.findIndex((term) => (named ? keyOf(term) === named : piles.length === 1));
  if (pile < 0) refuse(action, `Say which pile, as in "take 1 from ${context.scope.piles[0]}".`);
  return { kind, pile, amount: of(piles[pile]) };
}

type Lines = readonly Line[] | Repeating<bigint>;

function readCases<T>(answer: Json, scope: Scope, help: string, mean: (lines: Lines) => T[]): T[] {
  const entries = isObject(answer)
    ? Object.entries(answer).map(([when, then]) => `${when}: ${asText(then, help)}`)
    : (isList(answer) ? answer : [answer]).map((entry) => asText(entry, help));
  const texts = entries.filter((text) => text.trim() !== '');
  checkLength(texts.join(''), RULE_LENGTH);
  if (texts.length === 0) throw new Unreadable(`There is no case here. ${help}`);
  const form = { start: 'StartCases', help, limit: RULE_LENGTH };
  const isSequence =
    texts.length > 1 && texts.every((text) => /^(\d+|\.\.\.|…|repeating)$/.test(text));
  return (isSequence ? [texts.join(', ')] : texts).flatMap((text) =>
    understand(text, form, { names: scope.variables, revise: capitalsAsLetters, mean }),
  );
}

export function readStrategy(answer: Json, scope: Scope): Case<PlannedMove>[] {
  const [pile = 'n'] = scope.piles;
  const help = `A strategy looks like "if ${pile} mod 5 = 4 take 3${scope.piles.length > 1 ? ` from ${pile}` : ''}", with one such case for each kind of position.`;
  let verb: (Action & { kind: 'take' | 'add' | 'leave' }) | undefined;
  const lines = readCases(answer, scope, help, (lines) =>
    'kind' in lines
      ? refuse(lines, `This is no move. ${help}`)
      : lines.map((line) =>
          meanLine(line, scope, (amount, context) => {
            const { action } = line;
            if (action.kind === 'resign') return undefined;
            if (action.kind === 'aim') return aim(action.target, context);
            if (action.kind !== 'value') return plan((verb = action), amount, context);
            if (!verb) refuse(action, 'Say "take" or "leave" before this number.');
            return plan({ ...verb, amount: action.amount }, amount, context);
          }),
        ),
  );
  // Where a case gives up, the later ones must not play in its place.
  const givenUp: Formula[] = [];
  const cases = lines.flatMap(({ when, then }) => {
    if (then) return [{ when: tidyAnd([when, ...givenUp]), then }];
    givenUp.push(tidyNot(when));
    return [];
  });
  if (cases.length === 0) throw new Unreadable(`This names no move. ${help}`);
  return cases;
}

function meanCycle(node: Repeating<bigint>, scope: Scope): Case<Term>[] {
  const context = contextFor(null, scope);
  const { round, from } = roundOf(node, context);
  const pile = subjectOf(node, context);
  const start = from > 0n ? [compare(pile, '>=', number(from))] : [];
  return [...new Set(round)].map((value) => {
    const residues = round.flatMap((other, i) => (other === value ? [from + BigInt(i)] : []));
    return {
      when: and(congruence(pile, BigInt(round.length), residues), ...start),
      then: number(value),
    };
  });
}

export function readValueCases(answer: Json, scope: Scope): Case<Term>[] {
  const [pile = 'n'] = scope.piles;
  const help = `A rule for values looks like "${pile} mod 9", or has cases such as "if ${pile} mod 9 = 2 then 5".`;
  return readCases(answer, scope, help, (lines) =>
    'kind' in lines
      ? meanCycle(lines, scope)
      : lines.map((line, i) => {
          if (i > 0 && !line.when && !lines[i - 1].when)
            refuse(line, `Say where this value applies. ${help}`);
          return meanLine(line, scope, (amount) =>
            line.action.kind === 'value'
              ? amount(line.action.amount)
              : refuse(line.action, `This is no value. ${help}`),
          );
        }),
  );
}
