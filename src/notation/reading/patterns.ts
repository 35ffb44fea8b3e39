/** What lists that end in dots stand for. */
import { among, and, compare, number, or, type Formula, type Term } from '../formula.js';
import { congruence } from '../shapes.js';

/** The shortest period that the entries keep to and show in full at least `rounds` times. */
export function periodOf<T>(
  entries: readonly T[],
  count: number,
  rounds: number,
): number | undefined {
  for (let period = 1; period * rounds <= count; period++) {
    if (entries.every((entry, i) => i < period || entry === entries[i - period])) return period;
  }
  return undefined;
}

/** A longer irregular start is no pattern that a reader would see. */
const IRREGULAR = 100;

/**
 * The shortest pattern of gaps of which the terms give two full rounds, or three after irregular
 * first terms. Fewer than three terms show no pattern.
 */
export function continued(subject: Term, terms: readonly bigint[]): Formula | undefined {
  const gaps = terms.slice(1).map((term, i) => term - terms[i]);
  if (gaps.some((gap) => gap <= 0n)) return undefined;
  for (let start = 0; start + 3 <= terms.length && start <= IRREGULAR; start++) {
    const period = periodOf(gaps.slice(start), terms.length - start, start === 0 ? 2 : 3);
    if (period === undefined) continue;
    const modulus = terms[start + period] - terms[start];
    const regular = and(
      congruence(subject, modulus, terms.slice(start, start + period)),
      compare(subject, '>=', number(terms[start])),
    );
    return or(among(subject, terms.slice(0, start)), regular);
  }
  return undefined;
}
