/** The rows of the class page's table. There may be 200,000 cells, so each is a few bytes. */
import { counted } from '../common/text.js';
import type { PartResult, StudentResult } from '../grading/result.js';
import { escape } from './escape.js';
import { isUnsettled, VERDICT_LABELS } from './wording.js';

export const linkTo = ({ report }: StudentResult): string =>
  report.split('/').map(encodeURIComponent).join('/');

function partCell({ verdict, score, mark, void: withdrawn }: PartResult): string {
  if (withdrawn) return `<td>${withdrawn === 'drop' ? '' : score}`;
  const { sign } = VERDICT_LABELS[verdict];
  const text = verdict === 'blank' || isUnsettled(verdict) ? sign : `${sign} ${score ?? ''}`;
  return `<td class=${verdict}>${text}${mark?.scored ? '*' : ''}`;
}

export function renderRow(result: StudentResult): string {
  const { student, score, pending, late, parts } = result;
  const lateness = late ? ` <small>(${counted(late.days, 'day')} late)</small>` : '';
  return (
    `<tr><th><a href="${escape(linkTo(result))}">${escape(student.name ?? student.id)}</a>` +
    `<td>${escape(student.id)}<td>${score ?? ''}${lateness}<td>${pending || ''}` +
    `${parts.map(partCell).join('')}</tr>\n`
  );
}
