/** Whose scores a regrade changed, and why. */
import type { Assignment } from '../../assignment/assignment.js';
import { groupBy } from '../../common/order.js';
import { oncePerGrade, waitsForPerson } from '../../grading/grade-part.js';
import type { Graded } from '../../grading/grade.js';
import { digest, questionPrint } from '../marks/fingerprint.js';
import type { RunRecord, StudentRecord } from './record.js';

export interface ScoreChange {
  readonly id: string;
  /** Absent for a student who is new. */
  readonly before?: number;
  /** Absent for a student whose work is no longer among the submissions. */
  readonly after?: number;
  readonly reasons: readonly string[];
}

const WAITS = '?';
const NONE = '-';

const short = (value: unknown) => (value === undefined ? NONE : digest(JSON.stringify(value), 5));

const partRecord = oncePerGrade((graded) => {
  const { score, answer, mark } = graded;
  const decision = mark && [
    mark.rubric?.map(({ id }) => id) ?? (mark.scored && score),
    mark.answer,
  ];
  return `${waitsForPerson(graded) ? WAITS : score} ${short(answer)} ${short(decision)}`;
});

export const studentRecord = (graded: Graded, report: string): StudentRecord => ({
  id: graded.student.id,
  report,
  score: graded.score,
  penalty: graded.late?.penalty ?? 0,
  parts: graded.parts.map(partRecord),
});

export const partRecords = ({ parts }: Assignment): RunRecord['parts'] =>
  parts.map((part) => ({ id: part.id, question: questionPrint(part), void: part.void }));

type PartRecord = RunRecord['parts'][number];

function cause(before: string[], after: string[], was: PartRecord, is: PartRecord): string {
  const [[, oldAnswer, oldMark], [, answer, mark]] = [before, after];
  if (is.void !== was.void) return is.void ? 'the part was withdrawn' : 'the part was restored';
  if (is.question !== was.question) return 'the question changed';
  if (answer !== oldAnswer) return 'the answer changed';
  if (oldMark === NONE && mark !== NONE) return 'a person marked it';
  if (oldMark !== NONE && mark === NONE) return 'its mark no longer applies';
  if (mark !== oldMark) return 'its mark changed';
  if (mark !== NONE) return 'the points or the rubric changed';
  return [before[0], after[0]].includes(WAITS)
    ? 'its marks, its file or the grader changed'
    : 'the points, the credit or the grader changed';
}

function reasons(old: StudentRecord, now: StudentRecord, last: RunRecord, run: RunRecord) {
  const worded = (score: string) => (score === WAITS ? 'pending' : score);
  const found = run.parts.flatMap((is, index) => {
    const at = last.parts.findIndex(({ id }) => id === is.id);
    if (at < 0) return [`${is.id} is new`];
    if (old.parts[at] === now.parts[index]) return [];
    const [before, after] = [old.parts[at].split(' '), now.parts[index].split(' ')];
    if (before[0] === after[0]) return [];
    const why = cause(before, after, last.parts[at], is);
    return [`${is.id}: ${worded(before[0])} -> ${worded(after[0])}, as ${why}`];
  });
  for (const { id } of last.parts) {
    if (!run.parts.some((part) => part.id === id)) found.push(`${id} was removed`);
  }
  if (old.penalty !== now.penalty) found.push(`late penalty: ${old.penalty} -> ${now.penalty}`);
  return found;
}

export function changesSince(last: RunRecord, run: RunRecord): ScoreChange[] {
  // Two files with one id are told apart by their order.
  const earlier = groupBy(last.students, ({ id }) => id);
  const changes = run.students.flatMap((now): ScoreChange[] => {
    const { id, score: after } = now;
    const old = earlier.get(id)?.shift();
    if (!old) return [{ id, after, reasons: ['new in this batch'] }];
    const why = reasons(old, now, last, run);
    return why.length > 0 ? [{ id, before: old.score, after, reasons: why }] : [];
  });
  const gone = [...earlier.values()].flat();
  return changes.concat(
    gone.map(({ id, score }) => ({ id, before: score, reasons: ['no longer in this batch'] })),
  );
}
