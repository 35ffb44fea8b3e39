import { expect, test } from 'vitest';
import {
  readInteger,
  readIntegers,
  readLabels,
  readNumber,
  readOutcome,
} from '../../src/notation/read.js';
import { refusal } from './scopes.js';

test.each([
  'n',
  'It is an N position.',
  'Player I',
  'P1',
  'I would go first',
  'the second player loses',
  'N (first player wins)',
  'a win for the next player',
])('%j is a win for the player to move', (typed) => expect(readOutcome(typed)).toBe('N'));

test.each([
  'p',
  'P-position',
  'player two',
  '2nd',
  'P, so Player 2',
  'losing for the player to move',
])('%j is a win for the other player', (typed) => expect(readOutcome(typed)).toBe('P'));

test.each(['winning', 'a losing position', 'N, so Player 2'])(
  '%j has two meanings as an outcome',
  (typed) => {
    expect(refusal(() => readOutcome(typed)).message).toContain('two meanings');
  },
);

test.each([
  25,
  '25.',
  'twenty-five',
  '0b11001',
  '11001₂',
  '(11001)_2',
  '25 (11001 in binary)',
  'the nim-sum is 25',
  '16 ⊕ 9 = 25',
  '*25',
  '50/2',
])('%j is 25', (answer) => expect(readInteger(answer)).toBe(25n));

test.each([
  ['011001', 'binary'],
  ['16 xor 9', 'Work this out'],
  ['16^9', 'Work this out'],
  ['25 or 26', 'two meanings'],
  ['2.5', 'whole number'],
  [[25], 'A list'],
])('%j is no clear integer', (answer, reason) => {
  expect(refusal(() => readInteger(answer)).message).toContain(reason);
});

test.each([
  ['.5', 1n, 2n],
  [0.1, 1n, 10n],
  [1e-7, 1n, 10n ** 7n],
  ['−6/8', -3n, 4n],
  ['\\frac{1}{3}', 1n, 3n],
  ['1,024', 1024n, 1n],
  ['10^30', 10n ** 30n, 1n],
])('%j is an exact fraction', (answer, numerator, denominator) => {
  expect(readNumber(answer)).toEqual({ numerator, denominator });
});

test.each([
  ['PN?N'],
  ['p, n, _, n'],
  ['PN | ? N'],
  [['P', 'n', null, 'N-position']],
  [
    [
      ['P', 'N'],
      ['?', 'N'],
    ],
  ],
])('%j gives labels in order', (answer) =>
  expect(readLabels(answer)).toEqual({ kind: 'in-order', labels: ['P', 'N', undefined, 'N'] }),
);

test.each([
  ['P: 5, 10. N: 1, 2.', { P: [5n, 10n], N: [1n, 2n] }],
  ['P: none. N: (0, 1).', { P: [], N: [[0n, 1n]] }],
  ['5 and 10 are P, the rest are N', { P: [5n, 10n] }],
  [{ P: '5, 10', N: 'all others' }, { P: [5n, 10n] }],
  ['1: N, 2: N', { P: [], N: [1n, 2n] }],
  [
    { 1: 'N', 5: 'P' },
    { P: [5n], N: [1n] },
  ],
])('%j gives labels by class', (answer, classes) => {
  expect(readLabels(answer)).toEqual({ kind: 'by-class', ...classes });
});

test('numbers alone might be either class', () => {
  expect(refusal(() => readLabels('5, 10')).message).toContain('"P: 5, 10"');
});

test.each([
  ['0, 100, ?, 2'],
  ['0 100; _ 2'],
  [
    [
      [0, '100'],
      [null, 2],
    ],
  ],
])('%j is a table of numbers', (answer) => {
  expect(readIntegers(answer)).toEqual([0n, 100n, undefined, 2n]);
});

test('a run of digits is not one number', () => {
  expect(refusal(() => readIntegers('0120')).caret.at).toBe(0);
});
