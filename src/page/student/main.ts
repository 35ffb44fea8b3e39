/** Joins the page's forms to the saved work and to the grader. */
import type { AssignmentSpec } from '../../assignment/spec.js';
import { find, findAll } from '../dom.js';
import { download, open } from './files.js';
import { Grader } from './grader.js';
import { enlivenPart } from './part-form.js';
import { NO_WORK, SavedWork } from './saved-work.js';

function showDeadline(time: HTMLTimeElement): void {
  time.textContent = new Date(time.dateTime).toLocaleString(undefined, {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    year: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  });
}

function startPage(): void {
  const spec = JSON.parse(find('#assignment-spec').textContent) as AssignmentSpec;
  const showFailure = () => void (find('#failure').hidden = false);
  const grader = new Grader();
  const forms = findAll<HTMLFormElement>('form[data-part]');
  const ids = findAll('.part').map((card) => card.id.replace('part-', ''));
  const saved = new SavedWork(spec.id, ids);
  const fields = findAll<HTMLInputElement>('#student input');
  const summary = find('#summary');
  let changes = 0;
  let changesDownloaded = 0;

  function showProgress() {
    const { answers } = saved.current();
    const answered = parts.filter(({ id }) => answers.has(id)).length;
    find('#progress').textContent = `${answered} of ${parts.length} answered`;
    find('#saved').hidden = !saved.isSaved || answered === 0;
    find('#not-saved').hidden = saved.isSaved;
  }

  /** A score or a download from before a change would mislead. */
  function noteChange() {
    changes++;
    summary.replaceChildren();
    const news = find('#download-news');
    if (news.textContent) news.textContent = 'Your work has changed since you downloaded it.';
    showProgress();
  }

  const parts = forms.map((form) =>
    enlivenPart(form, grader, (id, answer) => {
      saved.setAnswer(id, answer);
      noteChange();
    }),
  );

  function showWork() {
    const { student, answers } = saved.current();
    for (const field of fields) field.value = student[field.name as 'id' | 'name'] ?? '';
    for (const part of parts) part.show(answers.get(part.id) ?? '');
    noteChange();
  }

  for (const field of fields) {
    field.oninput = () => {
      saved.setStudent(field.name, field.value);
      noteChange();
    };
  }

  find('#check-all').onclick = async () => {
    const asked = changes;
    summary.textContent = 'Checking…';
    const result = await grader.ask('all', 'checkAll', saved.current().answers);
    if (asked !== changes) return;
    for (const checked of result.parts) {
      parts.find(({ id }) => id === checked.id)?.showChecked(checked);
    }
    summary.innerHTML = result.summaryHtml;
    summary.scrollIntoView({ block: 'center' });
  };

  find('#download').onclick = () => {
    changesDownloaded = changes;
    return download(saved, grader);
  };

  const picker = find<HTMLInputElement>('#picker');
  find('#open').onclick = () => picker.click();
  picker.onchange = async () => {
    const file = picker.files?.[0];
    picker.value = '';
    if (file) await open(file, saved, grader).then(showWork);
  };

  find('#erase').onclick = () => {
    if (!confirm('Erase your name and all your answers from this browser?')) return;
    saved.replace(NO_WORK);
    showWork();
  };

  window.onstorage = ({ key }) => key === saved.key && showWork();
  window.onunhandledrejection = showFailure;
  window.onbeforeunload = (event) => {
    if (!saved.isSaved && changes !== changesDownloaded) event.preventDefault();
  };
  void grader.start(find('#packed-grader').textContent, spec, showFailure);
  findAll<HTMLTimeElement>('time').forEach(showDeadline);
  showWork();
}

startPage();
