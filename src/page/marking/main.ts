import { nameAndId } from '../../grading/result.js';
import { find } from '../dom.js';
import { ACTIONS, KEYS, offerRetyping } from './actions.js';
import { call, reasonOf } from './call.js';
import { Desk } from './desk.js';
import { BOXES, leaveBox, typedIn, watchFields } from './fields.js';
import { draw } from './view.js';

let busy = false;

/** A key that is pressed while the next part loads would mark an answer that no one has seen. */
async function act(desk: Desk, action: string, value = ''): Promise<void> {
  if (busy || (desk.clash && action !== 'showClash')) return;
  try {
    const pending = ACTIONS[action](desk, value);
    busy = pending !== undefined;
    await pending;
  } catch (error) {
    desk.tell(reasonOf(error));
  }
  busy = false;
}

function onKey(desk: Desk, event: KeyboardEvent): void {
  const { key, target } = event;
  // Many layouts need AltGr, which Windows reports as Ctrl and Alt, to type a bracket.
  const modified = (event.ctrlKey || event.metaKey || event.altKey) && !'[]'.includes(key);
  if (modified || event.isComposing || !(target instanceof HTMLElement)) return;
  if (key === 'Escape') {
    leaveBox();
    return desk.clash && void act(desk, 'showClash');
  }
  let binding: (typeof KEYS)[string] | undefined = KEYS[key.toLowerCase()];
  if (target.matches('textarea, input:not([type=checkbox])')) {
    const submits = key === 'Enter' && !event.shiftKey;
    if (submits && target.id === 'marker') leaveBox();
    binding = submits && target.id in BOXES ? ['submit', target.id] : undefined;
  } else if (key === 'Enter' && target.matches('button, summary, a')) return;
  if (!binding) return;
  event.preventDefault();
  if (!event.repeat || key.startsWith('Arrow')) void act(desk, ...binding);
}

function onClick(desk: Desk, { target, detail }: MouseEvent): void {
  const control = (target as Element).closest<HTMLElement>('[data-do], summary');
  // After a click with the mouse, Enter should move on, not press the same control again.
  if (detail > 0) control?.blur();
  if (control?.dataset.do) void act(desk, control.dataset.do, control.dataset.value);
}

function watchHeader(desk: Desk): void {
  const marker = find<HTMLInputElement>('#marker');
  marker.value = desk.marker;
  marker.addEventListener('input', () => (desk.marker = marker.value.trim()));

  const hide = find<HTMLInputElement>('#hide');
  hide.checked = sessionStorage.getItem('hide') === 'true';
  hide.addEventListener('change', () => {
    sessionStorage.setItem('hide', String(hide.checked));
    draw(desk);
  });

  const names = desk.session.students.map(nameAndId);
  find('#students').replaceChildren(...names.map((name) => new Option(name)));
  const search = find<HTMLInputElement>('#find');
  search.addEventListener('change', () => {
    const sought = search.value.trim().toLowerCase();
    if (sought === '') return;
    const where = (test: (student: number) => boolean) => [...names.keys()].filter(test);
    const exact = where((at) =>
      [names[at], desk.session.students[at].id].some((text) => text.toLowerCase() === sought),
    );
    const found =
      exact.length > 0 ? exact : where((at) => names[at].toLowerCase().includes(sought));
    if (found.length !== 1) return desk.tell(`${found.length} students match "${search.value}".`);
    search.value = '';
    search.blur();
    void act(desk, 'single', String(found[0]));
  });
}

async function start(): Promise<void> {
  const desk: Desk = new Desk(await call('session', {}), () => draw(desk));
  watchHeader(desk);
  await desk.open((desk.queues.find(({ waiting }) => waiting > 0) ?? desk.queues[0]).id);
  watchFields(desk);
  offerRetyping(desk);
  addEventListener('keydown', (event) => onKey(desk, event));
  addEventListener('click', (event) => onClick(desk, event));
  addEventListener('beforeunload', (event) => {
    if (desk.outbox.unsaved.size > 0 || typedIn.size > 0) event.preventDefault();
  });
}

start().catch((error: unknown) => {
  find('#failure').textContent = `${reasonOf(error)}\nReload this page once that is mended.`;
  find('#failure').hidden = false;
  find('main').hidden = true;
});
