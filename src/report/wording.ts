/** The words and signs that every page uses for the same thing. */
import type { Assignment } from '../assignment/assignment.js';
import type { Verdict } from '../assignment/spec.js';
import { pointsOf, waitsForPerson } from '../grading/grade-part.js';
import { total } from '../grading/points.js';

/** Each verdict has a sign and a word, so that colour never speaks alone. */
export const VERDICT_LABELS: Readonly<Record<Verdict, { sign: string; word: string }>> = {
  correct: { sign: '✓', word: 'Correct' },
  partial: { sign: '◐', word: 'Partly right' },
  incorrect: { sign: '✗', word: 'Incorrect' },
  blank: { sign: '○', word: 'No answer' },
  unreadable: { sign: '?', word: 'Could not be read' },
  pending: { sign: '…', word: 'Waits for a person' },
  withheld: { sign: '•', word: 'Read, result not shown' },
  error: { sign: '!', word: 'Grader’s fault' },
};

/** Whether the part's score is still to be decided. */
export const isUnsettled = (verdict: Verdict): boolean =>
  verdict === 'withheld' || waitsForPerson({ verdict });

export const pointsPossible = ({ parts }: Assignment): number => total(parts.map(pointsOf));
