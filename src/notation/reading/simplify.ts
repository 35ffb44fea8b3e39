/**
 * Removes quantifiers where a congruence says the same, so that "n = 5k + 2" needs no search and
 * is echoed like every other way to say it.
 */
import type { Budget } from '../evaluate/index.js';
import { range } from '../evaluate/integers.js';
import { and, compare, conjuncts, exists, number, operation, or, variable } from '../formula.js';
import type { Formula, Term } from '../formula.js';
import { congruence, constantOf, contains, isNatural, isTotal } from '../shapes.js';
import { freeVariables, freshName, substitute } from '../variables.js';
import { asLine, carry, isVariable, mentions, sides } from './linear.js';
import { shifted } from './relations.js';
import { tidyAnd, tidyAtom, tidyNot, tidyOr } from './tidy.js';

const isSurelyPositive = (term: Term): boolean =>
  term.kind === 'number'
    ? term.value > 0n
    : term.kind === 'operation' &&
      isNatural(term) &&
      ((term.op === '^' && isSurelyPositive(term.left)) ||
        (term.op === '+' && [term.left, term.right].some(isSurelyPositive)));

/** "n = 2^k - 1" and "n = (m + 1)k" have names: a power, and a multiple. */
function named(form: Term, term: Term, k: string): Formula | undefined {
  if (form.kind !== 'operation') return undefined;
  const { left, op, right } = form;
  const offset = constantOf(right);
  if (offset !== undefined && (op === '+' || op === '-')) {
    return named(left, shifted(term, op === '+' ? -offset : offset), k);
  }
  if (op === '*' && isVariable(left, k) && !mentions(right, k))
    return named(operation(right, op, left), term, k);
  if (!isVariable(right, k) || mentions(left, k)) return undefined;
  if (op === '^' && left.kind === 'number' && left.value > 1n)
    return { kind: 'power', term, base: left.value };
  const isMultiple = op === '*' && isSurelyPositive(left) && isNatural(term);
  return isMultiple ? { kind: 'divides', divisor: left, term } : undefined;
}

/** Uses one equation to be rid of k. `others` are the other conditions on it. */
function solve(
  equation: Formula,
  others: Formula[],
  k: string,
  isSigned: boolean,
): Formula | undefined {
  const [form, term] = sides(equation, k) ?? [];
  if (!form || !term) return undefined;
  if (isVariable(form, k) && isNatural(term) && !isSigned) {
    // Where the term has no value the equation fails, and so must what is left.
    const failsWithIt = others.some((other) => !/^(not|or|exists)$/.test(other.kind));
    if (isTotal(term) || failsWithIt) return substitute(and(...others), new Map([[k, term]]));
  }
  const line = asLine(equation, k);
  if (line) {
    const carried = carry(and(...others), k, line);
    const start = isSigned ? [] : [compare(term, '>=', number(line.offset))];
    return carried && and(congruence(term, line.slope, [line.offset]), ...start, carried);
  }
  return others.length === 0 ? named(form, term, k) : undefined;
}

const FEW = 16n;

/** The values that a condition leaves for k, where it names them or there are few. */
export function fewValues(condition: Formula, k: string): readonly bigint[] | undefined {
  if (condition.kind === 'in' && isVariable(condition.term, k)) return condition.values;
  if (condition.kind !== 'compare' || !condition.op.startsWith('<')) return undefined;
  const { left, right } = condition;
  const isSmall = isVariable(left, k) && right.kind === 'number' && right.value <= FEW;
  return isSmall ? [...range(0n, right.value - (condition.op === '<' ? 1n : 0n))] : undefined;
}

function withoutQuantifier(k: string, parts: Formula[], isSigned: boolean, budget: Budget) {
  for (const part of parts) {
    const solved = solve(
      part,
      parts.filter((other) => other !== part),
      k,
      isSigned,
    );
    if (solved) return simplify(solved, budget);
  }
  const power = parts.find((part) => part.kind === 'power' && isVariable(part.term, k));
  if (power?.kind === 'power') {
    // Counting exponents, a search is over at once.
    const exponent = freshName('k', freeVariables(and(...parts)));
    const powers = new Map([[k, operation(number(power.base), '^', variable(exponent))]]);
    return eliminate(
      exponent,
      substitute(and(...parts.filter((part) => part !== power)), powers),
      false,
      budget,
    );
  }
  const few = parts.map((part) => fewValues(part, k)).find(Boolean);
  if (few) {
    const values = few.filter((value) => isSigned || value >= 0n);
    const put = (value: bigint) => substitute(and(...parts), new Map([[k, number(value)]]));
    return tidyOr(values.map((value) => simplify(put(value), budget)));
  }
  const [choice, ...more] = parts.flatMap((part) => (part.kind === 'or' ? [part] : []));
  if (!choice || more.length > 1) return undefined;
  const others = parts.filter((part) => part !== choice);
  return tidyOr(
    choice.operands.map((option) => eliminate(k, and(option, ...others), isSigned, budget)),
  );
}

/** "There is a k with ...", for a natural k or, if `isSigned`, for any integer. */
export function eliminate(k: string, body: Formula, isSigned: boolean, budget: Budget): Formula {
  const parts = conjuncts(body);
  const inside = parts.filter((part) => mentions(part, k));
  budget.spend(20 * parts.length);
  if (inside.length === 0) return body;
  const quantified = () => {
    const natural = and(...inside);
    // A negative k adds nothing to 2^k or k^2, but it does to k(3k - 1).
    const isSum = (node: Formula | Term) =>
      node.kind === 'operation' && /^[-+]$/.test(node.op) && mentions(node, k);
    if (!isSigned || !contains(natural, isSum)) return exists([k], natural);
    const negated = new Map([[k, operation(number(0), '-', variable(k))]]);
    return exists([k], or(natural, substitute(natural, negated)));
  };
  const rest = parts.filter((part) => !inside.includes(part));
  return tidyAnd([withoutQuantifier(k, inside, isSigned, budget) ?? quantified(), ...rest]);
}

export function simplify(formula: Formula, budget: Budget): Formula {
  budget.spend(5);
  switch (formula.kind) {
    case 'not':
      return tidyNot(simplify(formula.operand, budget));
    case 'and':
      return tidyAnd(formula.operands.map((operand) => simplify(operand, budget)));
    case 'or':
      return tidyOr(formula.operands.map((operand) => simplify(operand, budget)));
    case 'exists':
      return eliminate(formula.variable, simplify(formula.body, budget), false, budget);
    default:
      return tidyAtom(formula);
  }
}
