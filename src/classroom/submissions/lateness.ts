import type { Assignment } from '../../assignment/assignment.js';
import { daysLate } from '../../grading/grade.js';
import type { Person } from '../roster/roster.js';
import type { Receipt } from './delivery.js';

export interface Lateness {
  readonly due?: number;
  readonly submitted?: number;
  /** Known only where both times are. */
  readonly days?: number;
  /** By the times, or else by a platform's flag. */
  readonly isLate: boolean;
}

export function latenessOf(assignment: Assignment, person?: Person, receipt?: Receipt): Lateness {
  const { due: common } = assignment.spec;
  const due = person?.due ?? (common === undefined ? undefined : Date.parse(common));
  const submitted = receipt?.time ?? person?.submitted;
  if (due === undefined || submitted === undefined) {
    return { due, submitted, isLate: Boolean(receipt?.flaggedLate || person?.flaggedLate) };
  }
  const days = daysLate(assignment, submitted, due);
  return { due, submitted, days, isLate: days > 0 };
}
