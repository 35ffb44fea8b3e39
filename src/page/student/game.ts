/** A game against the solver. It is replayed from the student's moves, so it keeps no state. */
import { gameBoard } from '../../generated/templates.js';
import { Unreadable } from '../../notation/unreadable.js';
import type { Challenge, Played } from '../../questions/question.js';

/** The index of an offered move, or a typed one. */
export type Move = number | string;

const MAX_OFFERED = 24;
const MAX_CHIPS_DRAWN = 60;

export function renderGame(
  { start, claimed, play }: Challenge,
  moves: readonly Move[],
): { boardHtml: string; news: string } | { refusal: string } {
  const history: string[] = [];
  let turn = start;
  let studentToMove = claimed === 'N';
  const advance = ({ move, next }: Played) => {
    const [who, s] = studentToMove ? ['You', ''] : ['The solver', 's'];
    const leaving = move.endsWith(`→ ${next.position}`) ? '' : `, leaving ${next.position}`;
    history.push(
      move === next.position ? `${who} move${s} to ${move}.` : `${who} play${s} ${move}${leaving}.`,
    );
    [turn, studentToMove] = [next, !studentToMove];
    if (!studentToMove && !turn.winner) advance(turn.reply());
  };

  try {
    if (!studentToMove && !turn.winner) advance(turn.reply());
    for (const move of moves) {
      advance(typeof move === 'number' ? turn.options()[move] : turn.play(move));
    }
  } catch (error) {
    if (error instanceof Unreadable) return { refusal: error.message };
    throw error;
  }

  const winner = (turn.winner === 'mover') === studentToMove ? 'You win' : 'The solver wins';
  const rule = `the player who moves last ${play === 'normal' ? 'wins' : 'loses'}`;
  const state = turn.winner ? `${winner}: no move is left, and ${rule}.` : 'Your move.';
  const options = turn.winner ? [] : turn.options();
  return {
    news: [...history.slice(-1), state].join(' '),
    boardHtml: gameBoard({
      start: start.position,
      claimed,
      studentFirst: claimed === 'N',
      rule,
      history: history.slice(0, -1),
      piles: turn.piles.map((size) => ({
        size,
        chips: Number(size) <= MAX_CHIPS_DRAWN ? '●'.repeat(Number(size)) : '●●●●● …',
      })),
      options: options.slice(0, MAX_OFFERED).map(({ move }) => move),
      moreOptions: options.length > MAX_OFFERED,
      started: moves.length > 0,
    }),
  };
}
