import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plain, plainLine } from '../../src/report/terminal.js';

test.each([
  ['an escape sequence', '\x1b[2Jgone', '\\u001b[2Jgone'],
  ['an 8-bit escape', '\x9b31m', '\\u009b31m'],
  ['a bidirectional override', 'a\u202eb', 'a\\u202eb'],
  ['a lone carriage return', 'wrong\rright', 'wrong\nright'],
  ['a GitHub command', '  ::add-mask::x', '  : :add-mask: :x'],
  ['an old GitHub command', 'x ###[error]y', 'x ### [error]y'],
  ['an Azure command', '##vso[task.complete]', '## vso[task.complete]'],
])('%s loses its effect', (_, text, shown) => expect(plain(text)).toBe(shown));

test('maths, accents and emoji pass unchanged', () => {
  const text = 'Zoë: n ≡ 0 (mod 3) ⊕ 𝑘 👩‍🔬\n{n : n > 1}';
  expect(plain(text)).toBe(text);
});

test('no mix of the dangerous pieces survives on a line', () => {
  const pieces = [':', '#', '[', ' ', '\n', '\r', '\x1b', '\u2028', '\u2066', '\0', '\ud800'];
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces), size: 'medium' }), (text) => {
      expect(plainLine(text)).toMatch(/^[ -~]*$/);
      expect(plainLine(text)).not.toMatch(/::|##\[/);
    }),
  );
});
