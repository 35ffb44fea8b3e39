import { isqrt, range } from '../../notation/evaluate/integers.js';
import type { Formula, Term } from '../../notation/formula.js';
import { asCongruence, sorted } from '../../notation/shapes.js';
import { children, constantsIn } from '../../notation/variables.js';

const [MAX_LANDMARKS, STRETCH, ROUNDS] = [20, 128n, 30n];

function congruentNumbers(node: Formula | Term): bigint[] {
  const { modulus = 0n, residues = [] } = (node.kind === 'in' && asCongruence(node)) || {};
  const own = residues
    .slice(0, 10)
    .flatMap((r) => [...range(0n, ROUNDS)].map((k) => r + k * modulus));
  return [...own, ...children(node).flatMap(congruentNumbers)];
}

/**
 * Numbers beyond `bound` at which rules may change their ways: just after each large number in them
 * and its square root, and the first few that meet a congruence with a large modulus.
 */
export function landmarks(rules: readonly Formula[], bound: bigint): bigint[] {
  const far = (numbers: bigint[]) => sorted(numbers.filter((x) => x > bound));
  const written = far(rules.flatMap(constantsIn).flatMap((x) => (x > 0n ? [x, isqrt(x)] : [])));
  return far([
    ...written.slice(0, MAX_LANDMARKS).flatMap((x) => [...range(x - 1n, x + STRETCH)]),
    ...far(rules.flatMap(congruentNumbers)).slice(0, 1000),
  ]);
}
