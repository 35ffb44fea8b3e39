/** The three boxes that a marker types in. What is typed is saved when its box is left. */
import { find } from '../dom.js';
import { call, reasonOf } from './call.js';
import type { Desk } from './desk.js';
import type { Entry } from './outbox.js';

type Box = HTMLInputElement | HTMLTextAreaElement;

export const BOXES = {
  meant: find<Box>('#meant'),
  score: find<Box>('#score'),
  comment: find<Box>('#comment'),
};

/** Boxes that hold typing which is not yet part of the mark. */
export const typedIn = new Set<Box>();

let shown: Entry | undefined;

async function preview(desk: Desk): Promise<void> {
  const [entry, answer] = [desk.entry, BOXES.meant.value.trim()];
  const trial = find('#trial');
  const isCurrent = () => entry === desk.entry && answer === BOXES.meant.value.trim();
  try {
    const html = answer && (await call('judge', { part: entry.part, answer })).html;
    if (isCurrent()) trial.innerHTML = html;
  } catch (error) {
    trial.textContent = reasonOf(error);
  }
}

export function drawFields(desk: Desk): void {
  const { entry, part } = desk;
  const moved = entry !== shown;
  shown = entry;
  if (moved) typedIn.clear();
  const { answer, score, comment } = entry.draft;
  const start = (entry.standing.waiting && score === null && entry.retype) || '';
  const values = { meant: answer || start, score: String(score ?? ''), comment };
  const before = BOXES.meant.value;
  for (const name of ['meant', 'score', 'comment'] as const) {
    const box = BOXES[name];
    if (!typedIn.has(box) && box.value !== values[name]) box.value = values[name];
  }
  find('#retype').hidden = part.written;
  if (moved || before !== BOXES.meant.value) {
    find('#trial').replaceChildren();
    void preview(desk);
  }
  if (moved && Object.values<Element | null>(BOXES).includes(document.activeElement)) leaveBox();
}

export function leaveBox(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

/** Makes a box's text part of the mark, or says why it can't be. */
export function commit(desk: Desk, box: Box): boolean {
  const text = box.value.trim();
  const score = Number(text.replace(',', '.'));
  const isScore = /^(\d+|\d*[.,]\d{1,2})$/.test(text) && score <= desk.part.points;
  if (box === BOXES.score && text !== '' && !isScore) {
    desk.tell(`A score is a number from 0 to ${desk.part.points}, with at most two decimals.`);
    return false;
  }
  typedIn.delete(box);
  if (box === BOXES.score) desk.edit({ score: text === '' ? null : score });
  else if (box === BOXES.comment) desk.reword(text);
  // A score set by hand would outrank the solver's, so a new reading takes its place.
  else if (text !== desk.entry.draft.answer) desk.edit({ answer: text, score: null });
  desk.tell('');
  return true;
}

export function watchFields(desk: Desk): void {
  for (const box of Object.values(BOXES)) {
    box.addEventListener('input', () => {
      typedIn.add(box);
      desk.tell('');
    });
    box.addEventListener('blur', () => typedIn.has(box) && commit(desk, box));
  }
  BOXES.meant.addEventListener('input', () => void preview(desk));
}
