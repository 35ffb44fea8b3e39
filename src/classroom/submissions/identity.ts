/** Whether a file agrees with the platform on who sent it. */
import { counted } from '../../common/text.js';
import { nameAndId } from '../../grading/result.js';
import { some, type Flag } from '../attention.js';
import { looseId } from '../ids.js';
import { sourceOf, type Submission } from './submission.js';

const wordsOf = (name: string): string[] =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .match(/\p{L}{2,}/gu) ?? [];

/** For each word of `name`, whether `known` has it: in any order, and run together or not. */
function matches(name: string, known = ''): boolean[] {
  const letters = wordsOf(known).join('');
  return wordsOf(name).map((word) => letters.includes(word));
}

export function sharesName(name: string, known?: string): boolean {
  const found = matches(name, known);
  return found.length > 0 && found.every(Boolean);
}

const idsOf = ({ student, person }: Submission) => [student.id, ...(person?.aliases ?? [])];

export function checkIdentities(submissions: readonly Submission[], flag: Flag): void {
  const inClass = new Set(submissions.flatMap(idsOf).map(looseId));
  const unchecked: Submission[] = [];
  for (const submission of submissions) {
    const { receipt, person, attempt } = submission;
    const { id, name } = attempt.claimed ?? {};
    if (!receipt) continue;
    const { senders } = receipt;
    const names = [person, ...senders].map((each) => each?.name ?? '').join(' ');
    const ids = [...idsOf(submission), ...senders.flatMap(({ id, email }) => [id, email ?? id])];
    if (id === undefined) {
      const found = matches(name ?? '', names);
      if (found.length === 0 || found.includes(true) || names.trim() === '') continue;
    } else if (ids.map(looseId).includes(looseId(id))) continue;
    else if (receipt.platform !== 'gradescope' && !inClass.has(looseId(id))) {
      // Students don't know the number that Canvas or Moodle gives them, and write another.
      if (sharesName(name ?? '', names) && !person?.aliases.some((alias) => /\d/.test(alias))) {
        unchecked.push(submission);
        continue;
      }
    }
    const says = id === undefined ? name : nameAndId({ id, name });
    const from = senders.map(nameAndId).join(', ');
    const message = `The file says it is from ${says}, but the platform says ${from}, which stands.`;
    flag(sourceOf(submission), 'identity-mismatch', message);
  }
  if (unchecked.length === 0) return;
  const ids = unchecked.map(({ attempt, student }) => `${attempt.claimed?.id} for ${student.id}`);
  flag(
    sourceOf(unchecked[0]),
    'identity-mismatch',
    `In ${counted(ids.length, 'file')} the name is the sender's but the id is not the platform's ` +
      `(${some(ids, 3)}). The platform's ids stand.`,
  );
}
