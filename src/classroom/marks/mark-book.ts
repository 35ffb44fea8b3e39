/** Finds the marks that belong to each submission, and grades it with them. */
import { basename } from 'node:path';
import type { Part } from '../../assignment/assignment.js';
import { groupBy } from '../../common/order.js';
import { counted } from '../../common/text.js';
import type { GradedPart } from '../../grading/grade-part.js';
import { addUp, type Graded } from '../../grading/grade.js';
import { waiting } from '../../grading/mark.js';
import { some, type Flag } from '../attention.js';
import type { Classroom } from '../collect.js';
import { exactId, idSuggester, looseId } from '../ids.js';
import type { Submission } from '../submissions/submission.js';
import { decide, placeOf, scoreOf } from './decide.js';
import { questionPrint } from './fingerprint.js';
import type { StoredMark } from './marks-file.js';
import { fingerprintOf, gradeUnmarked, type Unmarked } from './unmarked.js';

/**
 * `conflict`: its marks disagree. `stale`: they were made for another answer or question.
 * `doubtful`: they may be another student's. In all three the part waits for a person.
 */
export type MarkState = 'unmarked' | 'applied' | 'conflict' | 'stale' | 'doubtful';

export interface MarkedPart extends Unmarked {
  readonly graded: GradedPart;
  readonly state: MarkState;
  /** The marks that put it in that state. */
  readonly marks: readonly StoredMark[];
}

export interface MarkedWork {
  readonly graded: Graded;
  readonly parts: readonly MarkedPart[];
}

const WAITS = {
  conflict: 'Two marks for this part differ, and a person must settle it.',
  stale: 'The answer or the question has changed since it was marked. A person must look again.',
  doubtful: 'A person must check a mark for this part.',
  withheld: 'The grader has no key for this part, so a person must mark it.',
};

function settled(
  { machine, files }: Unmarked,
  state: MarkState,
  marks: readonly StoredMark[],
  graded: GradedPart,
): MarkedPart {
  const keyless = graded.verdict === 'withheld' && !graded.part.void;
  const counts = keyless ? { ...waiting(graded, WAITS.withheld), mark: graded.mark } : graded;
  return { machine, files, state, marks, graded: counts };
}

/** A retyping stood in for one answer. The student has since given another, which can be read. */
const hasLapsed = (mark: StoredMark, { part, judgement }: GradedPart) =>
  judgement !== undefined &&
  mark.answer !== undefined &&
  scoreOf(mark) === undefined &&
  mark.fingerprint?.startsWith(questionPrint(part));

export class MarkBook {
  private readonly byStudent: Map<string, StoredMark[]>;
  /** For students who are not in this batch, by their loose id. */
  private readonly strays: Map<string, StoredMark[]>;
  private readonly ownIds: ReadonlySet<string>;

  constructor(
    private readonly classroom: Classroom,
    private readonly marks: readonly StoredMark[],
  ) {
    const { submissions } = classroom;
    this.ownIds = new Set(submissions.map(({ student }) => exactId(student.id)));
    this.byStudent = groupBy(marks, ({ student }) => exactId(student));
    const known = new Set(submissions.flatMap((submission) => this.idsOf(submission).flat()));
    const strays = marks.filter(({ student }) => !known.has(exactId(student)));
    this.strays = groupBy(strays, ({ student }) => looseId(student));
  }

  /** The student's own ids, then the rest of their group's: a mark for one member serves them all. */
  private idsOf({ student, person, receipt }: Submission): string[][] {
    const aliases = (person ? [person.id, ...person.aliases] : [])
      .filter((id) => id === person?.id || this.classroom.roster.find(id) === person)
      .map(exactId)
      .filter((id) => !this.ownIds.has(id));
    const group = receipt?.senders.map(({ id }) => exactId(id)) ?? [];
    return [[exactId(student.id), ...aliases], group.filter((id) => id !== exactId(student.id))];
  }

  /** The student's own marks, their group's, and those under an id much like theirs. */
  marksFor(submission: Submission): StoredMark[][] {
    const [own, group] = this.idsOf(submission).map((ids) =>
      ids.flatMap((id) => this.byStudent.get(id) ?? []),
    );
    return [own, group, this.strays.get(looseId(submission.student.id)) ?? []];
  }

  mark(submission: Submission, parts: readonly Part[]): MarkedPart[] {
    const found = this.marksFor(submission);
    const marked = new Set(found.flat().map(({ part }) => part));
    return gradeUnmarked(parts, submission).map((unmarked) =>
      marked.has(unmarked.machine.part)
        ? this.applyMarks(submission, unmarked, found)
        : settled(unmarked, 'unmarked', [], unmarked.machine),
    );
  }

  grade(submission: Submission): MarkedWork {
    const { assignment } = this.classroom;
    const parts = this.mark(submission, assignment.parts);
    const graded = parts.map((part) => part.graded);
    return { parts, graded: addUp(assignment, submission.student, graded, submission) };
  }

  private applyMarks(
    submission: Submission,
    unmarked: Unmarked,
    found: StoredMark[][],
  ): MarkedPart {
    const { assignment, twins } = this.classroom;
    const { machine } = unmarked;
    const wait = (state: keyof typeof WAITS & MarkState, marks: readonly StoredMark[]) =>
      settled(unmarked, state, marks, waiting(machine, WAITS[state]));
    const [mine, ours, doubtful] = found.map((marks) =>
      marks.filter(({ part }) => part === machine.part),
    );
    const print = fingerprintOf(unmarked);
    // Where two files share an id, only a fingerprint can say which of them was marked.
    const fits = ({ fingerprint }: StoredMark) =>
      fingerprint ? fingerprint === print : !twins.has(submission);
    const current = [mine, ours].map((marks) => marks.filter(fits)).find(({ length }) => length);
    if (current) {
      const graded = decide(assignment, machine, current);
      return graded ? settled(unmarked, 'applied', current, graded) : wait('conflict', current);
    }
    const unsure = [...mine, ...ours, ...doubtful].filter(
      ({ fingerprint }) => !fingerprint || fingerprint === print,
    );
    if (unsure.length > 0) return wait('doubtful', unsure);
    const stale = [...mine.filter((mark) => !this.fitsTwin(submission, mark)), ...ours].filter(
      (mark) => !hasLapsed(mark, machine),
    );
    return stale.length > 0 ? wait('stale', stale) : settled(unmarked, 'unmarked', [], machine);
  }

  private fitsTwin(submission: Submission, { part, fingerprint }: StoredMark): boolean {
    return (this.classroom.twins.get(submission) ?? []).some(
      (twin) => fingerprintOf(gradeUnmarked([part], twin)[0]) === fingerprint,
    );
  }

  /** Whether `review` wrote every mark, each for a student who is like no one in this batch. */
  isForOthers(): boolean {
    const strays = [...this.strays.values()].flat();
    return (
      strays.length === this.marks.length &&
      strays.every(({ fingerprint }) => fingerprint) &&
      ![...this.ownIds].some((id) => this.strays.has(looseId(id)))
    );
  }

  /** Flags the marks for students who are not in this batch. */
  flagStrays(flag: Flag): void {
    const suggest = idSuggester([...this.ownIds]);
    const unplaced: StoredMark[] = [];
    for (const marks of groupBy(
      [...this.strays.values()].flat(),
      (mark) => mark.student,
    ).values()) {
      const [{ student, file }] = marks;
      const near = suggest(student);
      // Marks that `review` wrote hold no slips of the keyboard: they are for another batch.
      if (marks.every((mark) => mark.fingerprint) && looseId(near ?? '') !== looseId(student)) {
        unplaced.push(marks[0]);
        continue;
      }
      const hint = near ? ` The nearest id is ${near}.` : '';
      const message = `${student} has marks (${some(marks.map(placeOf))}) but no work in this batch.`;
      flag(basename(file), 'mark-without-submission', message + hint);
    }
    for (const [file, marks] of groupBy(unplaced, (mark) => basename(mark.file))) {
      const ids = some(
        marks.map(({ student }) => student),
        5,
      );
      const message = `The marks of ${counted(marks.length, 'student')} with no work in this batch were not used: ${ids}.`;
      flag(file, 'mark-without-submission', message);
    }
  }
}
