import { call, reasonOf } from './call.js';
import type { Draft, Item, Saved, Standing } from './protocol.js';

/** An item as the page holds it: `draft` runs ahead of `standing` until the disk catches up. */
export interface Entry extends Omit<Item, 'students' | 'standing'> {
  students: readonly number[];
  standing: Standing;
  draft: Draft;
}

const RETRY_MS = 2000;

/** Sends marks in order, while the marker works on, and holds on to each until it is on disk. */
export class Outbox {
  readonly unsaved = new Set<Entry>();
  /** Why the last attempt failed. */
  failure?: string;
  private sending?: Promise<void>;

  constructor(
    private readonly marker: () => string,
    private readonly onProgress: (entry: Entry, saved?: Saved) => void,
  ) {}

  add(entry: Entry): void {
    this.unsaved.add(entry);
    this.sending ??= this.sendAll();
  }

  /** Resolves once every mark so far is on disk. */
  async drained(): Promise<void> {
    await this.sending;
  }

  private async sendAll(): Promise<void> {
    while (this.unsaved.size > 0) {
      const [entry] = this.unsaved;
      const saved = await this.send(entry).catch((error: unknown) => {
        this.failure = reasonOf(error);
        return undefined;
      });
      this.onProgress(entry, saved);
      if (!saved) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.sending = undefined;
  }

  private async send(entry: Entry): Promise<Saved> {
    const { part, students, draft, standing } = entry;
    const marker = this.marker();
    const saved = await call('save', { part, students, marker, was: standing.draft, draft });
    this.failure = undefined;
    entry.standing = saved.standing;
    // An entry that was edited meanwhile goes round again.
    if (entry.draft === draft || saved.clash !== undefined) {
      entry.draft = saved.standing.draft;
      this.unsaved.delete(entry);
    }
    return saved;
  }
}
