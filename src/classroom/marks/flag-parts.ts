import { rubricScore } from '../../grading/mark.js';
import { some, type AttentionCode, type Flag } from '../attention.js';
import { nameAndId, sourceOf, type Submission } from '../submissions/submission.js';
import { placeOf, scoreOf } from './decide.js';
import type { MarkedPart } from './mark-book.js';

type Concern = readonly [AttentionCode, string];

function concernOf({ machine, graded, files, state, marks }: MarkedPart): Concern | undefined {
  const at = () => some(marks.map(placeOf));
  if (state === 'conflict') {
    const each = marks.map(
      (mark) => `${placeOf(mark)} gives ${scoreOf(mark) ?? mark.answer ?? 'a comment'}`,
    );
    return ['conflicting-marks', `${some(each)}. The part waits until they agree.`];
  }
  if (state === 'stale') {
    const mend = 'Mark it again, or empty the fingerprint to keep the mark.';
    return [
      'stale-mark',
      `${at()} was made for an answer or question that has since changed. ${mend}`,
    ];
  }
  if (state === 'doubtful') {
    return ['doubtful-mark', `${at()} may be for this file or for another, so the part waits.`];
  }
  if (graded.verdict === 'error') return ['grader-error', `the grader failed (${graded.failure}).`];
  if (graded.verdict === 'unreadable' && graded.mark?.answer !== undefined) {
    return ['unreadable-mark', `the answer in ${at()} can't be read. ${graded.reason}`];
  }
  // A broken file is flagged once, and not for each of its parts.
  if (graded.verdict === 'unreadable' && !files) return ['unreadable-answer', `${graded.reason}`];
  if (machine.verdict === 'blank' && graded.score > 0 && !marks.some((mark) => mark.fingerprint)) {
    return [
      'mark-on-blank',
      `${at()} gives ${graded.score} for a blank. It stands; is the row right?`,
    ];
  }
  const overruled = marks.find(
    (mark) => mark.rubric && rubricScore(mark.part, mark.rubric) !== scoreOf(mark),
  );
  return (
    overruled && [
      'mark-ignores-rubric',
      `the score in ${placeOf(overruled)} is not the sum of its rubric items. It stands until it is emptied.`,
    ]
  );
}

/** Flags what a person should look at among one submission's parts. */
export function flagParts(submission: Submission, parts: readonly MarkedPart[], flag: Flag): void {
  const { student } = submission;
  for (const marked of parts) {
    const { part, verdict } = marked.machine;
    const concern = concernOf(marked);
    if (concern) {
      const [code, message] = concern;
      flag(sourceOf(submission), code, `${nameAndId(student)}, part ${part.id}: ${message}`);
    } else if (verdict === 'withheld' && marked.graded.verdict === 'pending') {
      const mend = "Grade with the author's file, not the handout's.";
      flag('assignment', 'no-answer-key', `Part ${part.id} has no "expected" answer. ${mend}`);
    }
  }
}
