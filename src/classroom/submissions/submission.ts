import type { Student } from '../../grading/result.js';
import type { Person } from '../roster/roster.js';
import type { Attempt } from './attempt.js';
import type { Receipt } from './delivery.js';
import type { SentFile } from './sent-file.js';

/** The one attempt that counts for one student. */
export interface Submission {
  readonly student: Student;
  readonly attempt: Attempt;
  /** What was sent along for a person to read, such as a PDF. */
  readonly papers: readonly SentFile[];
  /** Absent for a file from a plain folder. */
  readonly receipt?: Receipt;
  /** Absent for someone who is on no roster. */
  readonly person?: Person;
  readonly daysLate?: number;
  /** For the student's report. */
  readonly notes: readonly string[];
}

export const sourceOf = ({ attempt }: Submission): string => attempt.file.source;
