/** Draws the desk into the page's shell. */
import { markingChoices, markingQueues, markingWho } from '../../generated/templates.js';
import { nameAndId } from '../../grading/result.js';
import { find, findAll } from '../dom.js';
import { call, reasonOf } from './call.js';
import type { Desk } from './desk.js';
import { drawFields, typedIn } from './fields.js';
import type { Entry } from './outbox.js';
import type { Card } from './protocol.js';

export const COMMENT_KEYS = 'QWERTYUIOP';

const drawn = new Map<string, string>();

/** Leaves alone what has not changed, so that an open solution and a PDF's page stay as they are. */
function fill(selector: string, html: string): void {
  if (drawn.get(selector) === html) return;
  drawn.set(selector, html);
  const buttons = () => findAll(`${selector} button`);
  const focused = buttons().findIndex((button) => button === document.activeElement);
  find(selector).innerHTML = html;
  buttons()[focused]?.focus();
}

function say(selector: string, text: string): void {
  const element = find(selector);
  if (element.textContent !== text) element.textContent = text;
  element.hidden = text === '';
}

function drawProgress({ queues, queue }: Desk): void {
  const sum = (key: 'needed' | 'waiting') => queues.reduce((all, each) => all + each[key], 0);
  fill(
    '#queues',
    markingQueues({
      queues: queues.map((each) => ({ ...each, current: each.id === queue })),
      needed: sum('needed'),
      done: sum('needed') - sum('waiting'),
    }),
  );
}

function savedState({ outbox, clash }: Desk): [words: string, look: string] {
  if (outbox.failure || clash) return ['✗ Not saved', 'incorrect'];
  if (outbox.unsaved.size > 0) return ['… Saving', ''];
  if (typedIn.size > 0) return ['… Enter or Esc saves this', ''];
  return [`✓ All marks are in ${find('#saved').dataset.file}`, 'correct'];
}

function drawSaving(desk: Desk): void {
  const [words, look] = savedState(desk);
  say('#saved', words);
  find('#saved').className = look;
  const { failure, unsaved } = desk.outbox;
  const held = unsaved.size === 1 ? 'mark is' : `${unsaved.size} marks are`;
  const warning = `Your last ${held} not saved. All earlier ones are safe, and this page will keep trying.`;
  say('#failure', failure ? `${warning}\n${failure}` : '');
  find('#clash').hidden = !desk.clash;
}

function drawWho(desk: Desk): void {
  const hidden = find<HTMLInputElement>('#hide').checked;
  const students = desk.entry.students.map((index) => ({
    index,
    label: hidden ? `Student ${index + 1}` : nameAndId(desk.session.students[index]),
  }));
  document.body.classList.toggle('anonymous', hidden);
  document.body.classList.toggle('alone', students.length === 1);
  fill(
    '#who',
    markingWho({
      students,
      first: students[0].label,
      count: students.length,
      others: students.length > 1,
      position: desk.index + 1,
      length: desk.entries.length,
    }),
  );
}

function drawMark({ entry, part, reusable, outbox }: Desk): void {
  const { draft, standing } = entry;
  const rubric = part.rubric.map(({ id, points, textHtml }, index) => ({
    key: index < 9 && index + 1,
    textHtml,
    points: points < 0 ? `−${-points}` : `+${points}`,
    pressed: draft.rubric.includes(id),
  }));
  const comments = reusable.map((text, index) => ({
    key: COMMENT_KEYS[index],
    text,
    pressed: draft.comment.split('\n').includes(text),
  }));
  fill('#rubric', markingChoices({ action: 'tick', choices: rubric }));
  fill('#reusable', markingChoices({ action: 'reuse', choices: comments }));
  say('#mark h2', `Part ${part.id}`);
  fill('#status', standing.statusHtml);
  find('#status').classList.toggle('behind', outbox.unsaved.has(entry));
  say('#notes', standing.notes.join('\n'));
}

const cards = new Map<string, Promise<Card>>();
const cardKey = ({ part, students }: Entry) => `${students[0]} ${part}`;

function cardOf(entry: Entry): Promise<Card> {
  const key = cardKey(entry);
  const card = cards.get(key) ?? call('card', { part: entry.part, student: entry.students[0] });
  cards.set(key, card);
  card.catch(() => cards.delete(key));
  return card;
}

let shown = '';

async function drawCard(desk: Desk): Promise<void> {
  const key = cardKey(desk.entry);
  if (key === shown) return;
  shown = key;
  // One student's answer must never stand under another's name, even for a moment.
  fill('#answer', '');
  find('#files').classList.add('behind');
  try {
    const { answerHtml, filesHtml } = await cardOf(desk.entry);
    if (key !== shown) return;
    fill('#answer', answerHtml);
    fill('#files', filesHtml);
    find('#files').classList.remove('behind');
    if (find('#who').getBoundingClientRect().top < 0) find('#who').scrollIntoView();
    if (desk.upcoming >= 0) void cardOf(desk.entries[desk.upcoming]);
  } catch (error) {
    shown = '';
    say('#notice', reasonOf(error));
  }
}

export function draw(desk: Desk): void {
  say('#notice', desk.notice);
  drawProgress(desk);
  drawSaving(desk);
  fill('#question', desk.part.questionHtml);
  drawWho(desk);
  drawMark(desk);
  drawFields(desk);
  void drawCard(desk);
}
