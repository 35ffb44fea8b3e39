/** Where the marker is in the class, and what they have done. It knows nothing of the DOM. */
import { call } from './call.js';
import { Outbox, type Entry } from './outbox.js';
import { decides, type Draft, type PartSheet, type Queue, type Session } from './protocol.js';

export class Desk {
  queues: readonly Queue[];
  queue = '';
  entries: Entry[] = [];
  index = 0;
  marker: string;
  /** Something to tell the marker, until their next step. */
  notice = '';
  /** An answer whose mark someone changed in the file first. Marking stops until that is seen. */
  clash?: { part: string; student: number };
  readonly outbox: Outbox;
  private readonly comments = new Map<string, readonly string[]>();
  private history: { entry: Entry; draft: Draft }[] = [];

  constructor(
    readonly session: Session,
    private readonly onChange: () => void,
  ) {
    this.queues = session.queues;
    this.marker = session.marker;
    this.outbox = new Outbox(
      () => this.marker,
      (entry, saved) => {
        this.queues = saved?.queues ?? this.queues;
        if (saved?.clash !== undefined) this.clash = { part: entry.part, student: saved.clash };
        onChange();
      },
    );
  }

  get entry(): Entry {
    return this.entries[this.index];
  }

  get part(): PartSheet {
    return this.session.parts.find(({ id }) => id === this.entry.part)!;
  }

  /** In the order of their first use, so that each keeps its key. */
  get reusable(): readonly string[] {
    return this.comments.get(this.part.id) ?? this.part.comments;
  }

  waits(entry: Entry): boolean {
    return entry.standing.waiting && !(this.outbox.unsaved.has(entry) && decides(entry.draft));
  }

  async open(queue: string, notice = ''): Promise<void> {
    await this.outbox.drained();
    if (this.clash) return;
    await this.load(queue);
    this.index = Math.max(
      0,
      this.entries.findIndex((entry) => this.waits(entry)),
    );
    this.tell(notice);
  }

  tell(notice: string): void {
    this.notice = notice;
    this.onChange();
  }

  /** While a mark can't be saved the marker stays put, so that unsaved work never piles up. */
  goTo(index: number): void {
    if (this.outbox.failure || !this.entries[index]) return;
    this.index = index;
    this.tell('');
  }

  /** The next answer here that waits, if there is one. */
  get upcoming(): number {
    const { entries, index } = this;
    const after = entries.findIndex((entry, at) => at > index && this.waits(entry));
    return after >= 0 ? after : entries.findIndex((entry, at) => at !== index && this.waits(entry));
  }

  /** Goes to the next answer that waits, in this queue or else in another. */
  async advance(): Promise<void> {
    if (this.upcoming >= 0) return this.goTo(this.upcoming);
    if (this.outbox.failure) return;
    await this.outbox.drained();
    const here = this.queues.findIndex(({ id }) => id === this.queue);
    const others = [...this.queues.slice(here + 1), ...this.queues.slice(0, here)];
    const next = others.find(({ waiting }) => waiting > 0);
    if (next) return this.open(next.id, `On to the next list: ${next.label}.`);
    this.tell(
      this.waits(this.entry)
        ? 'This is the last answer that waits.'
        : 'Nothing waits any more. Run "nimgrade grade" to put these marks in the reports.',
    );
  }

  edit(change: Partial<Draft>): void {
    const { entry } = this;
    const draft = { ...entry.draft, ...change };
    if (JSON.stringify(draft) === JSON.stringify(entry.draft)) return;
    this.history.push({ entry, draft: entry.draft });
    const lines = draft.comment.split('\n').filter(Boolean);
    this.comments.set(entry.part, [...new Set([...this.reusable, ...lines])]);
    this.save(entry, draft);
  }

  /** A line that is typed over, and that no other answer has, was a slip and not worth reusing. */
  reword(comment: string): void {
    const has = (text: string, line: string) => text.split('\n').includes(line);
    const users = (line: string) => this.entries.filter(({ draft }) => has(draft.comment, line));
    const isSlip = (line: string) =>
      has(this.entry.draft.comment, line) && !has(comment, line) && users(line).length === 1;
    this.comments.set(
      this.part.id,
      this.reusable.filter((line) => !isSlip(line)),
    );
    this.edit({ comment });
  }

  /** Reads the list again, since the change may have split a group of students. */
  async showClash(): Promise<void> {
    await this.outbox.drained();
    if (!this.clash) return;
    const { part, student } = this.clash;
    await this.load(this.queue);
    this.index = this.entries.findIndex(
      (entry) => entry.part === part && entry.students.includes(student),
    );
    this.clash = undefined;
    this.tell("This is the file's mark. Mark it again to replace that.");
  }

  undo(): void {
    const last = this.history.pop();
    if (!last) return this.tell('There is nothing to undo in this part.');
    this.index = this.entries.indexOf(last.entry);
    this.save(last.entry, last.draft);
  }

  /** Goes to one student, apart from the others who gave the same answer. */
  async single(student: number): Promise<void> {
    await this.outbox.drained();
    const index = this.entries.findIndex(({ students }) => students.includes(student));
    if (index < 0)
      return this.tell('That student has no answer in this list. Open the part first.');
    const group = this.entries[index];
    if (group.students.length > 1) {
      group.students = group.students.filter((other) => other !== student);
      this.entries.splice(index, 0, { ...group, students: [student] });
    }
    this.goTo(index);
  }

  private async load(queue: string): Promise<void> {
    const items = await call('items', { queue });
    this.queue = queue;
    this.entries = items.map((item) => ({ ...item, draft: item.standing.draft }));
    this.history = [];
  }

  private save(entry: Entry, draft: Draft): void {
    entry.draft = draft;
    this.outbox.add(entry);
    this.tell('');
  }
}
