/** The class as its marks stand on disk, and the one way in which the marking page changes them. */
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { isWritten, type Part } from '../../assignment/assignment.js';
import { InputError } from '../../assignment/fault.js';
import { groupBy } from '../../common/order.js';
import { pointsOf, waitsForPerson } from '../../grading/grade-part.js';
import {
  NO_MARK,
  type Change,
  type Draft,
  type Item,
  type Queue,
  type Saved,
  type Standing,
} from '../../page/marking/protocol.js';
import type { Classroom } from '../collect.js';
import { MarkBook, type MarkedPart } from '../marks/mark-book.js';
import { readMarks, saveMarks, type Mark, type StoredMark } from '../marks/marks-file.js';
import { fingerprintOf } from '../marks/unmarked.js';
import { retypeStart } from './retype.js';
import { notesOn, renderStanding } from './standing.js';

/** No part's id has a space. */
const FILES = 'unread files';

/** One student's answer to one part. */
interface Slot {
  readonly student: number;
  readonly queue: string;
  readonly marked: MarkedPart;
}

const waits = ({ marked }: Slot) => waitsForPerson(marked.graded);
const needsPerson = (slot: Slot) => waitsForPerson(slot.marked.machine) || waits(slot);

function markOf(part: Part, { score, rubric, comment, answer }: Draft): Omit<Mark, 'student'> {
  const ticked = part.rubric.filter(({ id }) => rubric.includes(id));
  // Such a row would make the whole file faulty.
  if (score !== null && !(typeof score === 'number' && score >= 0 && score <= pointsOf(part))) {
    throw new InputError('usage', `Part ${part.id} is scored from 0 to ${pointsOf(part)}.`);
  }
  return {
    part,
    score: score ?? undefined,
    rubric: ticked.length > 0 ? ticked : undefined,
    comment: comment.trim() || undefined,
    answer: answer.trim() || undefined,
  };
}

const draftOf = (mark?: Omit<Mark, 'student'>): Draft =>
  mark
    ? {
        score: mark.score ?? null,
        rubric: mark.rubric?.map(({ id }) => id) ?? [],
        comment: mark.comment ?? '',
        answer: mark.answer ?? '',
      }
    : NO_MARK;

export class Marking {
  /** Written parts first, since that is the order in which to mark. */
  readonly parts: readonly Part[];

  /** It writes the first of `files`, which need not exist yet, and only reads the others. */
  constructor(
    readonly classroom: Classroom,
    readonly files: readonly string[],
    parts: readonly Part[],
  ) {
    this.parts = [...parts.filter(isWritten), ...parts.filter((part) => !isWritten(part))];
  }

  part(id: string): Part {
    const part = this.parts.find((each) => each.id === id);
    if (!part) throw new InputError('usage', `Part ${id} is not being marked here.`);
    return part;
  }

  /** Always from disk, where a person or another marker may have changed them. */
  marks(): StoredMark[] {
    const present = this.files.filter((file, index) => index > 0 || existsSync(file));
    return readMarks(present, this.classroom.assignment);
  }

  isOwn = ({ file }: StoredMark): boolean => resolve(file) === resolve(this.files[0]);

  private slots(students: Iterable<number> = this.classroom.submissions.keys()): Slot[] {
    const book = new MarkBook(this.classroom, this.marks());
    return [...students].flatMap((student) => {
      const submission = this.classroom.submissions[student];
      return book
        .grade(submission)
        .parts.filter(({ machine }) => this.parts.includes(machine.part))
        .map((marked) => ({
          student,
          marked,
          queue: submission.attempt.answers ? marked.machine.part.id : FILES,
        }));
    });
  }

  private ownMark({ marked }: Slot): StoredMark | undefined {
    return ['applied', 'conflict'].includes(marked.state)
      ? marked.marks.find(this.isOwn)
      : undefined;
  }

  private standing(slot: Slot): Standing {
    const own = this.ownMark(slot);
    return {
      draft: draftOf(own),
      waiting: waits(slot),
      statusHtml: renderStanding(slot.marked.graded),
      notes: notesOn(slot.marked, own),
    };
  }

  queues(slots = this.slots()): Queue[] {
    const byQueue = groupBy(slots, ({ queue }) => queue);
    return [...this.parts.map(({ id }) => id), FILES].flatMap((id) => {
      const own = byQueue.get(id);
      if (!own) return [];
      const label = id === FILES ? 'Unread files' : id;
      return {
        id,
        label,
        needed: own.filter(needsPerson).length,
        waiting: own.filter(waits).length,
      };
    });
  }

  /** Students share an item where both their answers and their marks so far are the same. */
  items(queue: string): Item[] {
    const slots = this.slots().filter((slot) => slot.queue === queue);
    const likeness = ({ student, marked }: Slot) => {
      // Two students who both write "see my PDF" have not given the same answer.
      const papers = isWritten(marked.machine.part)
        ? this.classroom.submissions[student].papers
        : [];
      const files = (marked.files ?? papers).map(({ source }) => source);
      const marks = marked.marks.map((mark) => [mark.file, draftOf(mark)]);
      return JSON.stringify([fingerprintOf(marked), files, marked.state, marks]);
    };
    const groups = [...groupBy(slots, likeness).values()];
    return groups
      .sort(([a], [b]) => Number(needsPerson(b)) - Number(needsPerson(a)))
      .map((group) => {
        const [{ marked, student }] = group;
        return {
          part: marked.machine.part.id,
          students: group.map((slot) => slot.student),
          standing: this.standing(group[0]),
          retype: retypeStart(marked.machine, this.classroom.submissions[student]),
        };
      });
  }

  /** Returns only once the mark is on disk. */
  save({ part: id, students, marker, was, draft }: Change): Saved {
    const { assignment, submissions } = this.classroom;
    const mark = markOf(this.part(id), draft);
    const chosen = new Set(students);
    const isChosen = (slot: Slot) =>
      slot.marked.machine.part === mark.part && chosen.has(slot.student);
    const before = this.slots(chosen).filter(isChosen);
    // The file already holds the new mark where the reply to an earlier try was lost.
    const changed = before.find((slot) =>
      [was, draftOf(mark)].every((known) => !isDeepStrictEqual(known, draftOf(this.ownMark(slot)))),
    );
    if (!changed) {
      const marks = before.map(({ student, marked }) => ({
        ...mark,
        student: submissions[student].student.id,
        marker: marker || undefined,
        fingerprint: fingerprintOf(marked),
      }));
      saveMarks(this.files[0], assignment, marks);
    }
    const after = this.slots();
    const standing = this.standing(after.find(isChosen)!);
    return { clash: changed?.student, standing, queues: this.queues(after) };
  }
}
