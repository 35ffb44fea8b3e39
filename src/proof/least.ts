import type { Budget } from '../notation/evaluate/index.js';
import { isEmpty, letterCount, product, type Automaton } from './automaton.js';
import { linear } from './relations.js';

const SUM = '#sum';

/** How many letters the shortest accepted word has. */
function shortestLength({ tracks, next, accepting }: Automaton): number {
  const letters = letterCount(tracks);
  const lengths = new Map([[0, 0]]);
  for (const [state, length] of lengths) {
    if (accepting[state]) return length;
    for (const target of next.slice(state * letters, (state + 1) * letters)) {
      if (!lengths.has(target)) lengths.set(target, length + 1);
    }
  }
  throw new Error('An automaton with an accepting state accepts no word.');
}

/**
 * The accepted values that are least by their sum, then in the variables' order. The shortest word
 * need not be the least, since high bits come last. But with the sum on a track of its own, the
 * least has the shortest length, and each track's bits can then be chosen from the top down.
 */
export function leastAccepted(
  automaton: Automaton,
  variables: readonly string[],
  budget: Budget,
): bigint[] | undefined {
  if (isEmpty(automaton)) return undefined;
  const weights = new Map([[SUM, -1n], ...variables.map((name) => [name, 1n] as const)]);
  const summed = product('and', automaton, linear(weights, '=', 0n, budget), budget);
  const { tracks, next, accepting } = summed;
  const letters = letterCount(tracks);
  const everyLetter = Array.from({ length: letters }, (_, letter) => letter);
  const allowed = Array.from({ length: shortestLength(summed) }, () => everyLetter);

  const [, ...values] = [SUM, ...variables].map((name) => {
    const reached = [[0]];
    for (const [i, choice] of allowed.entries()) {
      budget.spend(reached[i].length * choice.length);
      const targets = reached[i].flatMap((state) => choice.map((c) => next[state * letters + c]));
      reached.push([...new Set(targets)]);
    }
    const bit = 1 << tracks.indexOf(name);
    let goals = new Set(reached[allowed.length].filter((state) => accepting[state]));
    let value = 0n;
    for (let i = allowed.length - 1; i >= 0; i--) {
      const sources = (choice: number[]) =>
        reached[i].filter((state) => choice.some((c) => goals.has(next[state * letters + c])));
      const zeros = allowed[i].filter((letter) => !(letter & bit));
      const isZero = sources(zeros).length > 0;
      allowed[i] = isZero ? zeros : allowed[i].filter((letter) => letter & bit);
      goals = new Set(sources(allowed[i]));
      value = 2n * value + (isZero ? 0n : 1n);
    }
    return value;
  });
  return values;
}
