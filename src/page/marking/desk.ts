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
        if (saved?.written === false) {
          if (this.entries.includes(entry)) this.index = this.entries.indexOf(entry);
          this.notice =
            'This mark was changed in the file since the page read it, so yours was not written. ' +
            "Here is the file's. Mark it again to replace that.";
        }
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

  async open(queue: string): Promise<void> {
    await this.outbox.drained();
    const items = await call('items', { queue });
    this.queue = queue;
    this.entries = items.map((item) => ({ ...item, draft: item.standing.draft }));
    this.history = [];
    this.index = Math.max(
      0,
      this.entries.findIndex((entry) => this.waits(entry)),
    );
    this.tell('');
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
    this.notice = '';
    await this.outbox.drained();
    // A save that was turned down has just brought the marker back to it.
    if (this.notice) return;
    const here = this.queues.findIndex(({ id }) => id === this.queue);
    const others = [...this.queues.slice(here + 1), ...this.queues.slice(0, here)];
    const next = others.find(({ waiting }) => waiting > 0);
    if (next) return this.open(next.id);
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
    if (index < 0) return this.tell('That student has no answer in this list.');
    const group = this.entries[index];
    if (group.students.length > 1) {
      group.students = group.students.filter((other) => other !== student);
      this.entries.splice(index, 0, { ...group, students: [student] });
    }
    this.goTo(index);
  }

  private save(entry: Entry, draft: Draft): void {
    entry.draft = draft;
    this.outbox.add(entry);
    this.tell('');
  }
}
