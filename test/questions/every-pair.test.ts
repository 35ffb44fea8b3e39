import { describe, expect, it } from 'vitest';
import { GAME_TYPES } from '../../src/games/index.js';
import { EMPTY_AND_DIVIDE } from '../support/game-tree.js';
import { grade, pose, refusalOf } from '../support/part.js';

const heap = (type, keys = {}) => ({ game: { type, ...keys }, position: [5, 8], to: 9 });
const pair = (game) => ({ game, position: [5, 8], to: [3, 4] });

const SETTINGS = [
  heap('subtraction', { take: [1, 3, 4] }),
  heap('nim'),
  heap('cheating-nim', { spare: 3 }),
  heap('octal', { code: '0.07' }),
  heap('kayles'),
  heap('dawsons-chess'),
  heap('laskers-nim'),
  heap('grundys-game'),
  pair({ type: 'dynamic-subtraction' }),
  pair({ type: 'wythoff' }),
  pair({ type: 'sum', games: [{ type: 'nim' }, { type: 'subtraction', take: [1, 2] }] }),
  pair(EMPTY_AND_DIVIDE),
];

it('tries every type of game', () => {
  expect(SETTINGS.map(({ game }) => game.type).sort()).toEqual(
    GAME_TYPES.map(({ type }) => type).sort(),
  );
});

describe.each(SETTINGS)('$game.type', ({ game: rules, position, to }) => {
  describe.each(['normal', 'misere'])('in %s play', (play) => {
    const game = { ...rules, play };
    const isNormal = play === 'normal';

    it('gives full marks to its own key for each ask with one position or a table', () => {
      const asks = [
        'outcome',
        'legal-moves',
        'winning-moves',
        'best-move',
        ...(isNormal ? ['grundy'] : []),
      ];
      const tables = ['table', ...(isNormal ? ['grundy'] : [])];
      for (const keys of [
        ...asks.map((ask) => ({ ask, position })),
        ...tables.map((ask) => ({ ask, to })),
      ]) {
        const part = pose({ game, ...keys });
        const result = grade(part, part.question.answerKey().answer);
        expect(result.verdict, keys.ask).toBe('correct');
        expect(grade(part, result.readAs).verdict, keys.ask).toBe('correct');
      }
    });

    it('refutes and explains a wrong answer to each ask for a rule', () => {
      const isOnePile = typeof to === 'number' && rules.type !== 'cheating-nim';
      const x = isOnePile || rules.type === 'dynamic-subtraction' ? 'n' : 'a';
      const wrong = {
        classify: `${x} > 0`,
        strategy: `if ${x} > 999 take 1 from ${x}`,
        ...(isNormal && { 'grundy-rule': `${x} + 1` }),
      };
      for (const [ask, answer] of Object.entries(wrong)) {
        const { verdict, at, explain } = grade(pose({ game, ask }), answer);
        expect([verdict, at], ask).toEqual(['incorrect', expect.anything()]);
        for (const level of ['hint', 'solution']) {
          expect(JSON.stringify(explain(level).figures), ask).toContain('"mark":"first"');
        }
      }
    });
  });

  it('takes nim-sum only if it plays like Nim', () => {
    const refusal = refusalOf({ game: rules, position, ask: 'nim-sum' });
    expect(refusal).toMatch(/^(cheating-)?nim$/.test(rules.type) ? /^$/ : /Use "ask: grundy"/);
  });
});
