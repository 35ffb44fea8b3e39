/** Answers to problems/homework-1.yaml, for the tests of its pages. */

export const RIGHT = {
  1: 'n mod 11 in {0, 2, 4}',
  2: 'n mod 7 in {1, 3}',
  '3a': 'multiples of 3',
  '3b': 'take n mod 3',
  '3c': 'No $2^k$ is a multiple of 3.',
  '4a': '7',
  '4b': 'The nim-sum is not 0.',
  '4c': ['14 -> 9', '7 -> 0', '5 -> 2'],
  '5a': 'a xor b xor c = 0',
  '5b': '11 -> 4',
  '5c': 'Take back whatever was added.',
  '6a': ['(49, 1)', '(48, 2)', '(47, 3)', '(46, 4)'],
  '6b': 'n is even',
  '6c': '4 divides n',
  '6d': 'take 12',
  '6e': 'm < lowbit(n)',
};

export const WRONG = {
  ...RIGHT,
  1: 'n mod 11 in {0, 2}',
  2: 'n mod 7 in {0, 2}',
  '3a': 'n is even',
  '3b': 'take 1',
  '4a': '37',
  '4c': ['14 -> 9', '9 -> 2', '2 -> 3'],
  '5a': 'a + b + c is even',
  '5b': '5 -> 1',
  '6a': ['(49, 4)', '(48, 2)'],
  '6b': 'n is odd',
  '6c': 'n is even',
  '6d': 'take 1',
  '6e': 'm <= lowbit(n)',
};
