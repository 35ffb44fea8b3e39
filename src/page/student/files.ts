/** Downloading the work as an answers file, and opening one. */
import { find } from '../dom.js';
import type { Work } from './answers-file.js';
import type { Grader } from './grader.js';
import type { SavedWork } from './saved-work.js';

/** More than the reader accepts, so that it is the reader that refuses a video opened by mistake. */
const MAX_BYTES_READ = 4 * 2 ** 20;

/** Unlike `Blob.text`, this honours a UTF-16 byte-order mark. */
const textOf = (file: File) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(`${file.name} could not be read.`));
    reader.readAsText(file.slice(0, MAX_BYTES_READ));
  });

function tell(selector: string, lines: readonly string[]): void {
  find(selector).textContent = lines.join('\n');
}

export async function download(saved: SavedWork, grader: Grader): Promise<void> {
  const text = saved.file();
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = 'answers.json';
  link.click();
  const done = [
    'Your browser is saving answers.json. You have not handed it in yet: upload it where your course asks.',
    ...(saved.current().student.id?.trim() ? [] : ['Your student id is not filled in.']),
  ];
  tell('#download-news', done);
  const { work, problems } = await grader.ask('download', 'open', text, link.download);
  if (!work) tell('#download-news', ['The grader would refuse this file.', ...problems]);
}

/** Asks first wherever an answer on the page would be lost. */
function mayReplace(old: Work, next: Work, file: string): boolean {
  const lost = [...old.answers]
    .filter(([part, answer]) => JSON.stringify(answer) !== JSON.stringify(next.answers.get(part)))
    .map(([part]) => part);
  return (
    lost.length === 0 ||
    confirm(
      `Opening ${file} replaces what this page has for ${lost.join(', ')}. ` +
        'To keep a copy, cancel and download it first.',
    )
  );
}

export async function open(file: File, saved: SavedWork, grader: Grader): Promise<void> {
  const { work, problems } = await grader.ask('file', 'open', await textOf(file), file.name);
  const old = saved.current();
  if (!work || !mayReplace(old, work, file.name)) {
    return tell('#open-news', [
      `${file.name} was not opened. Your work is unchanged.`,
      ...problems,
    ]);
  }
  saved.replace({
    ...work,
    student: work.student.id || work.student.name ? work.student : old.student,
  });
  tell('#open-news', [`Opened ${file.name}.`, ...problems]);
}
