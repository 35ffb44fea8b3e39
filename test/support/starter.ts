import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './command.js';

/** The assignment that `init` hands out: 1a (2 points), 1b (3), 2a (3) and the written 2b (2). */
export const STARTER = readFileSync(join(ROOT, 'scaffold/course/assignments/week-1.yaml'), 'utf8');

// Taking 1 or 4, the labels from 0 are PNPNN repeating. 3 xor 5 xor 7 is 1, and each pile is odd.
export const RIGHT = {
  '1a': 'NPNNPNPNNP',
  '1b': 'n mod 5 in {0, 2}',
  '2a': ['3 -> 2', '5 -> 4', '7 -> 6'],
  '2b': 'A winning move must make the nim-sum $0$.',
};
