/** What each button and key does. */
import { find } from '../dom.js';
import { call } from './call.js';
import type { Desk } from './desk.js';
import { BOXES, commit, leaveBox } from './fields.js';
import { NO_MARK } from './protocol.js';
import { COMMENT_KEYS } from './view.js';

type Action = (desk: Desk, value: string) => void | Promise<void>;

const toggled = (list: readonly string[], member: string) =>
  list.includes(member) ? list.filter((other) => other !== member) : [...list, member];

const tick: Action = (desk, index) => {
  const item = desk.part.rubric.at(Number(index));
  if (item) desk.edit({ score: null, rubric: toggled(desk.entry.draft.rubric, item.id) });
};

const reuse: Action = (desk, index) => {
  const line = desk.reusable.at(Number(index));
  const lines = desk.entry.draft.comment.split('\n').filter(Boolean);
  if (line) desk.edit({ comment: toggled(lines, line).join('\n') });
};

/** Where the rubric adds up to full marks it is ticked, so that repricing reaches this mark too. */
const full: Action = (desk) => {
  const earned = desk.part.rubric.filter(({ points }) => points > 0);
  const addsUp =
    Math.abs(earned.reduce((sum, { points }) => sum + points, 0) - desk.part.points) < 1e-9;
  if (addsUp && earned.length > 0) desk.edit({ score: null, rubric: earned.map(({ id }) => id) });
  else desk.edit({ score: desk.part.points, rubric: [] });
};

const open: Action = (desk, queue) => (desk.outbox.failure ? undefined : desk.open(queue));

const step: Action = (desk, by) => {
  const next = desk.queues[desk.queues.findIndex(({ id }) => id === desk.queue) + Number(by)];
  return next && open(desk, next.id);
};

/** Browsing with the arrows leaves the keys alone, but going on to retype an answer opens its box. */
export function offerRetyping(desk: Desk): void {
  if (desk.entry.retype !== undefined && desk.waits(desk.entry))
    BOXES.meant.focus({ preventScroll: true });
}

async function advance(desk: Desk): Promise<void> {
  await desk.advance();
  offerRetyping(desk);
}

/** Enter in a box saves it, and moves on if that leaves nothing to do here. */
const submit: Action = async (desk, name) => {
  const box = BOXES[name as keyof typeof BOXES];
  const answer = box.value.trim();
  if (box === BOXES.meant && answer !== '') {
    const { readable } = await call('judge', { part: desk.entry.part, answer });
    if (!readable)
      return desk.tell("The solver can't read that. Reword it, or press Esc and give a score.");
  }
  if (!commit(desk, box)) return;
  leaveBox();
  if (!desk.waits(desk.entry)) await advance(desk);
};

export const ACTIONS: Record<string, Action> = {
  tick,
  reuse,
  full,
  open,
  step,
  submit,
  zero: (desk) => desk.edit({ score: 0, rubric: [] }),
  clear: (desk) => desk.edit(NO_MARK),
  undo: (desk) => desk.undo(),
  advance,
  showClash: (desk) => desk.showClash(),
  next: (desk) => desk.goTo(desk.index + 1),
  previous: (desk) => desk.goTo(desk.index - 1),
  single: (desk, student) => desk.single(Number(student)),
  click: (_, selector) => find(selector).click(),
  focus(_, selector) {
    const box = find<HTMLInputElement>(selector);
    box.focus();
    box.setSelectionRange(box === BOXES.score ? 0 : box.value.length, box.value.length);
  },
};

/** An action and its value, by the key's name in lower case. */
export const KEYS: Record<string, readonly [action: string, value?: string]> = {
  ...Object.fromEntries([...'123456789'].map((key, index) => [key, ['tick', `${index}`]])),
  ...Object.fromEntries(
    [...COMMENT_KEYS.toLowerCase()].map((key, index) => [key, ['reuse', `${index}`]]),
  ),
  0: ['zero'],
  f: ['full'],
  x: ['clear'],
  z: ['undo'],
  a: ['focus', '#meant'],
  s: ['focus', '#score'],
  c: ['focus', '#comment'],
  '/': ['focus', '#find'],
  n: ['click', '#hide'],
  enter: ['advance'],
  arrowright: ['next'],
  arrowleft: ['previous'],
  '[': ['step', '-1'],
  ']': ['step', '1'],
};
