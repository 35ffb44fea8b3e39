import { flatten } from '../../games/position.js';
import type { Solver } from '../../games/solver.js';
import { bind, ifInReach } from '../../notation/evaluate/index.js';
import type { Outcome, Position } from '../../notation/meanings.js';
import type { Figure } from '../figure.js';
import type { Diagnosis, Explanation } from '../question.js';
import type { Claim } from '../rules/claim.js';
import type { Point } from '../rules/domain.js';
import { picture } from '../rules/picture.js';
import { explainerFor } from '../rules/shared.js';
import type { Finding, Solved, Survey } from '../rules/survey.js';
import { nimSumFigures } from './binary.js';
import { moveWords, playOut, whyOutcome } from './reasons.js';
import { attempt, MAX_STEPS, workedUpward } from './worked.js';

const MISTAKES: Record<Exclude<Diagnosis, 'other-play'>, string> = {
  contradictory:
    'Your P and N rules overlap or leave a gap, but each position is exactly one of the two.',
  swapped: 'You have P and N exchanged: at a P-position the player who has just moved wins.',
  'few-exceptions': 'Your rule is right at all but at most three positions.',
  'examples-only':
    'The terms that you list are right, but they don’t fix the pattern. Give a rule for all of them.',
  incomplete: 'Every position that you call P is P, but there are more.',
};

const OTHER_PLAY = {
  misere: 'Your rule is right for normal play, but this game is misère: whoever moves last loses.',
  normal: 'Your rule is right for misère play, but in this game whoever moves last wins.',
};

export const shortLabel = (claim: Claim, point: Point): string =>
  ({ P: 'P', N: 'N', both: 'PN', neither: '–' })[claim.at(point)];

/** At `hint`, the refuting move is given only where the student's own rule already labels its end. */
function refutation(solver: Solver, position: Position, callsP: (to: Position) => boolean): string {
  if (solver.isTerminal(position)) return ', since the game is over there';
  const win = solver.winningMove(position);
  if (win === undefined) return ': no move from there wins';
  if (solver.isTerminal(win)) return `: ${moveWords(solver, position, win)}, which ends the game`;
  return callsP(win) ? `: ${moveWords(solver, position, win)}, which your rule also calls P` : '';
}

export function explainWrongRule(
  survey: Survey<Outcome>,
  claim: Claim,
  { point, maybeNotLeast }: Finding<Outcome> & { point: Solved<Outcome> },
  diagnosis: Diagnosis | undefined,
  level: 'hint' | 'solution',
): Explanation {
  const { domain, play } = survey;
  const { position, truth } = point;
  const solver = explainerFor(survey);
  const { variables } = domain.space;
  const callsP = (to: Position) => {
    const values = flatten(to);
    return (
      values.length === variables.length && claim.at({ values: bind(variables, values) }) === 'P'
    );
  };
  const said = ifInReach(() => claim.at(point)) ?? (truth === 'P' ? 'N' : 'P');
  const calls = { P: 'P', N: 'N', both: 'both P and N', neither: 'neither P nor N' }[said];
  const slip = `It ${maybeNotLeast ? '' : 'first '}fails at ${domain.game.show(position)}, which it calls ${calls}.`;
  const reason =
    (level === 'solution' &&
      ifInReach(() => !solver.isTerminal(position) && whyOutcome(solver, position))) ||
    `That position is ${truth}${ifInReach(() => refutation(solver, position, callsP)) ?? ''}.`;
  const mistake =
    diagnosis && (diagnosis === 'other-play' ? OTHER_PLAY[play] : MISTAKES[diagnosis]);

  const labels = {
    claimed: (at: Point) => shortLabel(claim, at),
    actual: (at: Point) => (at.position === position ? truth : solver.outcome(at.position)),
  };
  const figures = [
    picture('Your labels', domain, labels, { first: point, onlyFirst: level === 'hint' }),
  ];
  if (level === 'solution') {
    figures.push(...attempt(() => nimSumFigures(solver, position)));
    figures.push(...attempt(() => [playOut(solver, position, callsP)]));
  }
  const message = mistake
    ? `${mistake} ${slip.replace('It', 'The rule')}`
    : slip.replace('It', 'Your rule');
  return { message: `${message} ${reason}`, figures };
}

/** The true labels of the first positions, and the lecture's way to them. */
export function workedLabels(survey: Survey<Outcome>): readonly Figure[] {
  const { domain, play } = survey;
  const solver = explainerFor(survey);
  const truth = picture('The true labels', domain, {
    actual: ({ position }) => solver.outcome(position),
  });
  const count = domain.free.length > 2 ? 0 : domain.space.variables.length > 1 ? 8 : MAX_STEPS;
  const positions = [...survey.points(count)].map(({ position }) => position);
  if (positions.length === 0) return [truth];
  return attempt(() => {
    const steps = workedUpward(solver, positions, 'outcome');
    const period =
      domain.space.variables.length === 1 ? domain.game.shortcuts.period?.(play) : undefined;
    if (typeof period !== 'object') return [truth, steps];
    const repeats = `And so on. From pile ${period.start}, the labels repeat every ${period.length} piles.`;
    return [truth, { ...steps, steps: [...steps.steps, repeats] }];
  });
}
